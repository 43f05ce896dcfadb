"""What finding, fetching and preparing a model report."""

from offscribe_recognizer.core.errors import Code

_NAMES = "use tiny, base, small, parakeet, turbo, large-v3, auto, another name from `offscribe models list`, "
_ORIGINAL = "which Offscribe cannot read: use the Transformers model that it was made from."
_ELSEWHERE = "or choose another folder with --model_dir or OFFSCRIBE_MODELS."
_BY_HAND = "Or fetch {files} by hand from {page} and put them in {folder}"


class ModelCode(Code):
    # Names
    UNKNOWN = "Unknown model {name!r}: " + _NAMES + "a Hugging Face id or a folder."
    MISSPELT = "Unknown model {name!r} (did you mean {guess}?): " + _NAMES + "a Hugging Face id or a folder."
    NO_FOLDER = "There is no model folder {name!r}: check the path, or give a size such as small."
    NOT_A_FOLDER = (
        "{path} is a file, not a model: give a size such as small, or a folder with config.json and model.safetensors."
    )

    # What a folder or a repository holds
    NO_CONFIG = "{model} has no config.json: choose the folder that holds config.json and model.safetensors."
    UNKNOWN_FAMILY = "{model} is a {model_type!r} model, and Offscribe runs only Whisper and Parakeet: try small."
    NO_WEIGHTS = "{model} has no model.safetensors: use a model in the Transformers safetensors format."
    BAD_INDEX = "{model}: {file} does not list the files with the weights; get the model again."
    NO_SHARD = "{model} lacks {file}, a part of its weights: get the model again."
    NO_TOKENIZER = (
        "{model} has no tokenizer.json (nor vocab.json and merges.txt): "
        "put its files in a folder with the tokenizer.json of the model that it was trained from."
    )
    LORA_ADAPTER = "{model} is only a LoRA adapter: merge it into its base model, and use the merged folder."
    CTRANSLATE2 = "{model} is a CTranslate2 (faster-whisper) model, " + _ORIGINAL
    WHISPER_CPP = "{model} is a whisper.cpp model, " + _ORIGINAL
    MLX = "{model} is an MLX model, " + _ORIGINAL
    PYTORCH = (
        "{model} has its weights only as PyTorch .bin files: "
        "save it with Transformers' save_pretrained, which writes model.safetensors."
    )
    SEVERAL_MODELS = "{folder} holds several sherpa-onnx models ({names}): keep each in a folder of its own."
    SEVERAL_MODELS_ONE_UNNAMED = (
        "{folder} holds several sherpa-onnx models (one without a name, {names}): keep each in a folder of its own."
    )
    NO_FILE = "{folder} lacks {file}: copy in all of the model's files."
    NO_SPEAKER_FILE = (
        "There is no {file} in {folder}: the speaker models' folder must hold segmentation.onnx and embedding.onnx."
    )

    # Damage
    FOLDER_UNREADABLE = "Cannot read the model in {folder}: {reason}."
    FILE_UNREADABLE = "{file} cannot be read ({reason}): check that file."
    FILE_DAMAGED = "{file} is cut short or damaged: get that file again."
    LFS_POINTER = "{file} is only a Git LFS pointer: run `git lfs pull` in that folder."
    WEB_PAGE = "{file} is a web page, not the file itself: download it with the page's download button."
    NOT_JSON = "{model}: {file} is damaged (it is not a JSON object); get that file again."
    FETCHING_AGAIN = "{file} of the model {model} is damaged; fetching it again."
    DAMAGED_ON_DISK = "{file} of the model {model} was damaged on disk: try again to fetch it anew."

    # Downloading. `reason` is a HubCode, and `flaw` is FILE_DAMAGED, LFS_POINTER or WEB_PAGE.
    NOT_HERE = "The model {model} is missing or damaged, and a request never starts a download: download it first."
    DOWNLOAD_FAILED = "Cannot download the model {model}: {reason}."
    DOWNLOAD_BLOCKED = "Cannot download the model {model}: {reason}. " + _BY_HAND
    DOWNLOAD_BLOCKED_BAD_COPY = "Cannot download the model {model}: {reason}. Your copy of {flaw} " + _BY_HAND

    # Preparing and removing
    GRAPHS_IN_USE = "The damaged graphs in {folder} cannot be replaced: close other copies of Offscribe."
    NO_MEMORY = "Not enough memory to prepare the model {model}: close other programs or choose a smaller model."
    NOTHING_TO_REMOVE = "There is nothing of {model} in {folder}: `offscribe models list` shows what is there."
    BUSY = "{model} is being downloaded or prepared: stop that, or wait, and remove it then."
    SPEAKER_MODELS_BUSY = "The speaker models are being downloaded: stop that, or wait, and remove them then."

    # Freeing a download's weights
    SPARE_WEIGHTS = (
        "The processor no longer needs the {size} that {model} was prepared from: `offscribe models trim {model}` "
        "frees them. A graphics card, another precision or an update of Offscribe may then need that download again."
    )
    NOTHING_TO_FREE = "{model} has no downloaded weights to free: `offscribe models list` shows what is there."
    WEIGHTS_FREED = "This needs the weights of {model}, which were freed: `offscribe models get {model}` fetches them."
    WEIGHTS_NEEDED_AGAIN = "The model {model} must be prepared anew, and its weights were freed; fetching them again."

    # The disk. `action` is a DiskAction.
    DISK_ERROR = "Cannot {action} in {folder} ({reason}): check that folder, " + _ELSEWHERE
    DISK_FULL = "Not enough disk space to {action} in {folder}: free some space, " + _ELSEWHERE
    DISK_SHORT = "Not enough disk space to {action} in {folder}: free {size}, " + _ELSEWHERE


