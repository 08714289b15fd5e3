"""Things from a village, for the amulets, the feats' badges and the tables of the six places.

Each is drawn about the origin of a square 200 across, and lit from above and to the left.
"""
