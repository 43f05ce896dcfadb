"""Which model to recommend for some languages on one computer, before any has been downloaded."""

from collections.abc import Collection
from dataclasses import dataclass

from offscribe_recognizer.models.catalogue import SPEECH_MODELS, NamedModel

# The models that are tuned, each with the computer's memory below which it would crowd out the desktop.
_LEAST_GIGABYTES = {"base": 0.0, "small": 3.0, "parakeet": 3.0, "turbo": 5.0}
# int8 operations that the processor could have done while a model of cost 1 transcribes a second.
# It follows from the speed benchmark, on a Skylake Xeon.
_OPERATIONS = 5.5e9
_MOST_SECONDS = 2700  # for an hour
_GPU_ADVANTAGE = 4


@dataclass(frozen=True)
class Computer:
    operations: float  # int8 operations a second, of all cores
    memory: int
    has_gpu: bool  # one with memory of its own


@dataclass(frozen=True)
class Recommendation:
    model: NamedModel
    seconds: float  # that an hour of sound takes on the processor


def recommend(languages: Collection[str], computer: Computer) -> Recommendation:
    """The most accurate in its worst language of those that fit and are quick enough, or else the quickest."""
    able = [
        Recommendation(model, 3600 * model.cost * _OPERATIONS / computer.operations)
        for model in SPEECH_MODELS
        if model.name in _LEAST_GIGABYTES and model.languages.issuperset(languages)
    ]
    most = _MOST_SECONDS * (_GPU_ADVANTAGE if computer.has_gpu else 1)
    fitting = [one for one in able if one.seconds <= most and _LEAST_GIGABYTES[one.model.name] * 1e9 <= computer.memory]
    if not fitting:
        return min(able, key=lambda one: one.seconds)
    return max(fitting, key=lambda one: min(map(one.model.quality_in, languages), default=one.model.quality))
