"""The guiñote table: for a match, for a deal played again, and for the guided partida."""
