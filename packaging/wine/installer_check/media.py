"""media.py DIR: makes the check's recordings from the sample, and a Parakeet checkpoint. Run in the checkout's root."""

import sys
from pathlib import Path

import av
import numpy as np
import soundfile

from tests.parakeet.checkpoints import following, write_checkpoint


def write_film(path, samples, rate):
    with av.open(path, "w") as film:
        picture = film.add_stream("mpeg4", rate=5, width=320, height=180)
        sound = film.add_stream("aac", rate=rate, layout="mono")
        for number in range(5 * len(samples) // rate):
            pixels = np.zeros((180, 320, 3), np.uint8)
            pixels[..., 1], pixels[..., 2], pixels[85:95, : 6 * number] = 90, np.arange(320) * 0.7, 255
            film.mux(picture.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        frame = av.AudioFrame.from_ndarray(samples[None], format="fltp", layout="mono")
        frame.sample_rate = rate
        film.mux([*sound.encode(frame), *sound.encode(), *picture.encode()])


def main(folder):
    samples, rate = soundfile.read("assets/sample.ogg", dtype="float32")
    inner = folder / "Ordner папка" / "深"
    inner.mkdir(parents=True)
    write_film(folder / "Vortrag über Речь.mp4", samples, rate)
    write_film(folder / "Interview à Київ.mp4", samples / 2, rate)  # an exact copy would not be transcribed again
    first_pause, second_pause = round(2.5 * rate), round(5.85 * rate)
    soundfile.write(folder / "kurz 短.wav", samples[:first_pause], rate)
    soundfile.write(folder / "large.wav", np.stack([samples] * 2, 1), rate, "FLOAT")  # a server spools it to disk
    soundfile.write(folder / "sound.raw", samples[:first_pause], rate, "PCM_16")
    soundfile.write(inner.parent / "première.mp3", samples[:first_pause], rate)
    soundfile.write(inner / "第二 🎙.flac", samples[first_pause:second_pause], rate)


if __name__ == "__main__":
    main(Path(sys.argv[1], "recordings"))
    said = {None: {"▁Ask": 9}, "▁Ask": {"▁now": 9}, "▁now": {".": 9}, ".": {None: 9}}
    write_checkpoint(Path(sys.argv[1], "parakeet"), following(said))
