"""`make bench-serve`: how many tables one core bears."""
