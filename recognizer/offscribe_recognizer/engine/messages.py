"""What the engines report."""

from offscribe_recognizer.core.errors import Code


class EngineCode(Code):
    ESTIMATED_WORD_TIMES = "This model has no attention output, so word times are only estimates."
    OUT_OF_MEMORY = "Not enough memory for this model: close other programs, or use a smaller one or --low_memory."
    CANNOT_RUN = "The model cannot run ({cause}): try --precision fp32 or another model."
    NO_FP16_ON_CPU = "The CPU cannot compute in fp16: use --precision int8 or fp32, or a GPU."
    NO_INT8_ON_GPU = "int8 runs only on the CPU: use fp16 or fp32 on a GPU."
    NO_SUCH_PRECISION = "{folder} has no {precision} graphs: use --precision {choices}."
    CLOSED = "The engine was closed."
    RESTARTED = "The speech engine {failure}, so it was started again."
    FAILED_AGAIN = "The speech engine {failure} again: close other programs or choose a smaller model."

    UNCLEAR_SOUND = "This sounds like speech, but no words could be made out."
    SPEECH_FAILED = "Speech could not be transcribed here: {cause}."
    NO_WORDS = "the model returned no words"
    ATTEMPTS_FAILED = "too many attempts failed"
    RUNTIME_FAILED = "the runtime failed: {error}"

    GPU_UNUSABLE = "{gpu} cannot be used ({problem}), so the CPU does the work."
    GPU_FAILED_BEFORE = "{gpu} has failed with {model} before, so the CPU does the work; choose {id} to try it again."
    GPU_TOO_SMALL = "{gpu} has too little memory for {model}, so the CPU does the work."
    GPU_SLEPT = "{gpu} was interrupted while the computer slept, and now carries on."
    GPU_TO_CPU = "{gpu} {failure}, so the work continues on the CPU."
    GPU_SMALLER_BATCHES = "{gpu} {failure}, so the work continues in smaller batches."
    GPU_FULL_PRECISION = "{gpu} {failure}, so the work continues in full precision."
    GPU_ONCE_MORE = "{gpu} {failure}, so it is tried once more."

    TUNING_TOO_NEW = "{path} is from a later Offscribe: update Offscribe, or delete that file."
    TUNING_UNWRITABLE = "{path} cannot be written ({cause}): check that folder."

    # Parts of other messages.
    THE_GPU = "The GPU"
    THE_NAMED_GPU = "The GPU ({name})"
    WITH_ERROR_CODE = "{failure} (error {code})"
    WITH_DETAIL = "{failure} ({detail})"

    # Notes in the list of devices.
    NEVER_AUTOMATIC = "a software adapter, which auto never takes"
    FAILED_WITH = "{failure} with {model} in {precision}"
    FAILED = "failed"
    NO_GPU_FOUND = "{provider} finds no GPU"
