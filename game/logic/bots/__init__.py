"""The computer players. Each gets a view and a random source, and nothing else (G5)."""
