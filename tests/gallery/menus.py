"""The menu and the settings."""


def then(first, *keys):
    def go(game):
        first(game)
        for key in keys:
            game.click(key)

    return go


def menu(game):
    game.settle()


SCREENS = {
    "menu": menu,
    "clear_counts": then(menu, "settings", "tab:pairs", "clear"),
    **{
        f"settings_{tab}": then(menu, "settings", f"tab:{tab}")
        for tab in ("general", "game", "table", "pairs", "house")
    },
}
