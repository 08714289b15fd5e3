"""Tells of a new feat, once the ending of a deal has come to rest."""

from game.scenes.guinote.table.mode import TableHandle
from game.scenes.kit.banner import announce
from game.scenes.kit.scene import Scene
from game.storage.folder import now

_TO_READ = 2.8
_FRESH_FOR = 30  # Seconds. An older feat is of a count that was hurried past, and not of this one.


def tell_at_ending(table: TableHandle) -> None:
    if isinstance(ending := table.viewpoint.stage.stack.top, Scene):
        tell_of_feat(ending)


def tell_of_feat(scene: Scene) -> None:
    """All that are untold. It is only a ribbon, so it is in the way of no click."""
    stage, feats = scene.stage, scene.stage.store.prizes.feats
    if scene.flourish is not None or not (news := feats.news):
        return
    late = all(now() - mark.time > _FRESH_FOR for mark in feats if mark.id in news)
    for name in news:
        feats.announce(name)
    key = ("feats.new" if len(news) == 1 else "feats.several") + ".late" * late
    stage.sounds.play("cante")
    announce(
        scene,
        stage.text(key, name=stage.text(f"feat.{news[0]}"), count=len(news) - 1),
        _TO_READ,
        16,
    )
