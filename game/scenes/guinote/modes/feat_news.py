"""Tells of a new feat, once the ending of a deal has come to rest."""

from game.scenes.guinote.table.mode import TableHandle
from game.scenes.kit.banner import announce
from game.scenes.kit.scene import Scene

_TO_READ = 2.8


def tell_at_ending(table: TableHandle) -> None:
    if isinstance(ending := table.viewpoint.stage.stack.top, Scene):
        tell_of_feat(ending)


def tell_of_feat(scene: Scene) -> None:
    """The first untold one. It is only a ribbon, so it is in the way of no click."""
    stage, feats = scene.stage, scene.stage.store.prizes.feats
    if scene.flourish is None and (news := feats.news):
        feats.announce(news[0])
        words = stage.text("feats.new", name=stage.text(f"feat.{news[0]}"))
        stage.sounds.play("cante")
        announce(scene, words, _TO_READ, 16)
