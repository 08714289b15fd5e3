"""Starts the game, and sees that it ends well whatever happens."""

import atexit
import gc
import os
import signal
import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from game.basics.options import SMALLEST_WINDOW, Options
from game.basics.worker import Job, Worker

if TYPE_CHECKING:
    from game.storage.store import Store

# Set before pygame is imported, which would name the window's class after the script.
_HINTS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_APP_NAME": "Tapete",
    "SDL_VIDEO_X11_WMCLASS": "tapete",
    "SDL_VIDEO_WAYLAND_WMCLASS": "tapete",
    "SDL_WINDOWS_DPI_SCALING": "1",  # Sizes are in points there too, and the surface in pixels.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # SDL's own guard misses a click that is 10 ms late.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}


def launch(options: Options) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    gc.disable()  # Start-up makes many objects and no garbage.
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # A background thread that is running Python must hand the GIL back well within a frame.
    sys.setswitchinterval(0.001)
    try:
        from game.ui.window import NoDisplay, start_video
    except ImportError as error:
        return _cannot_start(f"the game needs pygame-ce and its fonts ({error})")
    # The rest loads while the window is opened. If it fails, it will fail again in the open.
    loading = Worker().submit(lambda _stop: import_module("game.app"))
    try:
        start_video()
    except NoDisplay as error:
        loading.wait()
        return _cannot_start(f"no display: {error}. replay, advise and arena work without one")

    store = _open_store(options)
    turned_away = store.folder.in_other_copy and not options.record
    if turned_away:
        print(f"tapete: the game is already open on {store.folder.path}", file=sys.stderr)
        options = options._replace(size=SMALLEST_WINDOW, fullscreen=False)
    try:
        _play(options, store, loading)
    except Exception as error:
        from game.shell.crash import report_crash

        store.folder.flush()
        # The dialog blocks in native code, where a Python handler would never get to run.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        report_crash(error, store, show_dialog=options.demo is None and not options.probe)
        return 1
    finally:
        store.close()
    return 1 if turned_away else 0


def _play(options: Options, store: "Store", loading: Job[ModuleType]) -> None:
    from game.shell import loop
    from game.shell.opening import open_window

    window = open_window(options, store.settings)
    loading.wait()
    from game.app import App

    app = App(options, store, window=window)
    gc.freeze()  # Nor need a collection in mid-animation ever look through them.
    gc.enable()
    signal.signal(signal.SIGTERM, lambda *_: app.quit())
    try:
        if options.demo is not None:
            from game.selftest.demo import run_demo

            run_demo(app, options.demo)
        elif options.probe:
            from game.selftest.probe import run_probe

            run_probe(app, options.probe)
        else:
            app.take_input()
            app.draw()  # Before the first update sets another thread to drawing cards.
            store.database.check()
            loop.run(app)
    except Exception as error:
        from game.shell.crash import note_deals_on_screen

        note_deals_on_screen(error, app.stage.stack.scenes)
        raise
    finally:
        app.close()
        if app.stage.sounds.hung:
            # pygame's own exit handler, which runs after this one, would wait for it for ever.
            atexit.register(os._exit, 1 if sys.exception() else 0)


def _open_store(options: Options) -> "Store":
    from game.storage.folder import Folder
    from game.storage.opening import data_folder, open_store
    from game.storage.store import Store

    exports = None
    if options.data_dir is None:
        import platformdirs

        exports = platformdirs.user_documents_path() / "Tapete"
    unattended = options.demo is not None or bool(options.probe and not options.data_dir)
    folder = Folder(data_folder(options.data_dir), Worker(), frozen=unattended)
    return Store(folder, exports, blank=True) if folder.frozen else open_store(folder, exports)


def _cannot_start(reason: str) -> int:
    print(f"tapete: {reason}", file=sys.stderr)
    return 1
