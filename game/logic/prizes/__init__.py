"""What there is to win: the circuit, the challenge, problems and feats."""
