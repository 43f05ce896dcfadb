"""The files of the layout: both graphs in fp32 and int8, the encoder's metadata, and the tokens."""

import base64
import re
import shutil
import tempfile
from collections.abc import Callable
from itertools import count, product
from pathlib import Path

import onnx

from offscribe_recognizer.core.errors import ModelError, OutputError
from offscribe_recognizer.core.files import replace_with_retries
from offscribe_recognizer.core.progress import Listener, Progress, Stage
from offscribe_recognizer.families.whisper.checkpoint import SOUND_POSITIONS, Checkpoint
from offscribe_recognizer.families.whisper.messages import WhisperCode
from offscribe_recognizer.families.whisper.sherpa.graphs import Int8SherpaWhisper, SherpaWhisper
from offscribe_recognizer.families.whisper.tokens import SPACE, Tokens
from offscribe_recognizer.models.store import LocalModel
from offscribe_recognizer.runtime.graph import new_graph

# An ONNX file holds 2 GiB at most. Below that, weights stay inside: older sherpa-onnx cannot load them from beside it.
_MOST_INLINE_BYTES = 2**31 - 2**24
_PRECISIONS = {"": SherpaWhisper, ".int8": Int8SherpaWhisper}


def export_sherpa(
    model: LocalModel, folder: Path, listener: Listener, *, overwrite: bool, attention: bool = True
) -> list[Path]:
    """Returns the files written. None appears before all are whole."""
    checkpoint, name = Checkpoint(model.folder), _file_name(model)

    def progress(fraction: float) -> None:
        listener(Progress(Stage.PREPARING, f"{model.name} for sherpa-onnx", fraction, 1.0))

    try:
        if taken := [] if overwrite else _files_named(name, folder):
            raise OutputError(WhisperCode.EXPORT_EXISTS(path=taken[0]))
        folder.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(".tmp", ".offscribe-", folder))
        try:
            _write_all(checkpoint, draft, name, attention, progress)
            written = [folder / file.name for file in sorted(draft.iterdir())]
            for file in written:
                replace_with_retries(draft / file.name, file)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise OutputError(WhisperCode.EXPORT_UNWRITABLE(folder=folder, cause=error.strerror or str(error))) from error
    except MemoryError as error:
        raise ModelError(WhisperCode.EXPORT_OUT_OF_MEMORY(model=model.name)) from error
    return written


def _file_name(model: LocalModel) -> str:
    """In ASCII, because sherpa-onnx cannot open other names on Windows."""
    last = re.split(r"[/\\]", model.name)[-1]
    return re.sub(r"[^\w.-]+", "-", last, flags=re.ASCII).strip("-.") or "whisper"


def _files_named(name: str, folder: Path) -> list[Path]:
    graphs = product(("encoder", "decoder"), _PRECISIONS, (".onnx", ".weights"))
    files = [f"{name}-tokens.txt", *(f"{name}-{side}{precision}{suffix}" for side, precision, suffix in graphs)]
    return [folder / file for file in files if (folder / file).exists()]


def _write_all(
    checkpoint: Checkpoint, folder: Path, name: str, attention: bool, progress: Callable[[float], None]
) -> None:
    sizes, tokens, done = checkpoint.dimensions, Tokens(checkpoint), count(1)
    layers = len(_PRECISIONS) * (sizes.encoder_layers + sizes.decoder_layers)
    # The format has no spelling for an empty token but a lone "=".
    lines = (b"%s %d\n" % (base64.b64encode(tokens.piece(token)) or b"=", token) for token in range(tokens.end))
    (folder / f"{name}-tokens.txt").write_bytes(b"".join(lines))
    for (precision, kind), side in product(_PRECISIONS.items(), ("encoder", "decoder")):
        stem = f"{name}-{side}{precision}"
        with new_graph(folder, stem) as graph:
            whisper = kind(graph, checkpoint, lambda: progress(next(done) / (layers + 1)))
            if side == "encoder":
                whisper.describe_encoder()
            else:
                whisper.describe_decoder(attention)
        _pack(folder, stem, _metadata(checkpoint, tokens, name, attention) if side == "encoder" else {})
    progress(1.0)


def _metadata(checkpoint: Checkpoint, tokens: Tokens, name: str, attention: bool) -> dict[str, object]:
    sizes, languages = checkpoint.dimensions, tokens.languages
    heads = [f"{layer}:{head}" for layer, head in sizes.alignment_heads]
    return {
        "model_type": f"whisper-{name}",
        "version": 2 if attention else 1,
        "maintainer": "offscribe",
        "n_mels": sizes.mels,
        "n_audio_ctx": SOUND_POSITIONS,
        "n_audio_state": sizes.width,
        "n_audio_head": sizes.encoder_heads,
        "n_audio_layer": sizes.encoder_layers,
        "n_vocab": sizes.vocabulary,
        "n_text_ctx": sizes.text_positions,
        "n_text_state": sizes.width,
        "n_text_head": sizes.decoder_heads,
        "n_text_layer": sizes.decoder_layers,
        "sot_sequence": tokens.start_sequence(),
        "all_language_tokens": list(languages.values()),
        "all_language_codes": list(languages),
        "sot": tokens.start,
        "sot_index": 0,
        "eot": tokens.end,
        "blank_id": SPACE,
        "is_multilingual": int(tokens.multilingual),
        "no_speech": tokens.no_speech,
        "non_speech_tokens": [token for token in tokens.suppressed if token < tokens.end],
        "transcribe": tokens.transcribe,
        "translate": tokens.translate,
        "sot_prev": tokens.previous,
        "sot_lm": tokens.previous - 1,
        "no_timestamps": tokens.no_timestamps,
        **({"n_alignment_heads": len(heads), "alignment_heads": heads} if attention else {}),
    }


def _pack(folder: Path, stem: str, metadata: dict[str, object]) -> None:
    """Turn the builder's NAME.onnx and NAME.data into one file or, past the limit, into NAME.onnx and NAME.weights."""
    path, data = folder / f"{stem}.onnx", folder / f"{stem}.data"
    model = onnx.load_model_from_string(path.read_bytes())
    del model.opset_import[1:]  # the runtime's own operators, which are not used
    texts = {key: ",".join(map(str, v)) if isinstance(v, list) else str(v) for key, v in metadata.items()}
    onnx.helper.set_model_props(model, texts)
    inline = data.stat().st_size <= _MOST_INLINE_BYTES
    with data.open("rb") as weights:
        for tensor in filter(onnx.external_data_helper.uses_external_data, model.graph.initializer):
            place = {entry.key: entry for entry in tensor.external_data}
            place["location"].value = f"{stem}.weights"
            if inline:
                weights.seek(int(place["offset"].value))
                tensor.raw_data = weights.read(int(place["length"].value))
                tensor.ClearField("external_data")
                tensor.ClearField("data_location")
    path.write_bytes(model.SerializeToString())
    if inline:
        data.unlink()
    else:
        data.rename(data.with_suffix(".weights"))
