"""Transcribing for a caller who waits. Nothing is stored, and nothing is downloaded.

Each one is a run of its own through the host's model. Their windows meet in the engine and share its batches, so a
short recording does not wait for the end of a long one.
"""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace

# Several threads will need these at once, and must not be the first to import them.
import av.subtitles.stream  # noqa: F401

import offscribe_recognizer.audio.conversion
import offscribe_recognizer.audio.ffmpeg
import offscribe_recognizer.transcript.writers  # noqa: F401
from offscribe_app.platform.power import SleepInhibitor
from offscribe_app.services.model_host import ModelHost
from offscribe_recognizer.audio.messages import AudioCode
from offscribe_recognizer.audio.recording import open_recording
from offscribe_recognizer.audio.source import OpenFile
from offscribe_recognizer.core.errors import AudioError, Code, DeviceError, Message, OffscribeError
from offscribe_recognizer.core.options import Options, Setup
from offscribe_recognizer.core.progress import Monitor, Progress
from offscribe_recognizer.models.catalogue import ModelPurpose, named_model
from offscribe_recognizer.models.download import no_downloads
from offscribe_recognizer.models.messages import ModelCode
from offscribe_recognizer.models.store import fetch_model, list_models, missing_models
from offscribe_recognizer.pipeline.requests import Request, WindowDone
from offscribe_recognizer.transcript.parts import SPEAKERS_FAILED, SPEECH_FAILED, Segment, TranscriptWarning
from offscribe_recognizer.transcript.transcript import Transcript


class OneOffCode(Code):
    NO_SUCH_MODEL = "The model {model!r:.100} is not on this computer: download it in Offscribe, or use one of {names}."


class ModelMissing(OffscribeError):
    """A model that is unknown, or would have to be downloaded."""


class TooLong(AudioError):
    """A recording past the caller's limit."""


def model_names(setup: Setup) -> list[str]:
    """Those that a caller may ask for. A user's own folder is not among them, as its name is a path."""
    return [model.name for model in list_models(setup.model_dir) if model.installed and not model.is_own_folder]


def with_model(setup: Setup, name: str) -> Setup:
    """The name is only compared with those of the installed models, and never taken for a folder or an address."""
    names, row = model_names(setup), named_model(name)
    wanted = (row.name if row else name).lower()
    if found := [known for known in (*names, "auto") if known.lower() == wanted]:
        return replace(setup, model=found[0])
    raise ModelMissing(OneOffCode.NO_SUCH_MODEL(model=name, names=", ".join(["whisper-1", *names])))


def load_for_requests(host: ModelHost, setup: Setup, options: Options, monitor: Monitor) -> None:
    """At the user's own command, so this may download: the model, and one to detect the language if it needs that."""
    for name in missing_models(setup.model, setup.model_dir, options):
        fetch_model(name, setup.model_dir, monitor)
    with host.borrow(setup, monitor) as pipeline:
        pipeline.check(options)
        pipeline.pool.main.load(monitor)


@dataclass(frozen=True)
class OneOff:
    host: ModelHost
    recording: OpenFile
    setup: Setup
    options: Options
    max_hours: float

    def check(self) -> None:
        """Raises what can be known without the model, from the recording's header."""
        try:
            with open_recording(self.recording, self.options.track) as sound:
                self._check_length(sound.duration or 0)
        except AudioError as error:
            problem = error.message.params.get("problem")
            if isinstance(problem, Message) and problem.code is AudioCode.TOO_LONG:
                raise TooLong(error.message) from error
            raise
        if self.options.speakers and not self.setup.speaker_models:
            (speaker_models,) = list_models(self.setup.model_dir, ModelPurpose.SPEAKERS)
            if not speaker_models.installed:
                raise ModelMissing(ModelCode.NOT_HERE(model=speaker_models.name))

    def results(self, monitor: Monitor) -> Generator[Segment | Transcript, None, None]:
        """The segments as they are final, then the transcript. Where speech or its labels fail, it raises instead."""
        count = 0
        with closing(self._updates(monitor)) as updates:
            for update in updates:
                if isinstance(update, Transcript):
                    _refuse_gaps(update.warnings)
                    yield from update.segments[count:]
                    yield update
                    continue
                _refuse_gaps(update.result.warnings)
                if not self.options.speakers:  # labels can still divide a segment
                    yield from update.segments
                    count += len(update.segments)

    def language(self, monitor: Monitor) -> str | None:
        """As transcribing decides it, from the first minute of speech. The rest is not read."""
        with closing(self._updates(monitor)) as updates:
            results = (update.result for update in updates if isinstance(update, WindowDone))
            return next((result.language for result in results if result.words), None)

    def _updates(self, monitor: Monitor) -> Generator[WindowDone | Transcript, None, None]:
        with no_downloads(), self.host.borrow(self.setup, monitor) as pipeline:
            awake, updates = SleepInhibitor(), pipeline.run([Request(self.recording, self.options)], monitor.cancel)
            try:
                for _, update in updates:
                    awake.working()
                    if isinstance(update, OffscribeError):
                        raise update
                    self._check_length(_reached(update))  # a header may state no length, or a wrong one
                    if not isinstance(update, Progress):
                        yield update
            except DeviceError:
                self.host.discard(pipeline)
                raise
            finally:
                updates.close()
                awake.resting()

    def _check_length(self, seconds: float) -> None:
        if seconds > self.max_hours * 3600:
            problem = AudioCode.TOO_LONG(hours=f"{self.max_hours:g}")
            raise TooLong(AudioCode.IN_FILE(name=self.recording.name, problem=problem))


def _reached(update: Progress | WindowDone | Transcript) -> float:
    if isinstance(update, Transcript):
        return update.duration
    return update.done if isinstance(update, Progress) else update.result.end


def _refuse_gaps(warnings: tuple[TranscriptWarning, ...]) -> None:
    if failures := [warning for warning in warnings if warning.code in (SPEECH_FAILED, SPEAKERS_FAILED)]:
        raise OffscribeError(failures[0].message)
