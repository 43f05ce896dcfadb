"""Exports a Parakeet checkpoint for onnx-asr, with ONNX Runtime's stock quantiser: nemo_export.py SOURCE TARGET"""

import json
import sys
import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import ParakeetForTDT

source, target = map(Path, sys.argv[1:])
model = ParakeetForTDT.from_pretrained(source, attn_implementation="eager").eval()
Tensors = tuple[torch.Tensor, ...]


class Encoder(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = model.encoder

    def forward(self, audio_signal: torch.Tensor, length: torch.Tensor) -> Tensors:
        """One window at a time has no padding, so the peer is spared the masks."""
        return self.encoder(audio_signal.transpose(1, 2)).last_hidden_state.transpose(1, 2), (length + 7) // 8


class DecoderJoint(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.decoder, self.projector, self.head = model.decoder, model.encoder_projector, model.joint.head

    def forward(self, frame: torch.Tensor, tokens: torch.Tensor, count: torch.Tensor, *state: torch.Tensor) -> Tensors:
        prediction, after = self.decoder.lstm(self.decoder.embedding(tokens), state)
        joined = self.projector(frame.transpose(1, 2)) + self.decoder.decoder_projector(prediction)
        return self.head(torch.relu(joined)), count + 0, *after


def export(name: str, part: torch.nn.Module, inputs: dict[str, torch.Tensor], outputs: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        plain = str(Path(scratch, "model.onnx"))
        names = {"input_names": list(inputs), "output_names": outputs, "dynamic_axes": {"audio_signal": [2]}}
        torch.onnx.export(part.eval(), tuple(inputs.values()), plain, dynamo=False, opset_version=17, **names)
        codes = QuantType.QUInt8 if name == "encoder" else QuantType.QInt8  # as in sherpa-onnx's published files
        quantize_dynamic(plain, target / f"{name}-model.int8.onnx", weight_type=codes)


target.mkdir(parents=True)
config, mels = model.config, model.config.encoder_config.num_mel_bins
features = {"audio_signal": torch.zeros(1, mels, 64), "length": torch.tensor([64])}
export("encoder", Encoder(), features, ["outputs", "encoded_lengths"])
step = {
    "encoder_outputs": torch.zeros(1, config.encoder_config.hidden_size, 1),
    "targets": torch.tensor([[0]]),
    "target_length": torch.tensor([1]),
    **{f"input_states_{n}": torch.zeros(config.num_decoder_layers, 1, config.decoder_hidden_size) for n in (1, 2)},
}
export("decoder_joint", DecoderJoint(), step, ["outputs", "lengths", "output_states_1", "output_states_2"])
pieces = json.loads((source / "tokenizer.json").read_text("utf-8"))["model"]["vocab"] | {"<blk>": config.blank_token_id}
(target / "vocab.txt").write_text("".join(f"{piece} {token}\n" for piece, token in pieces.items()), "utf-8")
(target / "config.json").write_text(json.dumps({"features_size": mels}), "utf-8")
