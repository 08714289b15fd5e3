"""What happens after an unexpected error: a log to send, and a dialog that says where it is."""

import json
import platform
import sys
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game import __version__
from game.storage.store import CRASH_LOG, Store
from game.ui.catalogue import Catalogue, preferred_language
from game.ui.window import system_locales

if TYPE_CHECKING:
    from game.scenes.kit.scene_base import SceneBase

_LONGEST_PART = 20_000


def note_deals_on_screen(error: Exception, scenes: "Iterable[SceneBase]") -> None:
    with suppress(Exception):  # Nothing may take the first error's place, not even an import.
        from game.records.files import record_text

        for scene in scenes:
            if deal := scene.unsaved_deal:
                error.add_note(f"The deal in {type(scene).__name__}:")
                error.add_note(record_text(deal))


def report_crash(error: Exception, store: Store, show_dialog: bool) -> None:
    report = _report(error, store)
    logged = False
    if not store.folder.frozen:
        with suppress(OSError):
            store.log_crash(report)
            logged = True
    log = store.folder.path / CRASH_LOG
    print(f"tapete: an unexpected error; see {log}" if logged else report, file=sys.stderr)
    if show_dialog:
        # Whatever broke the game may break the dialog too, and the log must have the last word.
        with suppress(Exception):
            text = Catalogue(store.settings.values.language or preferred_language(system_locales()))
            lines = (
                text("crash.must_close"),
                text("crash.not_saved" if store.not_saving else "crash.saved"),
                text("crash.logged", path=log) if logged else text("crash.not_logged"),
            )
            message = "\n".join(lines)
            pygame.display.message_box("Tapete", message, "error", buttons=(text("close"),))


def _report(error: Exception, store: Store) -> str:
    lines = [
        f"--- {time.strftime('%Y-%m-%d %H:%M:%S')}  Tapete {__version__}  {platform.platform()}",
        "".join(traceback.format_exception(error))[-_LONGEST_PART:].rstrip(),
    ]
    for row in list(store.database.current["round"].values())[-1:]:
        lines += ["The saved round:", row.body[:_LONGEST_PART]]
    for row in list(store.database.current["match"].values())[-1:]:
        with suppress(ValueError, LookupError, TypeError):
            lines += ["The saved deal:", json.dumps(json.loads(row.body)["deals"][-1])]
    return "\n".join(lines) + "\n"
