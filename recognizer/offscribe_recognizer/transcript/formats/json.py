"""JSON in openai-whisper's shape, one segment a line."""

import json
from typing import Any

from offscribe_recognizer.transcript.transcript import Transcript


def write(transcript: Transcript) -> bytes:
    fields = (f"  {_dump(name)}: {_value(name, value)}" for name, value in transcript.to_dict().items())
    # A file name that is not valid Unicode can reach a warning; the escape written for it is valid JSON.
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode(errors="backslashreplace")


def _value(name: str, value: Any) -> str:
    if name in ("segments", "warnings") and value:
        return "[\n" + ",\n".join(f"    {_dump(item)}" for item in value) + "\n  ]"
    return _dump(value)


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)
