"""The window as the flags ask for it, or else as it was left."""

from game.basics.options import Options
from game.storage.settings_file import SettingsFile
from game.ui.window import Window, desktop_size, fitting


def open_window(options: Options, file: SettingsFile) -> Window:
    if options.size or options.fullscreen is not None:
        file.override(fullscreen=bool(options.fullscreen))
    settings = file.values
    if options.size:
        return Window(options.size, settings.fullscreen)
    size = fitting((settings.window_width, settings.window_height), desktop_size())
    return Window(size, settings.fullscreen, settings.maximised)


def remember_window(window: Window, file: SettingsFile) -> None:
    window.note_shape()
    if window.shape != window.first_shape:
        (width, height), maximised = window.shape
        file.change(window_width=width, window_height=height, maximised=maximised)
