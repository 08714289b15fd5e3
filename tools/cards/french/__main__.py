"""Write the French deck to assets/cards/french: `python -m tools.cards.french`."""

from tools.cards import kit
from tools.cards.french import aces, card, court, jacks, jokers, kings, pips, queens

COURTS = {"J": jacks.FIGURES, "Q": queens.FIGURES, "K": kings.FIGURES}


def deck() -> dict[str, str]:
    """Every document, by the name of its file."""
    files = {"joker-red": card.document(jokers.red()), "joker-black": card.document(jokers.black())}
    for suit in card.SIGNS:
        faces = {str(count): pips.face(count, suit) for count in pips.LAYOUTS}
        faces |= {rank: court.face(rank, suit, draw[suit]()) for rank, draw in COURTS.items()}
        faces["A"] = aces.face(suit)
        for rank, face in faces.items():
            files[rank + suit] = card.document(face + card.index(rank, suit))
        files[f"suit-{suit}"] = kit.document(card.sign(suit, 50, 50, 98), 100, 100)
    return files


if __name__ == "__main__":
    kit.write(kit.ASSETS / "french", deck())
