"""The draw table."""
