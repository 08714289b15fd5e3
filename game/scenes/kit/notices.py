"""Tells the player, in plain words, about trouble with files."""

from pygame import FRect

from game.scenes.kit.overlay import tell
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.compositor import Item
from game.ui.text import Face


class Notices:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    @property
    def pending(self) -> bool:
        return bool(self._stage.store.folder.notices)

    def update(self) -> None:
        folder, text = self._stage.store.folder, self._stage.text
        while folder.notices:
            kind, details = folder.notices.popleft()
            values = {"folder": str(folder.path), **details}
            if "cause" in details:
                values["why"] = text(f"fault.{details['cause']}", **details)
            if "day" in details:
                values["day"] = "/".join(reversed(details["day"].split("-")))
            message = text(f"notice.{kind}", **values)
            tell(self._stage, text(f"notice.{kind}.title"), message)

    def items(self) -> list[Item]:
        """A tab on the table's rim, for as long as nothing is being saved."""
        if not self._stage.store.not_saving:
            return []
        canvas, words = self._stage.canvas, self._stage.text("notice.not_saving.title")
        box = FRect(0, 0, canvas.text_width(words, 16, Face.BOLD) + 24, 22)
        box.centerx = canvas.area.centerx
        # Not red, which is lost against a red cloth or the partner's red cards.
        plate = canvas.plate(box, theme.PRIMARY._replace(radius=5))
        return plate + canvas.text(words, box, 16, Face.BOLD, theme.INK, "centre")
