"""How the monkey gets to the drill's questions. Left alone, it would leave before the first."""

from game.scenes.guinote.counting.drill import DrillTable


def watch_until_asked(game, rng):
    """After a few random answers, so that it also meets the last life and the ending."""
    for _ in range(rng.randrange(1, 14)):
        if not any(isinstance(scene, DrillTable) for scene in game.stage.stack.scenes):
            return
        game.settle()
        onward = [key for key in game.targets() if key.startswith(("choice:", "count.next"))]
        if onward:
            game.click(rng.choice(onward), settle=False)
    game.settle()


WAYS_IN = [("rules", "drill", "drill.begin", watch_until_asked)]
