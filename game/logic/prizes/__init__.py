"""What there is to win: the circuit, the challenge, problems, feats and a rating."""
