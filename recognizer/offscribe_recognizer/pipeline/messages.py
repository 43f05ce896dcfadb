"""What is reported about a request, or about live sound."""

from offscribe_recognizer.core.errors import Code


class PipelineCode(Code):
    CANNOT_TRANSLATE = "The model {model} cannot translate: use small, medium or large-v3."
    ENGLISH_ONLY = "The model {model} knows only English: use a multilingual one, such as small."
    NEEDS_MULTILINGUAL = "The model {model} does not know {language}: use a multilingual one, such as small."
    LANGUAGE_MISSING = "The model {model} does not know {language}: use {instead}."
    NO_PROMPTS = "The model {model} takes no initial prompt: leave it out, or use another model."
    NO_BEAMS = "The model {model} has no beam search: use one beam, or another model."

    MODEL_TAKEN = "Using the model {model}, the best on this computer for this speech and these options."
    OTHER_MODEL = "The model {model} does not know {language}, so {other} transcribed that speech."
    NO_DETECTOR = (
        "The model {model} cannot tell which language is spoken: give --language, or get the model {detector}, "
        "which can. {cause}"
    )

    CLOSED = "This recognizer is closed: make a new one."
    WAS_CLOSED = "The recognizer was closed."
    BAD_SAMPLES = "Samples must be a one-dimensional float array at 16 kHz; or give the path of a file."
    NOT_A_LIST = "transcribe_many takes a list of recordings: use transcribe for one."
    INCOMPLETE = "Some speech could not be transcribed: see the warnings of this error's transcript."

    ONE_CHANNEL = "{name}: has sound of its own on one channel only; label its speakers by voice"
    ONE_VOICED_CHANNEL = "Only one channel has speech of its own: to tell people apart, label the speakers by voice."
    NOT_LABELLED = "The speakers are not labelled. {problem}"
    SPEAKER_MODELS_UNLOADABLE = "The speaker models in {folder} cannot be loaded: fetch them again."
    SPEAKERS_OUT_OF_MEMORY = "There was not enough memory: close other programs and try again."
    SPEAKER_MODELS_STOPPED = (
        "The speaker models stopped ({cause}): check that they are the right two files, and try again."
    )


class LiveCode(Code):
    BAD_RATE = "rate must be a whole number from {lowest} to {highest}, not {rate!r}."
    NOT_AN_ARRAY = "A chunk must be an array of floats or integers: use numpy.frombuffer for bytes."
    BAD_CHANNELS = "A chunk has {channels} channels: give it as (samples, channels)."
    CHANNELS_CHANGED = "The chunks change from {before} to {after} channels: mix them."
    NO_TRACKS_OR_SPEAKERS = "Live text has no tracks or speaker labels: transcribe a recording for those."
