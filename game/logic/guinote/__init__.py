"""The rules of guiñote, as numbered in seeds/guinote.md."""
