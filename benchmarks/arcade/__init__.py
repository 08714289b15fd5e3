"""Whole runs of «La verbena», played with no display."""
