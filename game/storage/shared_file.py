"""The first reading of a file that copies of the game share, and change with `Folder.update`."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from game.storage.folder import Folder
from game.storage.kinds import Document, Fields, FileKind

T = TypeVar("T")


def open_shared(
    folder: Folder, kind: FileKind, understand: Callable[[Fields], tuple[T, bool]]
) -> tuple[T, bool]:
    """What `understand` makes of it, and whether it needs writing again. The player is told why.

    `understand` also says if the fields were sound. A missing, unreadable or newer file has none.
    """
    document = Document({})
    with suppress(OSError):
        document = folder.read(kind.file, kind) or document
    if document.newer:
        folder.tell("newer", kind.file)
        return understand({})[0], False
    value, sound = understand(document.fields)
    if damaged := document.damaged or not sound:
        folder.tell("damaged", kind.file)
    return value, damaged
