"""A guiñote table in progress. It has no pygame, files, sockets or clock of its own."""
