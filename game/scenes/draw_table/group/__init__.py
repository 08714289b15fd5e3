"""A draw among people: who they are, what is decided, the drawing and the result."""
