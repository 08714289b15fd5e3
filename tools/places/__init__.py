"""The six places. game/ui/cloth.py gives the size of each piece, and puts them together."""
