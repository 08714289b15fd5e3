"""The commands that run without a display."""
