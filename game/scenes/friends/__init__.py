"""«Con amigos»: inviting, joining, and who sits where."""
