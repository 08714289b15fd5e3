"""The program around the game: starting, the loop, window events, crashes and memory."""
