"""Which of the catalogue's models suits a request, and which to recommend. It goes by the rows, and loads nothing."""

from collections.abc import Collection

from offscribe_recognizer.core.options import MIXED, Options
from offscribe_recognizer.models.catalogue import DEFAULT, SPEECH_MODELS, NamedModel

_DETECTORS = ("base", "small", "tiny")  # base is as cheap as a detector can be while it is seldom wrong


def suits(model: NamedModel, options: Options, language: str | None) -> bool:
    """A language of None is not known yet, and rules nothing out."""
    return (
        (language is None or language in model.languages)
        and (options.language != MIXED or not model.english_only)
        and (options.task != "translate" or model.translates)
        and (not options.initial_prompt or model.prompts)
        and (options.beam_size == 1 or model.beams)
    )


def best_model(installed: Collection[str], options: Options, language: str | None = None) -> NamedModel:
    """The most accurate installed model that suits. If there is none, the default or else the quickest that does."""
    language = language or (None if options.language == MIXED else options.language)
    suitable = [model for model in SPEECH_MODELS if suits(model, options, language)]
    if here := [model for model in suitable if model.name in installed]:
        return max(here, key=lambda model: model.quality_in(language))
    return min(suitable, key=lambda model: (model.name != DEFAULT, model.cost))


def detector_model(installed: Collection[str]) -> str:
    """The model that tells the language for one that cannot. Any that is here spares a download."""
    able = [model for model in SPEECH_MODELS if model.detects_language and not model.english_only]
    names = [*_DETECTORS, *(model.name for model in sorted(able, key=lambda model: model.cost))]
    return next((name for name in names if name in installed), _DETECTORS[0])
