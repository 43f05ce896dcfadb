"""What is reported about a Whisper model's files."""

from offscribe_recognizer.core.errors import Code


class WhisperCode(Code):
    NOT_STANDARD = "{path} is not that of a standard Whisper model: {cause}."
    LACKS_TENSOR = "{folder}: the weights lack {tensor}; use a whole Whisper model and its own config.json."
    WRONG_SHAPE = (
        "{folder}: the weights do not fit config.json ({tensor} has the shape {shape}, not {expected}); "
        "take both from the same model."
    )
    EXTRA_LAYERS = (
        "{folder}: the weights do not fit config.json (the {side} has more than {layers} layers); "
        "take both from the same model."
    )
    WRONG_VOCABULARY = "{folder}: a vocabulary of {size} tokens is not Whisper's; use another model."
    WRONG_TOKENIZER = (
        "{folder}: the tokenizer is damaged or another model's; "
        "copy in the tokenizer.json of the model that this one was trained from."
    )

    # A folder in sherpa-onnx's layout.
    NO_METADATA = (
        "{path} is not a Whisper model from sherpa-onnx (its metadata has no usable {key}): "
        "Offscribe runs only Whisper models."
    )
    WRONG_TOKENS = "{path} is damaged or another model's: get the one that came with the graphs."
    UNUSUAL_LAYOUT = "{folder} is not in sherpa-onnx's usual Whisper layout: use its files for the CPU, not for an NPU."
    MIXED_GRAPHS = "{decoder} does not belong to {encoder}: take both from the same model."
    LACKS_WEIGHTS_FILE = "{folder} lacks {file}: copy in all of the model's files."
    GRAPH_UNLOADABLE = "{path} does not load ({cause}): get the model again."

    EXPORTED_ALREADY = "{folder} is in sherpa-onnx's layout already: copy its files."
    EXPORT_EXISTS = "{path} exists: choose another folder, or add --overwrite."
    EXPORT_UNWRITABLE = "Cannot write in {folder} ({cause}): choose another folder."
    EXPORT_OUT_OF_MEMORY = "Not enough memory to export {model}: close other programs."
