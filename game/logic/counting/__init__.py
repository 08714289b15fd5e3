"""Learning to count: questions on the tricks played, and the drill."""
