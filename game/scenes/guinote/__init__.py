"""The screens of guiñote, and the words and name plates that they share."""
