"""«Mi nivel», and the exercises that it sets."""
