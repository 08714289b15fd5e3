"""The menu and the settings."""


def then(first, *keys):
    def go(game):
        first(game)
        for key in keys:
            game.click(key)

    return go


def menu(game):
    game.settle()


def full_screen_menu(game):
    game.stage.window.set_fullscreen = lambda on: None  # So that it can be tried at every size.
    then(menu, "fullscreen")(game)


SCREENS = {
    "menu": menu,
    "menu_full_screen": full_screen_menu,
    "rules": then(menu, "rules", "next", "next"),
    "clear_counts": then(menu, "settings", "tab:pairs", "clear"),
    **{
        f"settings_{tab}": then(menu, "settings", f"tab:{tab}")
        for tab in ("general", "sound", "game", "table", "pairs")
    },
}
