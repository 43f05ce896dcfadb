"""A small Parakeet checkpoint with random weights. `python -m tests.parakeet.checkpoints` renews the reference."""

import json
import string
import tempfile
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

WIDTH, HEADS, HIDDEN, CHANNELS, MELS, JOINT, BLOCKS = 32, 2, 64, 12, 128, 64, 2
PIECES = [
    "<unk>",
    "▁Ask",
    "▁Carl",
    "▁Karl",
    "▁K",
    "arl",
    "▁Kar",
    "▁now",
    "▁да",
    "▁da",
    "ton",
    ".",
    *string.ascii_lowercase,
]
BLANK = len(PIECES)
DURATIONS = [0, 1, 2, 3, 4]
REFERENCE = Path(__file__).with_name("transformers.npz")


def write_checkpoint(folder, edit=None):
    """`edit` may change the dict of tensors."""
    folder.mkdir(parents=True, exist_ok=True)
    encoder = {
        "model_type": "parakeet_encoder",
        "hidden_size": WIDTH,
        "intermediate_size": HIDDEN,
        "num_attention_heads": HEADS,
        "num_key_value_heads": HEADS,
        "num_hidden_layers": BLOCKS,
        "num_mel_bins": MELS,
        "conv_kernel_size": 9,
        "subsampling_conv_channels": CHANNELS,
        "attention_bias": False,
        "convolution_bias": False,
        "scale_input": False,
    }
    config = {
        "model_type": "parakeet_tdt",
        "encoder_config": encoder,
        "vocab_size": BLANK + 1,
        "blank_token_id": BLANK,
        "decoder_hidden_size": JOINT,
        "num_decoder_layers": 2,
        "durations": DURATIONS,
    }
    tokenizer = {"model": {"type": "BPE", "vocab": {piece: token for token, piece in enumerate(PIECES)}, "merges": []}}
    for name, content in (("config.json", config), ("tokenizer.json", tokenizer)):
        (folder / name).write_text(json.dumps(content), "utf-8")
    random = np.random.RandomState(0)  # its numbers, unlike the newer generators', never change
    tensors = {name: _values(random, name, shape).astype(np.float32) for name, shape in _shapes()}
    if edit:
        edit(tensors)
    save_file(tensors, folder / "model.safetensors")
    return folder


def following(table):
    """An `edit` that ignores the sound. The table gives the logits that follow each piece, or None at the start."""

    def edit(tensors):
        for name, array in tensors.items():
            if not name.startswith("encoder."):
                array[:] = 0
        for matrix in ("decoder.embedding.weight", "decoder.decoder_projector.weight"):
            np.fill_diagonal(tensors[matrix], 1)
        for layer in range(2):  # each forgets its state, and passes on tanh(1) for a 1
            np.fill_diagonal(tensors[f"decoder.lstm.weight_ih_l{layer}"][2 * JOINT :], 20)
            tensors[f"decoder.lstm.bias_ih_l{layer}"][:] = np.repeat([20, -20, 0, 20], JOINT)
        for piece, logits in table.items():
            for after, logit in logits.items():
                tensors["joint.head.weight"][_token(after), _token(piece)] = logit / np.tanh(1)
        tensors["joint.head.bias"][-1] = 1  # every token lasts four frames

    return edit


def _token(piece):
    return BLANK if piece is None else PIECES.index(piece)


def _values(random, name, shape):
    if name.endswith("running_var") or ("norm" in name and name.endswith("weight")):
        return random.uniform(0.5, 1.5, shape)
    return random.standard_normal(shape) * (0.3 if len(shape) == 1 else np.prod(shape[1:]) ** -0.5)


def _shapes():
    def affine(name, *shape):
        return [(f"{name}.weight", shape), (f"{name}.bias", shape[:1])]

    for at, shape in ((0, (1, 3, 3)), (2, (1, 3, 3)), (3, (CHANNELS, 1, 1)), (5, (1, 3, 3)), (6, (CHANNELS, 1, 1))):
        yield from affine(f"encoder.subsampling.layers.{at}", CHANNELS, *shape)
    yield from affine("encoder.subsampling.linear", WIDTH, CHANNELS * MELS // 8)
    for block in (f"encoder.layers.{number}" for number in range(BLOCKS)):
        for norm in ("norm_feed_forward1", "norm_self_att", "norm_conv", "norm_feed_forward2", "norm_out", "conv.norm"):
            yield from affine(f"{block}.{norm}", WIDTH)
        for half in (1, 2):
            yield f"{block}.feed_forward{half}.linear1.weight", (HIDDEN, WIDTH)
            yield f"{block}.feed_forward{half}.linear2.weight", (WIDTH, HIDDEN)
        for part in ("q", "k", "v", "o", "relative_k"):
            yield f"{block}.self_attn.{part}_proj.weight", (WIDTH, WIDTH)
        yield from ((f"{block}.self_attn.bias_{part}", (HEADS, WIDTH // HEADS)) for part in "uv")
        yield from ((f"{block}.conv.norm.running_{part}", (WIDTH,)) for part in ("mean", "var"))
        yield f"{block}.conv.pointwise_conv1.weight", (2 * WIDTH, WIDTH, 1)
        yield f"{block}.conv.depthwise_conv.weight", (WIDTH, 1, 9)
        yield f"{block}.conv.pointwise_conv2.weight", (WIDTH, WIDTH, 1)
    yield from affine("encoder_projector", JOINT, WIDTH) + affine("decoder.decoder_projector", JOINT, JOINT)
    yield "decoder.embedding.weight", (BLANK + 1, JOINT)
    for side in ("ih_l0", "hh_l0", "ih_l1", "hh_l1"):
        yield from ((f"decoder.lstm.weight_{side}", (4 * JOINT, JOINT)), (f"decoder.lstm.bias_{side}", (4 * JOINT,)))
    yield from affine("joint.head", BLANK + 1 + len(DURATIONS), JOINT)


def sound(samples=12_345):
    """A rising tone in noise."""
    seconds = np.arange(samples) / 16_000
    noise = np.random.RandomState(1).standard_normal(samples)
    return (0.2 * np.sin(2 * np.pi * (300 + 2000 * seconds) * seconds) + 0.02 * noise).astype(np.float32)


FED = [BLANK, 3, 17]  # to the predictor


def transformers_outputs(folder, samples):
    """The features, the encoder's frames, and the joint's logits at the first frame after each token of FED."""
    import torch
    from transformers import ParakeetFeatureExtractor, ParakeetForTDT

    model = ParakeetForTDT.from_pretrained(folder).eval()
    inputs = ParakeetFeatureExtractor(feature_size=MELS)(samples, sampling_rate=16_000, return_tensors="pt")
    with torch.no_grad():
        frames = model.encoder_projector(model.encoder(**inputs).last_hidden_state)[0]
        tokens = [model.config.blank_token_id, *FED[1:]]
        predictions = model.decoder.decoder_projector(
            model.decoder.lstm(model.decoder.embedding(torch.tensor([tokens])))[0]
        )
        logits = model.joint.head(torch.relu(frames[0] + predictions[0]))
    steps = int(inputs["attention_mask"].sum())
    outputs = {"features": inputs["input_features"][0, :steps], "frames": frames[: -(-steps // 8)], "logits": logits}
    return {name: tensor.numpy() for name, tensor in outputs.items()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        np.savez_compressed(REFERENCE, **transformers_outputs(write_checkpoint(Path(scratch)), sound()))
