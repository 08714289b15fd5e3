"""The screens behind the menu's one door to the circuit, the challenge and the problems."""
