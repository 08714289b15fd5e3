"""The portraits of the regulars and the guests, and the prizes."""
