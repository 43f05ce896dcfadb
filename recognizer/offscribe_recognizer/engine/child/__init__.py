"""An engine in a process of its own, so that its crash or hang spares the caller."""

import sys

# A frozen program has no interpreter to start, so it starts itself with this as its only argument.
CHILD_FLAG = "--offscribe-engine"


def serve_if_child() -> None:
    """Never returns in a process that was started as an engine. A frozen program calls this before all else."""
    if sys.argv[1:] == [CHILD_FLAG]:
        from offscribe_recognizer.engine.child.serving import serve

        serve()
