"""The French deck: 52 cards, two jokers and the four suit signs."""
