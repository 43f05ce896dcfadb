"""Windows in, words out, for any model family: workers, the child process and fallbacks."""

import sys

# A frozen program has no interpreter to start, so it starts itself with this as its only argument.
CHILD_FLAG = "--offscribe-engine"


def serve_if_child() -> None:
    """Never returns in a process that `ChildProcess` started. A frozen program calls this before all else."""
    if sys.argv[1:] == [CHILD_FLAG]:
        from offscribe_recognizer.engine.child import serve

        serve()
