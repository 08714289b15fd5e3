"""Settings, saves and results, in a folder handed to it. See docs/storage.md."""
