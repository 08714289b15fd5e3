"""Learning to count: a question with its answer shown, and the drill."""
