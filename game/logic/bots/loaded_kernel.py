"""The kernel to search with: the compiled one if it was built, and otherwise its source."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.logic.bots.kernel import api as kernel
else:
    try:
        from game.logic.bots.kernel import _compiled as kernel
    except ImportError:
        from game.logic.bots.kernel import api as kernel

__all__ = ["COMPILED", "kernel"]

COMPILED = kernel.__name__.endswith("_compiled")
