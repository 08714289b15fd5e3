"""Tapete. This package is internal: the public surface is listed in docs/command-line.md."""

__version__ = "2.0.0"
