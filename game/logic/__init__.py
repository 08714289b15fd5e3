"""Rules and computer players: no pygame, files, clock or global randomness."""
