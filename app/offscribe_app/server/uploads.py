"""A request's recording and fields. The recording's temporary file is one that the system deletes after a crash."""

import asyncio
import io
import os
import struct
from collections.abc import Collection
from dataclasses import replace
from typing import BinaryIO, cast

from starlette.datastructures import FormData, QueryParams, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message

from offscribe_app.server.errors import ApiError
from offscribe_recognizer.audio.source import OpenFile
from offscribe_recognizer.core.errors import UsageError
from offscribe_recognizer.core.options import Options, Vocabulary
from offscribe_recognizer.core.windows import SAMPLE_RATE

_MAX_FIELD_BYTES = 1 << 16
_STALL_SECONDS = 120  # a stalled upload would otherwise keep its place for ever

Fields = FormData | QueryParams


async def read_form(request: Request, max_megabytes: float) -> FormData:
    """The caller closes it. The size is checked as it is announced, and again as it arrives."""
    received = 0

    def check(size: int) -> None:
        if size > max_megabytes * 1e6:
            message = f"The upload is larger than the limit of {max_megabytes:g} MB: send only the sound, or split it."
            raise ApiError(413, "file_too_large", message, "file")

    async def receive() -> Message:
        nonlocal received
        message = await asyncio.wait_for(request.receive(), _STALL_SECONDS)
        check(received := received + len(message.get("body", b"")))
        return message

    check(int(request.headers.get("content-length", 0)))
    try:
        return await Request(request.scope, receive).form(max_files=1, max_part_size=_MAX_FIELD_BYTES)
    except HTTPException as error:
        remedy = "Send multipart/form-data, with the recording as its one part that has a file name."
        raise ApiError(400, "invalid_request", f"{error.detail} {remedy}") from error
    except TimeoutError as error:
        raise ApiError(408, "upload_stalled", f"Nothing more arrived for {_STALL_SECONDS} seconds.") from error
    except OSError as error:
        message = f"The upload cannot be stored ({error.strerror}): make room in the temporary folder."
        raise ApiError(507, "upload_not_stored", message) from error


def recording_in(form: FormData, name: str, *, raw: bool = False) -> OpenFile:
    """Its content alone tells its format: the name that the client gave it is never used."""
    upload = form.get(name)
    if not isinstance(upload, UploadFile):
        raise ApiError(400, "missing_file", f"Upload the recording as the multipart file {name!r}.", name)
    return OpenFile(name, cast(BinaryIO, _RawSoundAsWav(upload.file)) if raw else upload.file)


class _RawSoundAsWav(io.RawIOBase):
    """Bazarr sends 16 kHz mono 16-bit samples with no header. This one leaves the length open, as for a pipe."""

    _HEADER = struct.pack(
        "<4sI8sIHHIIHH4sI", b"RIFF", 2**32 - 1, b"WAVEfmt ", 16, 1, 1, SAMPLE_RATE, 2 * SAMPLE_RATE, 2, 16, b"data",
        2**32 - 1,
    )  # fmt: skip

    def __init__(self, samples: BinaryIO) -> None:
        self._samples, self._position = samples, 0
        self._size = len(self._HEADER) + samples.seek(0, os.SEEK_END) // 2 * 2

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def read(self, size: int = -1) -> bytes:
        end = self._size if size < 0 else min(self._position + size, self._size)
        head = self._HEADER[self._position : end]
        self._samples.seek(max(self._position - len(self._HEADER), 0))
        data = head + self._samples.read(max(end - self._position - len(head), 0))
        self._position += len(data)
        return data


def text_of(fields: Fields, name: str) -> str:
    """Clients send an empty field for a setting that the user left blank."""
    return next(iter(list_of(fields, name)), "")


def list_of(fields: Fields, name: str) -> list[str]:
    values = (*fields.getlist(name), *fields.getlist(f"{name}[]"))
    return [value.strip() for value in values if isinstance(value, str) and value.strip()]


def choices_of(fields: Fields, name: str, choices: Collection[str]) -> list[str]:
    chosen = [value.lower() for value in list_of(fields, name)]
    if wrong := [value for value in chosen if value not in choices]:
        raise ApiError(400, "invalid_value", f"Unknown {name} {wrong[0]!r:.50}: use {', '.join(choices)}.", name)
    return chosen


def choice_of(fields: Fields, name: str, choices: Collection[str]) -> str:
    """The first of the choices is the default."""
    return next(iter(choices_of(fields, name, choices) or choices))


def is_on(fields: Fields, name: str, *, default: bool) -> bool:
    chosen = choices_of(fields, name, ("true", "false", "1", "0"))
    return chosen[0] in ("true", "1") if chosen else default


def options_in(fields: Fields, defaults: Options) -> Options:
    """Of several possible `languages`, the one that is spoken is detected."""
    options, languages = defaults, list_of(fields, "language") or list_of(fields, "languages")
    if list_of(fields, "known_speaker_names"):
        message = "Offscribe does not recognise known speakers: leave them out, and get the labels A, B and so on."
        raise ApiError(400, "invalid_value", message, "known_speaker_names")
    if prompt := text_of(fields, "prompt") or text_of(fields, "initial_prompt"):
        options = replace(options, initial_prompt=prompt)
    if keywords := list_of(fields, "keywords"):
        own = options.vocabulary or Vocabulary()
        options = replace(options, vocabulary=replace(own, terms=(*keywords, *own.terms)))
    try:
        if languages:
            options = replace(options, language=languages[0] if len(languages) == 1 else None)
    except UsageError as error:
        raise ApiError(400, "invalid_value", str(error), "language") from error
    try:
        return replace(options, temperature=float(text_of(fields, "temperature") or 0))
    except ValueError as error:
        raise ApiError(400, "invalid_value", "temperature must be a number from 0 to 1.", "temperature") from error
