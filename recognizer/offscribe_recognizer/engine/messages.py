"""What the engines report."""

from offscribe_recognizer.core.messages import Code


class EngineCode(Code):
    ESTIMATED_WORD_TIMES = "This model has no attention output, so word times are only estimates."
