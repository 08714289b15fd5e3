"""How the people at the table look and what they say, from what is public alone."""