class DiskAction(Code):
    """What a disk error prevented."""

    LIST_MODELS = "list the models"
    KEEP_MODELS = "keep the models"
    KEEP_MODEL = "keep the model {model}"
    DOWNLOAD_MODEL = "download the model {model}"
    PREPARE_MODEL = "prepare the model {model}"
    REMOVE_MODEL = "remove {model}"
    READ_SPEAKER_MODELS = "read the speaker models"
    KEEP_SPEAKER_MODELS = "keep the speaker models"
    REMOVE_SPEAKER_MODELS = "remove the speaker models"


class HubCode(Code):
    """Why a download failed."""

    OFFLINE = "it is not on this computer and HF_HUB_OFFLINE forbids downloads; unset that"
    BAD_ENDPOINT = "HF_ENDPOINT is not an address like https://huggingface.co; correct or unset it"
    BAD_TOKEN = "HF_TOKEN holds characters that no token has; correct or unset it"
    TOKEN_REFUSED = "{host} does not accept HF_TOKEN for it; check the name and the token"
    GATED = "it is gated; accept its terms at {page} and set HF_TOKEN to your access token"
    NO_SUCH_MODEL = (
        "there is no such folder here and no such model on {host}; check the name, or set HF_TOKEN if it is private"
    )
    NO_SUCH_REVISION = "{host} has no model at its revision {revision!r}; check that branch, tag or commit"
    SAVED_TOKEN_REFUSED = "{host} does not accept the saved token for it; check the name, or run `hf auth login` again"
    MODEL_HIDDEN = "the hub, or a filter in front of it, says that it is not there (HTTP 404)"
    FILE_HIDDEN = "the hub, or a filter in front of it, says that {file} is not there (HTTP 404)"
    BLOCKED = "{host} is blocked here or refuses it (HTTP {status}); try another network"
    NOT_SERVING = "{host} is not serving it (HTTP {status}); try again later"
    INTERCEPTED = (
        "a web page answers in place of {host}, so this network blocks it or wants you to sign in; "
        "open it in a browser and try again"
    )
    UNTRUSTED = (
        "the certificate of {host} is not trusted ({reason}); check this computer's clock and, if your network "
        "inspects traffic, have its certificate added to the system's certificate store"
    )
    PROXY_PASSWORD = "the proxy wants a password; set HTTPS_PROXY to http://user:password@host:port"
    PROXY_BLOCKS = "the proxy blocks {host} (HTTP {status}); ask for it to be allowed"
    BAD_ADDRESS = "the address of the proxy or hub is unusable; a proxy must be like http://host:port"
    UNREACHABLE = "{host} cannot be reached ({reason}); check the internet connection"
    UNREACHABLE_BY_PROXY = "{host} cannot be reached through the proxy ({reason}); check the internet connection"
    TIMEOUT = "{host} does not answer; check the connection and try again"
    CONNECTION_BREAKS = "the connection to {host} keeps breaking; try again, and it will resume"
    WRONG_RANGE = "{host} sent the wrong part of {file}; try another network"
    ARRIVES_INCOMPLETE = "{file} arrives incomplete; try again, and it will resume"
    ARRIVES_DAMAGED = "{file} arrives damaged, so something on this network alters it; try another network"
