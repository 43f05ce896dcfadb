"""Text for a spreadsheet's cell."""

import re

from offscribe_recognizer.transcript.text import one_line

# Also after a comma or semicolon: a spreadsheet that expects another separator starts a cell there.
_FORMULA_START = re.compile(r'(?:^|(?<=[;,]))(?="*[=+\-@＝＋－＠])')


def cell(text: str | None) -> str:
    """One line that no spreadsheet takes for a formula."""
    return _FORMULA_START.sub("'", one_line(text or ""))
