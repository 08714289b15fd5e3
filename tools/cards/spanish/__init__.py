"""The Spanish 40-card deck, in the Castilian pattern."""
