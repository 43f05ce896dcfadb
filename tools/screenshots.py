"""Follows the steps of each guide in the real window, and saves its picture in docs/images.

    python dev.py python -m tools.screenshots [interview] [subtitles] [folder] [dictation] [--model parakeet]

The speech is synthesised as in the tests, and the text is what the model hears. A step that no longer works fails.
"""

import argparse
import os
import shutil
import tempfile
from contextlib import nullcontext
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from offscribe_app.gui.main_window import MainWindow
from offscribe_app.gui.theme import Theme
from offscribe_app.library.settings import update_settings
from offscribe_app.services.jobs import State
from tests import speech
from tests.dictation.desktop import Desktop
from tests.gui import driving
from tests.gui.driving import click, dialog, drop, press, rest, until
from tests.gui.sound import plug_microphone, sound_server, speak
from tests.speakers import voices
from tests.speakers.graphs import speaker_models

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"
PATIENCE = 600  # seconds

QUESTIONS = (
    "How did you come to work at the harbour, and what was it like in those days?",
    "People here still talk about the big storm. What do you remember of it?",
    "And when you walk along the water today, what do you miss most?",
)
ANSWERS = (
    "I started when I was nineteen. Every boat was unloaded by hand, and the first shift began at four in the "
    "morning. You could tell who was coming in just from the sound of the engine.",
    "We lost the north wall in a single night, and half of the fleet with it. Nobody was hurt, which still seems "
    "like a miracle to me. It took three years to rebuild.",
    "The noise, I think. The market is much cleaner now, but it is also very quiet.",
)


def interview(window: MainWindow, folder: Path) -> None:
    turns = [
        part
        for question, answer in zip(QUESTIONS, ANSWERS, strict=True)
        for part in (voices.say("linda", question), speech.silence(0.5), voices.say("john", answer), speech.silence(1))
    ]
    click(window.toolbar, "Speakers")
    drop(window, [speech.write(folder / "Interview at the harbour.mp3", np.concatenate(turns))])
    wait_for(window, 1)
    press(window, "F2")
    for field, name in zip(dialog(window).findChildren(QLineEdit), ("Interviewer", "Guest"), strict=True):
        field.setText(name)
    click(dialog(window), "Rename")
    text = driving.text(window)
    window.page.view.setFocus()
    press(window, "Esc")  # puts away the notice of a newly prepared model
    window.page.view.select(text.index("Nobody was hurt"), text.index(" It took three"))
    press(window, "Ctrl+M")
    QTest.keyClicks(until(lambda: dialog(window).focusWidget()), "Check with the archive")
    click(dialog(window), "Save")
    window.page.view.select(place := text.index("unloaded"), place)
    play_briefly(window)
    save(window, "interview")
    export(window, "Word")
    until((folder / "Interview at the harbour.docx").exists)


def subtitles(window: MainWindow, folder: Path) -> None:
    sound = np.concatenate([voices.say("john", answer) for answer in ANSWERS])
    picture = seascape()
    drop(window, [driving.write_video(folder / "The harbour.mp4", sound, lambda _: picture)])
    wait_for(window, 1)
    press(window, "Ctrl+3")
    until(lambda: window.page.track.cues)
    rest(0.5)  # until the view is laid out, a click misses
    click(window.page, "Style and timing")
    until(window.page.subtitles.panel.isVisible, 5)
    click(window.page, "Close the panel")
    press(window, "Down")
    play_briefly(window)
    save(window, "subtitles")
    export(window, video="track")
    until((folder / "The harbour.subtitled.mp4").exists)
    until((folder / "The harbour.srt").exists)


def folder(window: MainWindow, place: Path) -> None:
    press(window, "Ctrl+,")
    dialog(window).tabs.setCurrentIndex(2)
    click(dialog(window), "Export each transcript automatically when it is done")
    dialog(window).close()
    for number in range(7):
        sentences = (speech.SENTENCES[number:] + speech.SENTENCES[:number]) * (1 if number < 3 else 3)
        speech.write(place / "Readings" / f"Reading {number + 1}.mp3", speech.talk(sentences, pause=0.7))
    drop(window, [place / "Readings"])
    until(lambda: driving.states(window).count(State.DONE) >= 3, PATIENCE)
    window.sidebar.list.go_to(next(job.id for job in driving.jobs(window) if job.state is State.DONE))
    until(lambda: any(job.state is State.RUNNING and job.position for job in driving.jobs(window)), PATIENCE)
    save(window, "folder")
    until((place / "Readings/Reading 1.txt").exists)


def dictation(window: MainWindow, folder: Path) -> None:
    plug_microphone()
    with Desktop() as desktop:
        os.environ |= {"DISPLAY": desktop.display, "WAYLAND_DISPLAY": ""}
        window.dictation.switch.click()
        first_try = until(lambda: window.dictation.first_try)
        desktop.keys("key ctrl+alt+space")
        rest(0.5)
        speaking = speak(speech.write(folder / "said.wav", speech.talk(speech.SENTENCES[3:8])))
        until(lambda: "garden" in first_try.text.toPlainText(), PATIENCE)
        save(first_try, "dictation")
        speaking.terminate()
        first_try.reject()


def seascape(width: int = 640, height: int = 360) -> np.ndarray:
    y, x = np.mgrid[:height, :width] / height
    sky = np.array([70, 125, 200]) + y[..., None] * np.array([280, 130, -50])
    sea = np.array([45, 110, 150]) - y[..., None] * 40 + 6 * np.sin(90 * y + 3 * np.sin(9 * x))[..., None]
    picture = np.where((y < 0.58)[..., None], sky, sea)
    picture[(np.hypot(x - 1.3, y - 0.4) < 0.09)] = 255, 235, 175
    return picture.clip(0, 255).astype(np.uint8)


def wait_for(window: MainWindow, count: int) -> None:
    until(lambda: driving.states(window) == [State.DONE] * count, PATIENCE)
    driving.finished(window, count)


def play_briefly(window: MainWindow) -> None:
    press(window, "Ctrl+Return")
    rest(1)
    press(window, "F5")


def export(window: MainWindow, *formats: str, video: str | None = None) -> None:
    click(window.page, "Export…")
    for caption in formats:
        click(dialog(window), caption)
    if video:
        dialog(window).video.choose(video)
    click(dialog(window), "Export")


def save(window: QWidget, name: str) -> None:
    rest(0.5)
    window.grab().save(str(IMAGES / f"{name}.png"), quality=0)


def main() -> None:
    guides = {guide.__name__: guide for guide in (interview, subtitles, folder, dictation)}
    parser = argparse.ArgumentParser(description="Takes the guides' screenshots.")
    parser.add_argument("guides", nargs="*", help=f"of {', '.join(guides)} (default: all)")
    parser.add_argument("--model", default="parakeet")
    arguments = parser.parse_args()
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "OFFSCRIBE_LANGUAGE": "en"}
    with sound_server() if shutil.which("pulseaudio") else nullcontext():
        theme = Theme(QApplication([]))
        for name in arguments.guides or guides:
            with tempfile.TemporaryDirectory() as scratch:
                os.environ["OFFSCRIBE_HOME"] = str(Path(scratch, "home"))
                update_settings(model=arguments.model, language="en", speaker_models=speaker_models())
                window = driving.open_window(theme)
                window.resize(1120, 680)
                try:
                    guides[name](window, Path(scratch))
                finally:
                    driving.close_window(window)


if __name__ == "__main__":
    main()
