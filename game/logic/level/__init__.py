"""What the player's judged cards say: a level, a habit, and exercises."""
