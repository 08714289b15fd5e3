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
            kind, file, fault = folder.notices.popleft()
            what = text(f"file.{file.partition('.')[0].partition('-')[0]}") if file else ""
            why = " " + text(f"fault.{fault.cause}", **fault.details) if fault else ""
            message = text(f"notice.{kind}", what=what, why=why, file=file, folder=folder.path)
            tell(self._stage, text(f"notice.{kind}.title"), message)

    def items(self) -> list[Item]:
        """A tab on the table's rim, for as long as nothing is being saved."""
        if not self._stage.store.folder.failing:
            return []
        canvas, words = self._stage.canvas, self._stage.text("notice.not_saving.title")
        box = FRect(0, 0, canvas.text_width(words, 13, Face.BOLD) + 24, 17)
        box.centerx = canvas.area.centerx
        # Not red, which is lost against a red cloth or the partner's red cards.
        plate = canvas.plate(box, theme.PRIMARY._replace(radius=5))
        return plate + canvas.text(words, box, 13, Face.BOLD, theme.INK, "centre")
