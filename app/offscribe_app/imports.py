"""Lets threads import heavy packages side by side, as they do to keep the start quick.

Python locks `numpy._core` before it waits for `numpy`, whose own import needs `numpy._core`. When two threads meet
there, one is handed a half-made module, and NumPy stays broken until the program ends.
"""

import builtins
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from types import ModuleType

Names = Mapping[str, object] | None


@cache
def import_parents_first() -> None:
    plain = builtins.__import__

    def in_order(
        name: str, globals: Names = None, locals: Names = None, fromlist: Sequence[str] | None = (), level: int = 0
    ) -> ModuleType:
        if not level:
            for parent in accumulate(name.split(".")[:-1], "{}.{}".format):
                plain(parent)
        return plain(name, globals, locals, fromlist or (), level)

    builtins.__import__ = in_order
