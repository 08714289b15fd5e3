"""How light the packaged game is, beside GNOME Aisleriot. See docs/performance.md."""
