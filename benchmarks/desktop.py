"""How quick the window is: python -m benchmarks.desktop [--model base] [start] [drop] [working] [long] [rows] [film]

Each probe runs the real program in a process of its own, on a library made for it. Needs a display, or Xvfb.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer

WORDS, ROWS, DROPPED, MINUTES = 100_000, 5_000, 20_000, 6
CUES, FILM_SECONDS = 3_000, 3 * 3600


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def until(condition):
    while not condition():
        rest(0.002)


def timed(action):
    """Milliseconds until the action is done and painted."""
    began = time.perf_counter()
    action()
    rest(0)
    return 1000 * (time.perf_counter() - began)


def report(name, times):
    ordered = sorted(times)
    figures = statistics.median(ordered), ordered[int(0.99 * len(ordered))], ordered[-1]
    print(
        "{}: median {:.0f} ms, 99th percentile {:.0f} ms, worst {:.0f} ms".format(name, *figures), f"(n={len(times)})"
    )


class Pulse:
    """The gaps between the ticks of a 5 ms timer: how long the event loop was away."""

    def __init__(self):
        self.gaps, self.busy, self._last = [], [], self._now()
        self._timer = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer, timeout=self._tick)
        self._timer.start()

    def report(self, name):
        """The second figure leaves out the time for which other programs kept this one from running at all."""
        print(f"{name}: longest stall {max(self.gaps):.0f} ms ({max(self.busy):.0f} ms while the process had a core)")

    def _now(self):
        return 1000 * time.perf_counter(), 1000 * time.process_time()

    def _tick(self):
        now = self._now()
        gap, processor = (new - old for new, old in zip(now, self._last, strict=True))
        self.gaps.append(gap)
        self.busy.append(min(gap, processor))
        self._last = now


def probe_start(window, home, launched):
    until(window.windowHandle().isExposed)
    window.repaint()
    print(f"Launch to painted window: {time.time() - launched:.2f} s")
    pulse = Pulse()
    until(lambda: window.inventory.devices)
    rest(3)
    pulse.report("  while the engine loads behind it")


def probe_drop(window, home, launched):
    from tests.gui.driving import drag_data, send_drop

    until(lambda: window.inventory.devices)
    window.commands.pause_queue.trigger()
    rows = window.sidebar.list.rows.jobs
    for name, paths in (("files", sorted((home / "files").iterdir())), ("files in a folder", [home / "folder"])):
        data, wanted = drag_data(paths), len(rows) + DROPPED
        rest(3)
        pulse, began = Pulse(), time.perf_counter()
        send_drop(window, data)
        until(lambda wanted=wanted: len(rows) == wanted)
        seconds = time.perf_counter() - began
        rest(1)
        pulse.report(f"A drop of {DROPPED:,} {name}, listed after {seconds:.1f} s")


def probe_working(window, home, launched):
    until(lambda: window.inventory.devices)
    rest(0.5)
    pulse, jobs = Pulse(), window.client.jobs
    window.importer.add([home / "in"])
    until(lambda: jobs and not window.client.pending())
    rest(0.5)
    assert all(job.entry for job in jobs.values()), [job.problem for job in jobs.values()]
    pulse.report(f"Transcribing {len(jobs)} recordings")


def probe_long(window, home, launched):
    from PySide6.QtTest import QTest

    view, rows = window.page.view, window.sidebar.list
    until(lambda: view.draft.runs)
    rest(2)
    pulse = Pulse()

    def open_it():
        rows.go_to(rows.rows.jobs[0].id)
        until(lambda: len(view.draft.runs) > 1)

    print(f"Opening {WORDS:,} words: {timed(open_it):.0f} ms")
    rest(1.5)
    pulse.report("  meanwhile")
    view.setFocus()
    keys = []
    for share in (0, 0.5, 1):
        position = view.draft.end(round(share * (len(view.draft.runs) - 1)))
        view.select(position, position)
        for letter in " and then we typed a few more words at a brisk pace":
            rest(0.05)
            keys.append(timed(lambda letter=letter: QTest.keyClicks(view, letter)))
    report("  a key to its letter on the screen, saving included", keys)


def probe_rows(window, home, launched):
    from offscribe_app.gui.arrangement import FILTERS, ORDERS, Arrangement

    rows = window.sidebar.list
    until(lambda: len(rows.rows.jobs) == ROWS)
    rest(0)
    print(f"Launch to {ROWS:,} rows listed: {time.time() - launched:.2f} s")
    rest(2)
    bar = rows.verticalScrollBar()
    places = range(0, bar.maximum(), bar.maximum() // 300)
    report("  a frame of scrolling, every row new", [timed(lambda at=at: bar.setValue(at)) for at in places])
    wanted = [*map(Arrangement, ORDERS), *(Arrangement(only=only) for only in FILTERS), Arrangement()]
    report("  sorting or filtering it", [timed(lambda each=each: rows.rows.arrange(each)) for each in wanted])


def probe_film(window, home, launched):
    page = window.page
    track, timeline = page.track, page.subtitles.timeline
    window.resize(1366, 728)
    until(lambda: window.inventory.devices and page.player.has_picture)
    page.show_subtitles()
    until(lambda: track.editable and track.cues and len(page.bar.waveform.peaks) > 49 * FILM_SECONDS)
    rest(2)
    print(f"A film of {page.player.duration / 3600:.1f} hours with {len(track.cues):,} cues")
    watch("scrolling the list", scroll(page.subtitles.list.verticalScrollBar()))
    watch("scrolling the waveform", scroll(timeline.horizontalScrollBar()))
    watch("dragging edges, saving included", drag_edges(page))
    watch("typing, splitting, merging, nudging and undoing", edit_cues(window))
    timeline.zoom(0)
    watch("scrolling the waveform, zoomed out fully", scroll(timeline.horizontalScrollBar()))
    watch("shifting all", shift_all(window))


def watch(name, steps):
    """A step a frame."""
    pulse = Pulse()
    for _ in steps:
        rest(0.016)
    rest(0.3)
    pulse.report(f"  {name}")


def scroll(bar):
    for place in range(0, bar.maximum(), bar.maximum() // 150):
        yield bar.setValue(place)


def visit_cues(page):
    for row in range(0, len(page.track.cues), len(page.track.cues) // 12):
        page.subtitles.list.select([row])
        page.player.seek(page.track.cues[row].start)
        rest(0.2)
        yield row


def drag_edges(page):
    from PySide6.QtTest import QTest

    timeline = page.subtitles.timeline
    mouse = timeline.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for row in visit_cues(page):
        end = page.track.cues[row].end
        point = QPoint(round(timeline.x_of(end)) - 1, 50)
        yield QTest.mousePress(*mouse, point)
        for _ in range(10):
            point -= QPoint(4, 0)
            yield QTest.mouseMove(timeline.viewport(), point)
        yield QTest.mouseRelease(*mouse, point)
        assert page.track.cues[row].end < end


def edit_cues(window):
    from PySide6.QtTest import QTest

    page = window.page
    for row in visit_cues(page):
        window.commands.subtitles.edit_text.trigger()
        for letter in " Yes.":
            yield QTest.keyClicks(page.subtitles.editor.text, letter)
        yield page.subtitles.editor.finish()
        assert page.track.cues[row].text.endswith("Yes.")
        for action in ("split", "merge", "later"):
            yield getattr(window.commands.subtitles, action).trigger()
        yield window.commands.undo.trigger()


def shift_all(window):
    track, form = window.page.track, window.page.subtitles.panel.shift
    start = track.cues[-1].start
    form.seconds.setValue(1)
    yield form.confirm.click()
    until(lambda: track.cues[-1].start > start and not window.client.saver.unsaved)


def write_film(path):
    """Ten seconds of picture and speech, encoded once and repeated."""
    import av

    from tests import speech
    from tests.gui.driving import write_video

    picture = speech.np.zeros((360, 640, 3), speech.np.uint8)
    clip = write_video(path.with_stem("clip"), speech.talk()[: 10 * speech.RATE], lambda _: picture)
    with av.open(clip) as source, av.open(path, "w") as film:
        streams = [film.add_stream_from_template(stream) for stream in source.streams]
        packets = [
            (p, p.stream.index, p.pts, p.time_base)
            for p in source.demux()
            if p.size and 0 <= p.pts * p.time_base < 9.98
        ]
        for start in range(0, FILM_SECONDS, 10):
            for original, stream, pts, time_base in packets:
                packet = av.Packet(bytes(original))
                packet.stream, packet.time_base, packet.is_keyframe = streams[stream], time_base, original.is_keyframe
                packet.pts = packet.dts = pts + int(start / time_base)
                film.mux(packet)


def prepare(name, home):
    from offscribe_app.library import Library, Recipe
    from offscribe_recognizer.core.options import Options
    from offscribe_recognizer.transcript.parts import ModelIdentity
    from offscribe_recognizer.transcript.transcript import Transcript
    from tests import speech
    from tests.gui.texts import segments

    if name == "working":
        talk = speech.talk()
        speech.write(home / "in" / "1.flac", speech.np.resize(talk, MINUTES * 60 * speech.RATE))
        for number in range(2, 6):
            speech.write(home / "in" / f"{number}.flac", talk[: number * 5 * speech.RATE])
    if name == "drop":
        for folder in (home / "files", home / "folder"):
            folder.mkdir()
            for number in range(DROPPED):
                (folder / f"Interview {number}.mp3").touch()
    words, chance = " ".join(speech.SENTENCES).replace(".", "").split(), random.Random(0)
    long = [f" {' '.join(chance.choices(words, k=10))}." for _ in range(WORDS // 10)]
    # Each sentence is one cue: six words take 3 s, and after every fifth sentence comes a pause of 3 s.
    said = [f" {' '.join(chance.choices(words, k=6))}." for _ in range(CUES)]
    film = [part for first in range(0, CUES, 5) for part in (*said[first : first + 5], None)]
    texts = {"long": [long, long[:1]], "rows": [long[:1]] * ROWS, "film": [film]}.get(name, [])
    if name == "film":
        write_film(home / "Interview 0.mp4")
    with Library.open() as library:
        for number, sentences in enumerate(texts):
            parts = segments(sentences, doubtful=words[:3])
            made = Transcript(segments=parts, language="en", duration=parts[-1].end, model=ModelIdentity("tiny", ""))
            library.transcripts.add(str(number), home / f"Interview {number}.mp4", Recipe("tiny", Options()), made)


PROBES = {
    "start": probe_start,
    "drop": probe_drop,
    "working": probe_working,
    "long": probe_long,
    "rows": probe_rows,
    "film": probe_film,
}


def run_probe(name, launched):
    from offscribe_app.gui.application import Application

    application, errors = Application(), []

    def probe():
        window = next(widget for widget in application.topLevelWidgets() if widget.inherits("QMainWindow"))
        try:
            PROBES[name](window, Path(os.environ["OFFSCRIBE_HOME"]), launched)
        except Exception as error:
            print(f"{name} failed: {error!r}")
            errors.append(error)
        window.quit_anyway()

    QTimer.singleShot(0, probe)
    return application.run([]) or len(errors)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("probes", nargs="*", default=list(PROBES), metavar="PROBE")
    parser.add_argument("--model", default="base")
    parser.add_argument("--launched", type=float, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.launched:
        sys.exit(run_probe(arguments.probes[0], arguments.launched))

    from offscribe_app.library.settings import update_settings

    for name in arguments.probes:
        with tempfile.TemporaryDirectory() as home:
            os.environ["OFFSCRIBE_HOME"] = home
            update_settings(model=arguments.model, language="en")
            prepare(name, Path(home))
            subprocess.run([sys.executable, "-m", __spec__.name, name, "--launched", str(time.time())], check=True)


if __name__ == "__main__":
    main()
