"""Sitting down: the terms of a new match, and who plays it."""
