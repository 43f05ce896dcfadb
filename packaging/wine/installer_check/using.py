"""The steps that use the installed program."""

import json
import re
import shutil
import subprocess
import time

from installer_check.bench import DIST, require, wait_for

FILM, CLIP = "Vortrag über Речь.mp4", "kurz 短.wav"
FIRST, SECOND = "welcome to this short recording", "everything you say stays on your own computer"
# The device `auto` never takes a software adapter, so Wine is told to pass its own off as a Radeon RX 5700.
_AS_HARDWARE = "renderer=vulkan,VideoPciVendorID=0x1002,VideoPciDeviceID=0x731f"
_CLIENT = """
import openai, sys
client = openai.OpenAI(base_url=sys.argv[1], api_key="none", max_retries=0)
print(client.audio.transcriptions.create(model=client.models.list().data[0].id, file=open(sys.argv[2], "rb")).text)
"""


def require_words(text, spoken):
    heard = " ".join(re.findall(r"\w+", text.lower()))
    require(spoken in heard, f"heard {heard!r}, not {spoken!r}")


def transcribe(bench):
    """With no option: the bundled model, and the device that is there."""
    folder = bench.recordings("files")
    before = _dates(bench.program)
    bench.offscribe("transcribe", folder / FILM)
    require_words((folder / FILM).with_suffix(".txt").read_text("utf-8-sig"), f"{FIRST} {SECOND} drop a file")
    require("-->" in (folder / FILM).with_suffix(".srt").read_text("utf-8-sig"), "the subtitles have no times")
    bench.offscribe("transcribe", folder / "Ordner папка")
    for name, spoken in (("première.txt", FIRST), ("深/第二 🎙.txt", SECOND)):
        require_words((folder / "Ordner папка" / name).read_text("utf-8-sig"), spoken)
    deep = folder.joinpath(*["Ein sehr langer Ordnername " * 3 + "深"] * 4, CLIP)  # over 260 characters
    deep.parent.mkdir(parents=True)
    shutil.copy(folder / CLIP, deep)
    bench.offscribe("transcribe", deep)
    require_words(deep.with_suffix(".txt").read_text("utf-8-sig"), FIRST)
    require(any((bench.data / "models/graphs").rglob("*-fused-*/*.onnx")), "the user's models have no fused graphs")
    require(_dates(bench.program) == before, "the program wrote into its own folder")
    bench.offscribe("--offscribe-setup", "self-test")  # again, now in a folder whose name is not ASCII


def _dates(folder):
    """The model's receipt aside, which is brought up to date where that is possible."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "download.json")
    return {path: path.stat().st_mtime_ns for path in files}


def _transcript(bench, recording, *flags, **options):
    printed, said = bench.offscribe("transcribe", recording, "--no_library", "-f", "json", "-o", "-", *flags, **options)
    return json.loads(printed), said


def speakers(bench):
    folder = shutil.copytree(bench.media / "voices", bench.recordings("speakers") / "Stimmen голоса")
    by_voice = "--speakers", "auto", "--speaker_models", folder / "models"
    for name, flags, count in (("conversation.wav", by_voice, 3), ("call.wav", ("--speakers", "channels"), 2)):
        transcript, _ = _transcript(bench, folder / name, *flags)
        found = sorted({str(segment.get("speaker")) for segment in transcript["segments"]})
        print(f"  {name}: {', '.join(found)}")
        require(found == [f"Speaker {number + 1}" for number in range(count)], f"there are {count} speakers")


def listen(bench):
    """From standard input, as Wine has no microphone."""
    with (bench.media / "recordings/sound.raw").open("rb") as sound:
        require_words(bench.offscribe("listen", "--input", "-", "--model", "base", source=sound)[0], FIRST)


def align(bench):
    script = bench.recordings("align") / "Skript текст.md"
    script.write_text("**Welcome** to this short recording.\n", "utf-8")
    subtitles = bench.offscribe("align", script.with_name(CLIP), script, "-f", "srt", "-o", "-")[0]
    require("-->" in subtitles, "the subtitles have no times")
    require_words(subtitles, FIRST)


def parakeet(bench):
    """The tests' small checkpoint, which says the same whatever it hears, and the real model if it was given."""
    folder = bench.recordings("parakeet")
    model = shutil.copytree(bench.media / "parakeet", folder / "Modell модель")
    require_words(_transcript(bench, folder / CLIP, "--model", model, "--language", "en")[0]["text"], "ask now")
    if bench.parakeet:
        models = bench.work / "real-models"  # apart, as later steps read all of the user's
        shutil.rmtree(models, ignore_errors=True)
        model = shutil.copytree(bench.parakeet, models / "parakeet")
        flags = "--model", model, "--model_dir", models, "--language", "en"
        require_words(_transcript(bench, folder / FILM, *flags)[0]["text"], f"{FIRST} {SECOND}")
        shutil.rmtree(models)


