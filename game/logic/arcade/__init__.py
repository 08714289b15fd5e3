"""«La verbena»: a night of tables played for a score (seeds/arcade.md)."""
