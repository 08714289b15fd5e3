"""Builds the downloads. build/package.py is the way in."""