def serve(bench):
    """The client runs outside Wine, in the network that the prefix has to itself."""
    log = bench.work / "serve.log"
    with log.open("wb") as said:
        server = bench.computer.start(bench.program / "offscribe.exe", "serve", "--port", "0", errors=said)

    def address():
        require(server.poll() is None, f"the server ended:\n{log.read_text(errors='replace')}")
        return re.search(r"http://127\.0\.0\.1:(\d+)/v1", log.read_text(errors="replace"))

    try:
        url, port = wait_for(address, "the server").group(0, 1)
        ask = [*bench.computer.joining_network(), bench.work / "tools/bin/python", "-c", _CLIENT]
        require_words(subprocess.check_output([*ask, url, bench.media / "recordings/large.wav"], text=True), SECOND)
        require("in use" in bench.offscribe("serve", "--port", port, status=1)[1], "a second server took the port")
    finally:
        bench.computer.restart()


def _on_a_new_gpu(bench, *flags, **options):
    (bench.data / "models/devices.json").unlink(missing_ok=True)  # what was learnt about it
    transcript, said = _transcript(bench, bench.recordings("gpu") / CLIP, "--language", "en", *flags, **options)
    print(f"  {transcript['devices']}: {transcript['text'].strip()}")
    require_words(transcript["text"], FIRST)
    return transcript["devices"], said


def directml(bench):
    """A GPU always runs in the child process."""
    devices, said = _on_a_new_gpu(bench, "--device", "directml:0", "--tail_paddings", "200", timeout=3600)
    require(len(devices) == 1 and devices[0].startswith("directml:0"), f"it fell back:\n{said}")


def without_directml(bench):
    """Windows lists a GPU, and Direct3D 12 then fails in the child."""
    devices, said = _on_a_new_gpu(bench, disabled="d3d12", WINE_D3D_CONFIG=_AS_HARDWARE)
    require(devices == ["cpu"] and "GPU" in said and "CPU" in said, f"the user was not told:\n{said}")
    (bench.data / "models/devices.json").unlink(missing_ok=True)


def found(bench, words):
    return [json.loads(line)["path"] for line in bench.offscribe("search", words, "--json")[0].splitlines()]


def open_window(bench, *command, **settings):
    process = bench.computer.start(*command, **settings)
    wait_for(lambda: bench.screen.windows("Offscribe$") or process.poll() is not None, "the window")
    require(process.poll() is None, f"the window ended with {process.returncode}")
    return process


def window(bench):
    """As "Transcribe with Offscribe" opens it."""
    film = bench.recordings("window") / "Interview à Київ.mp4"
    key = r"Software\Classes\SystemFileAssociations\.mp4\shell\Offscribe\command"
    command = re.fullmatch(r'"(.+)" "%1"', bench.computer.registry(rf"HKCU\{key}")[key]["@"])
    process = open_window(bench, command[1], film)
    try:
        wait_for(lambda: time.sleep(10) or bench.computer.name(film) in found(bench, SECOND), "the text")
    finally:
        colours = bench.screen.save(DIST / "window.png")
    print(f"  {DIST / 'window.png'}")
    require(colours > 100, "the screenshot is blank")
    bench.offscribe("--offscribe-setup", "close")
    require(process.wait(120) == 0, f"the window ended with {process.returncode}")
    log = next(bench.data.rglob("window.log")).read_text("utf-8")
    require(" ERROR " not in log, f"the window logged an error:\n{log}")
