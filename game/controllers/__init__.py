"""One controller a game: takes moves, asks the computer players, saves and counts."""
