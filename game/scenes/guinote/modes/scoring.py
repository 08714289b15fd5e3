"""Makes a mode count toward the graph and the feats, while the game is idle after a deal."""

from collections.abc import Callable

from game.controllers.scorer import Scorer
from game.scenes.guinote.table.mode import Mode, TableHandle
from game.scenes.kit.banner import announce
from game.scenes.kit.scene import Scene

_TO_READ = 2.8


def scoring(mode: Mode, scorer: Scorer, aided: Callable[[], bool] = lambda: False) -> Mode:
    def idle(table: TableHandle) -> None:
        scorer.judge(() if aided() else table.state.finished)
        if isinstance(ending := table.viewpoint.stage.stack.top, Scene):
            tell_of_feat(ending)

    def pass_time(seconds: float) -> None:
        scorer.rest()
        mode.pass_time(seconds)

    def leave() -> None:
        scorer.rest()
        mode.leave()

    return mode._replace(idle=idle, pass_time=pass_time, leave=leave)


def tell_of_feat(scene: Scene) -> None:
    """The first untold one. It is only a ribbon, so it is in the way of no click."""
    stage, feats = scene.stage, scene.stage.store.prizes.feats
    if scene.flourish is None and (news := feats.news):
        feats.announce(news[0])
        words = stage.text("feats.new", name=stage.text(f"feat.{news[0]}"))
        stage.sounds.play("cante")
        announce(scene, words, _TO_READ, 16)
