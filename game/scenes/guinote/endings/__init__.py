"""What is laid over the table when a deal or a match is over."""
