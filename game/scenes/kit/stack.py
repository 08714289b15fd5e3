"""The pile of scenes. Only the top one has input and time; overlays let those below show."""

from collections.abc import Callable

from game.scenes.kit.scene_base import SceneBase
from game.ui.compositor import Item


class Stack:
    def __init__(self) -> None:
        self.scenes: list[SceneBase] = []

    @property
    def top(self) -> SceneBase:
        return self.scenes[-1]

    @property
    def visible(self) -> list[SceneBase]:
        floor = max((place for place, scene in enumerate(self.scenes) if scene.opaque), default=0)
        return self.scenes[floor:]

    @property
    def busy(self) -> bool:
        return self.top.busy or any(each.unsettled or each.working for each in self.visible)

    @property
    def music(self) -> tuple[str, int]:
        """The place and the music's level. They carry on under a page such as the rules."""
        place = next((scene.place for scene in reversed(self.scenes) if scene.place), "")
        levels = (scene.music_level for scene in reversed(self.scenes))
        return place, next(filter(None, levels), 0)

    def push(self, scene: SceneBase) -> None:
        self._change(lambda: self.scenes.append(scene))

    def close(self, scene: SceneBase) -> None:
        """Takes off a scene and all that lie on it."""
        if scene in self.scenes:
            self.cut_to(self.scenes.index(scene))

    def cut_to(self, depth: int) -> None:
        def cut() -> None:
            while len(self.scenes) > depth:
                self.scenes.pop().leave()

        self._change(cut)

    def restyle(self) -> None:
        for scene in self.visible:
            scene.restyle()

    def items(self) -> list[Item]:
        return [item for scene in self.visible for item in scene.items()]

    def _change(self, change: Callable[[], None]) -> None:
        before = self.visible
        keyboard = bool(before) and self.top.form.keyboard
        if before:
            self.top.cover()
        change()
        after = self.visible
        for scene in before:
            if scene not in after:
                scene.hide()
        for scene in after:
            if scene not in before:
                scene.restyle()
        self.top.refresh()
        self.top.form.keyboard = keyboard
