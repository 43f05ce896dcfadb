"""What `doctor`, `tune` and `inspect` report."""

from offscribe_recognizer.core.errors import Code, Message
from offscribe_recognizer.engine.messages import EngineCode
from offscribe_recognizer.runtime.failures import Fault

_LONGEST_DETAIL = 240


class DoctorCode(Code):
    """The text of a finding, which follows its topic."""

    CHECK_FAILED = "cannot be checked ({type}: {cause})"

    FROZEN_VERSION = "Offscribe {version}, installed program, {system}"
    PYTHON_VERSION = "Offscribe {version}, Python {python}, {system}"
    LIBRARY_BROKEN = "the library {library} does not load ({cause})"
    QT_BROKEN = "Qt does not load, so there is no window ({cause})"
    ASSETS_MISSING = "files are missing: {files}"

    RUNTIME = "ONNX Runtime {version}, with {providers}"
    RUNTIME_CONFLICT = "conflicting packages overwrite each other: {packages}"
    RUNTIME_BROKEN = "ONNX Runtime does not load ({cause})"
    RUNTIME_TOO_OLD = "ONNX Runtime {version} is too old"
    OWN_DIRECTML = "its own DirectML.dll was loaded, {path}"
    OTHER_DIRECTML = "{path} was loaded in place of {own}, and may be too old"
    DIRECTML_MISSING = "{path} is missing"

    FAST_PROCESSOR = "{name}, {cores} cores in use, with fast int8 products"
    SLOW_PROCESSOR = "{name}, {cores} cores in use, without fast int8 products"
    MEMORY = "{free} free of {total}"
    LITTLE_MEMORY = "only {free} free of {total}"

    NO_GPU = "none found, so the CPU does the work"
    GPU_NOT_USED = "{gpu}, is not used: {problem}"
    GPU_IS_SOFTWARE = "{gpu}, is not used: it is a software adapter"
    GPU_UNUSABLE = "{gpu}, cannot be used: {problem}"
    GPU_HAS_FAILED = "{gpu}, has failed with {failures}"

    MICROPHONES = "{count} found"
    NO_MICROPHONE = "none found"
    MICROPHONE_DENIED = "Offscribe may not use it"
    SOUND_BROKEN = "Qt's sound support does not load ({cause})"

    DISK = "{where}: {free} free"
    LITTLE_DISK = "{where}: only {free} free"
    UNWRITABLE = "{where}: cannot write ({cause})"
    NO_DRIVE = "{where}: cannot write (its drive is not there)"

    MODEL = "{model} is here, and takes {size}"
    MODEL_INCOMPLETE = "{model} is incomplete, or its folder has gone"
    MODEL_DAMAGED = "{model}: {file} is damaged"
    MODEL_FAILS = "{model}: {problem}"
    MODEL_NOT_READY = "{model}, the model in use, is not ready on this computer"
    TUNED_TO_CPU = "{model} is tuned to the CPU in {precision}"
    TUNED_TO_GPU = "{model} is tuned to {gpu} in {precision}"

    SAMPLE_RIGHT = "{run} is right, in {seconds:.1f} s"
    SAMPLE_WRONG = "{run} gets {percent:.0f}% of the words wrong"
    SAMPLE_FAILED = "{run} {failure}"

    # Parts of the above.
    LIST = "{first}, {rest}"
    DRIVER = "driver {version}"
    GPU_FAILURE = "{model} in {precision} ({outcome})"
    MODELS_FOLDER = "models in {folder}"
    TRANSCRIPTS_FOLDER = "transcripts in {folder}"
    CPU_RUN = "{model} on cpu"
    GPU_RUN = "{model} on {device} in {precision}"


