"""The formats of a saved match. Apart from guinote_save.py, so that start-up loads no rules."""

from game.storage.kinds import FileKind

MATCH = FileKind("guinote")
