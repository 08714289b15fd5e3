"""The formats of a saved round. Apart from draw_save.py, so that start-up loads no rules."""

from game.storage.kinds import FileKind

ROUND = FileKind("draw")