class RemedyCode(Code):
    """What to do about a finding."""

    REINSTALL = "Reinstall Offscribe."
    REINSTALL_ON_WINDOWS = "Reinstall Offscribe. If that does not help, install Microsoft's Visual C++ runtime."
    KEEP_ONE_RUNTIME = "Run `pip uninstall {packages}`, then `pip install {kept}`."
    UPDATE_RUNTIME = "Install 1.24.4 or later."

    FREE_MEMORY = "Close other programs, or use a smaller model or --low_memory."
    UPDATE_DRIVER = "Update the graphics driver. The CPU works meanwhile."
    INSTALL_PROVIDER = "Install that to use this GPU. The CPU works meanwhile."
    RETRY_GPU = "Update the graphics driver, or choose the device {device} to try it again."

    PLUG_IN_MICROPHONE = "To record, plug one in, and allow it in the privacy settings."
    ALLOW_MICROPHONE = "Allow that in the system's privacy settings."
    INSTALL_SOUND = "To record, install the system's sound libraries, or reinstall Offscribe."

    ALLOW_WRITING = "Allow writing there, or choose another folder."
    FREE_DISK = "Free some space, or remove a model that you do not use."

    GET_MODEL = "Run `offscribe models get {model}`, or transcribe something while you are online."
    REMOVE_MODEL = "Run `offscribe models remove {model}`."
    REPLACE_MODEL = "Run `offscribe models remove {model}`, then `offscribe models get {model}`."
    CHOOSE_MODEL = "Choose another model or models folder."

    OTHER_MODEL = "Get the model again, or use another. If all models fail, reinstall Offscribe."
    DRIVER_OR_CPU = "Update the graphics driver, or use the device cpu."
    FREE_GPU_MEMORY = "Close programs that use the GPU, or choose a smaller model or the device cpu."
    CLOSE_PROGRAMS = "Close other programs. {otherwise}"
    OTHER_LANGUAGE = "That is usual for a model made for another language. Else: {otherwise}"
    USE_FP32 = "Use --precision fp32. {otherwise}"


class TuneCode(Code):
    BAD_BUDGET = "time_budget must be a number of seconds above 0."
    BAD_MAX_LOSS = "max_loss must be 0 or more points of word error."
    NO_SPEECH = "No speech was found in that recording: choose another, or none."

    # Why a candidate was rejected.
    WINNER = "winner"
    DEFAULT = "default"
    NOT_FASTER = "passes, but is not clearly faster"
    CONSTANT_WEIGHTS = "{precision}, constant weights"
    SPEED_UP = "{ratio:.2f}"
    LOSS = "{points:.1f}"
    MEMORY = "{size}"

    NOT_TRIED = "not tried: the model is too large for it, or has failed there"
    OUT_OF_TIME = "no time left"
    CUT_OFF = "slow: cut off"
    DROPPED = "slow: dropped early"
    UNSTEADY = "unsteady: the text changes from run to run"
    LOSS_TOO_HIGH = "loss above {limit:.3g}"
    NOT_EXACT = "punctuation or capitals differ"
    NOT_CHECKED = "not checked: the fp32 reference did not run"

    # The summary.
    NONE_IN_TIME = "No set-up could be confirmed, so nothing was saved: allow more time, or use a smaller model."
    NONE_WORKS = "No set-up could be confirmed, so nothing was saved: `offscribe doctor` may show why."
    DEFAULT_STAYS = "The default, {device} in {precision}, stays: nothing else was clearly faster and right."
    SAVED_FASTER = "Saved: {device} in {precision} is {gain:.2f} times as fast as the default."
    DEFAULT_REJECTED = (
        "The default was rejected. Saved: {device} in {precision}, the fastest that passes, "
        "at {gain:.2f} times its speed."
    )
    SOME_LEFT_OUT = "{summary} Some set-ups were left for lack of time."
    ONLY_IF_AUTOMATIC = "{summary} It is used only while device and precision are automatic and low memory is off."


class InspectCode(Code):
    UNREADABLE = "{path} cannot be read ({cause}): check the path."
    NOT_ONNX = "{path} is not an ONNX model, or is cut short: get that file again."
    FILE_FAILED = "{path}: {device} {failure}; if it needs particular inputs, give --inputs or --dim."
    MODEL_FAILED = "{model}: {device} {failure}; try `offscribe doctor`."

    UNKNOWN_DIMENSION = "No input has a dimension {name!r}: the named ones are {names}."
    NO_NAMED_DIMENSIONS = "No input has a dimension {name!r}: the named ones are none."
    NOT_A_TENSOR = "The input {name} is not a tensor, so this graph can be listed but not run."
    INPUT_TOO_LARGE = "The input {name} would hold {count:.3g} values: choose smaller sizes with --dim."
    NO_ARRAYS = "{path} holds no plain arrays: save them with numpy.savez, by input name."
    UNKNOWN_ARRAY = "{path} has an array {name!r}, but the inputs are {names}."
    WRONG_SHAPE = "The input {name} takes the shape {declared}, not {given}."
    WRONG_TYPE = "The input {name} takes {declared}, not {given}."


def fault_message(fault: Fault) -> Message:
    """Such as "crashed (exit status -11)"."""
    detail = " ".join(fault.detail.split())
    if len(detail) > _LONGEST_DETAIL:
        detail = f"{detail[: _LONGEST_DETAIL // 3]} ... {detail[-_LONGEST_DETAIL * 2 // 3 :]}"
    return EngineCode.WITH_DETAIL(failure=fault.failure.message, detail=detail) if detail else fault.failure.message
