"""The screens of «La verbena»."""
