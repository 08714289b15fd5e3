"""The circuit, the challenge and the problems as they are played, and what they count toward."""
