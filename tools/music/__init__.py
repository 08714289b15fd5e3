"""The music and the murmurs. game/ui/loops.py plays what is made here."""
