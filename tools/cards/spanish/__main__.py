"""Write the deck: `python -m tools.cards.spanish`."""

from tools.cards import kit
from tools.cards.spanish.deck import documents

kit.write(kit.ASSETS / "spanish", documents())
