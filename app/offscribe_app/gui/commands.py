"""Everything that the user can ask for, with its words and keys. The part that does it connects to it."""

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QAbstractScrollArea, QMenu, QMenuBar

Key = QKeySequence.StandardKey


class _Actions(QObject):
    def _make(self, text: str, *keys: str | Key, checkable: bool = False) -> QAction:
        action = QAction(text, self, checkable=checkable)
        action.setMenuRole(QAction.MenuRole.NoRole)
        bindings = [QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys]
        action.setShortcuts(list(dict.fromkeys(sequence for some in bindings for sequence in some)))
        return action


class SubtitleCommands(_Actions):
    """Enabled only in the subtitle view, so they can have the keys of their counterparts in the text."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.play_cue = self._make(self.tr("&Play the subtitle"), "Ctrl+Return")
        self.edit_text = self._make(self.tr("&Edit the text"), "Return")
        self.edit_times = self._make(self.tr("Type the &times"), "Ctrl+T")
        self.italics = self._make(self.tr("It&alics"), "Ctrl+I")
        self.top = self._make(self.tr("Move to the top or the &bottom"), "Ctrl+U")
        self.release = self._make(self.tr("Let the st&yle decide again"))
        self.split = self._make(self.tr("&Split"), "Ctrl+K")
        self.merge = self._make(self.tr("&Merge with the next"), "Ctrl+J")
        self.insert = self._make(self.tr("I&nsert a subtitle"), "Ctrl+N", "Ins")
        self.delete = self._make(self.tr("&Delete"), "Del", "Backspace")
        self.set_start = self._make(self.tr("Start at the playhead (&in)"), "I")
        self.set_end = self._make(self.tr("End at the playhead (&out)"), "O")
        self.earlier = self._make(self.tr("One frame &earlier"), "Alt+Left")
        self.later = self._make(self.tr("One frame &later"), "Alt+Right")
        self.start_earlier = self._make(self.tr("&Start one frame earlier"), "Ctrl+Left")
        self.start_later = self._make(self.tr("S&tart one frame later"), "Ctrl+Right")
        self.end_earlier = self._make(self.tr("E&nd one frame earlier"), "Shift+Left")
        self.end_later = self._make(self.tr("En&d one frame later"), "Shift+Right")
        self.frame_back = self._make(self.tr("Playhead one frame &back"), "Left")
        self.frame_forward = self._make(self.tr("Playhead one frame &forward"), "Right")
        self.next_problem = self._make(self.tr("Ne&xt problem"), "F8")
        self.previous_problem = self._make(self.tr("Pre&vious problem"), "Shift+F8")
        self.style = self._make(self.tr("Sty&le"), "F7")
        self.shift = self._make(self.tr("S&hift all times"), "Ctrl+Shift+H")
        self.stretch = self._make(self.tr("St&retch between two points"), "Ctrl+Shift+J")
        self.snap = self._make(self.tr("Snap to &words and frames"), checkable=True)
        self.zoom_in = self._make(self.tr("&Zoom in"), "+", "=")
        self.zoom_out = self._make(self.tr("Zoom o&ut"), "-")
        self.full_screen = self._make(self.tr("Preview &full screen"), "F11")
        for action in self.for_list():
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

    def for_list(self) -> list[QAction]:
        """Their keys have other uses wherever something is typed."""
        single = [self.edit_text, self.delete, self.set_start, self.set_end, self.zoom_in, self.zoom_out]
        return single + [action for group in self._nudges() for action in group]

    def for_cues(self) -> list[list[QAction]]:
        text = [self.edit_text, self.italics, self.top]
        times = [self.set_start, self.set_end, self.edit_times, self.release]
        return [[self.play_cue], text, [self.split, self.merge, self.insert, self.delete], times]

    def fill_menu(self, menu: QMenu) -> None:
        fill(menu, *self.for_cues())
        fill(menu.addMenu(self.tr("Nud&ge")), *self._nudges())
        fill(menu, [self.next_problem, self.previous_problem], [self.style, self.shift, self.stretch])
        fill(menu, [self.snap, self.zoom_in, self.zoom_out, self.full_screen])

    def _nudges(self) -> list[list[QAction]]:
        edges = [self.start_earlier, self.start_later, self.end_earlier, self.end_later]
        return [[self.earlier, self.later], edges, [self.frame_back, self.frame_forward]]


class Commands(_Actions):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.open = self._make(self.tr("&Open recordings or subtitles…"), Key.Open)
        self.open_folder = self._make(self.tr("Open a &folder…"), "Ctrl+Shift+O")
        self.align = self._make(self.tr("I &have the text…"), "Ctrl+Shift+A")
        self.record = self._make(self.tr("&Record"), "Ctrl+R")
        self.sample = self._make(self.tr("&Try the sample"))
        self.export = self._make(self.tr("&Export…"), "Ctrl+E", Key.Save)
        self.models = self._make(self.tr("&Models…"))
        self.recommend = self._make(self.tr("Which mo&del suits me?"))
        self.vocabulary = self._make(self.tr("&Vocabulary…"))
        self.settings = self._make(self.tr("&Settings…"), "Ctrl+,")
        self.tune = self._make(self.tr("Find the &fastest set-up…"))
        self.doctor = self._make(self.tr("&Check this computer…"))
        self.inspect = self._make(self.tr("&Inspect the model…"))
        self.quit = self._make(self.tr("&Quit"), "Ctrl+Q")
        self.manual = self._make(self.tr("&Guides"), "F1")
        self.shortcuts = self._make(self.tr("&Keyboard shortcuts"), "Shift+F1")
        self.show_log = self._make(self.tr("Show the &log file"))
        self.about = self._make(self.tr("&About Offscribe"))
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

        self.undo = self._make(self.tr("&Undo"), Key.Undo)
        self.redo = self._make(self.tr("&Redo"), Key.Redo, "Ctrl+Y")
        self.versions = self._make(self.tr("Ear&lier versions…"), "Ctrl+Shift+V")
        self.cut = self._make(self.tr("Cu&t"), Key.Cut)
        self.copy = self._make(self.tr("&Copy"), Key.Copy)
        self.paste = self._make(self.tr("&Paste"), Key.Paste)
        self.copy_all = self._make(self.tr("Copy the &whole transcript"), "Ctrl+Shift+C")
        self.find = self._make(self.tr("&Find…"), "Ctrl+F")
        self.find_next = self._make(self.tr("Find &next"), "F3", "Ctrl+G")
        self.find_previous = self._make(self.tr("Find pre&vious"), "Shift+F3", "Ctrl+Shift+G")
        self.replace = self._make(self.tr("R&eplace…"), "Ctrl+H")
        self.search = self._make(self.tr("Search &all transcripts"), "Ctrl+Shift+F")
        self.next_doubt = self._make(self.tr("Next &doubtful word"), "F8")
        self.previous_doubt = self._make(self.tr("Previous d&oubtful word"), "Shift+F8")
        self.confirm_word = self._make(self.tr("This word is ri&ght"), "Ctrl+F8")
        self.play_doubts = self._make(self.tr("Play each &doubtful word"), checkable=True)
        self.remove_fillers = self._make(self.tr("Take out “u&h” and “um”"))
        self.split = self._make(self.tr("&Split the segment here"), "Ctrl+K")
        self.join = self._make(self.tr("&Join with the next segment"), "Ctrl+J")
        self.times = self._make(self.tr("Adjust the t&imes"), "Ctrl+T")

        self.correct_everywhere = self._make(self.tr("Correct that na&me everywhere"), "Ctrl+D")
        self.learn_name = self._make(self.tr("Add that name to the voca&bulary"), "Ctrl+Shift+D")
        self.passage_again = self._make(self.tr("Transcribe the passa&ge again…"), "Ctrl+Shift+K")
        self.next_misspelling = self._make(self.tr("Ne&xt misspelling"), "F7")

        self.highlight = self._make(self.tr("&Highlight or bookmark"), "Ctrl+B")
        self.add_note = self._make(self.tr("Add a &note…"), "Ctrl+M")
        self.go_to_notes = self._make(self.tr("&Go to the notes"), "Ctrl+4")
        self.copy_quote = self._make(self.tr("Copy as a &quote"), "Ctrl+Shift+B")
        self.save_clip = self._make(self.tr("S&ave the sound as a clip…"))
        self.export_quotes = self._make(self.tr("&Export the quotes…"))

        self.label_speakers = self._make(self.tr("&Label the speakers…"), "Ctrl+Shift+S")
        self.name_speakers = self._make(self.tr("Nam&e the speakers…"), "F2")
        self.said_by = self._make(self.tr("This is said &by"))
        self.merge_speaker = self._make(self.tr("&Merge this speaker into"))
        give = self.tr("Speaker &{0}")
        self.give_to = [self._make(give.format(place), f"Alt+{place}") for place in range(1, 10)]
        self.remove_speakers = self._make(self.tr("&Remove the labels"))

        self.play = self._make(self.tr("&Play"), "F5", "Ctrl+Space", "Media Play", "Toggle Media Play/Pause")
        self.play_here = self._make(self.tr("Play fro&m the cursor"), "Ctrl+Return")
        self.skip_back = self._make(self.tr("&Back 5 seconds"), "F4")
        self.skip_forward = self._make(self.tr("&Forward 5 seconds"), "F6")
        self.slower = self._make(self.tr("&Slower"), "Shift+F4", "Ctrl+[")
        self.faster = self._make(self.tr("F&aster"), "Shift+F6", "Ctrl+]")
        self.loop = self._make(self.tr("&Loop the selection"), "F9", checkable=True)
        self.louder = self._make(self.tr("L&ouder"), "Alt+PgUp")
        self.quieter = self._make(self.tr("&Quieter"), "Alt+PgDown")
        self.rewinds = self._make(self.tr("&Rewind a little after a pause"), checkable=True)
        self.typing_pauses = self._make(self.tr("Wait while I &type"), checkable=True)
        self.keys_everywhere = self._make(self.tr("Keys and pedals work in &every program"), checkable=True)
        self.click_plays = self._make(self.tr("Clicking a &word plays it"), checkable=True)

        self.pause_queue = self._make(self.tr("Pause the &queue"), "Ctrl+Shift+P")
        self.pause = self._make(self.tr("&Pause"))
        self.resume = self._make(self.tr("Re&sume"))
        self.cancel = self._make(self.tr("&Cancel"), "Ctrl+.")
        self.retry = self._make(self.tr("&Retry"), "Ctrl+Shift+R")
        self.again = self._make(self.tr("Transcribe &again…"), "Ctrl+Shift+T")
        self.move_first = self._make(self.tr("Transcribe &next"), "Alt+Home")
        self.move_up = self._make(self.tr("Move &up"), "Alt+Up")
        self.move_down = self._make(self.tr("Move &down"), "Alt+Down")
        self.rename = self._make(self.tr("Rena&me…"), "Shift+F2")
        self.project = self._make(self.tr("Put into a pro&ject…"), "Ctrl+Shift+M")
        self.reveal = self._make(self.tr("Show in &folder"), "Ctrl+Shift+E")
        self.locate = self._make(self.tr("&Locate the recording…"))
        self.remove = self._make(self.tr("Remo&ve…"), "Del")
        self.remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # only in the list of recordings

        self.segments = self._make(self.tr("One &segment a line"), "Ctrl+L", checkable=True)
        self.mark_doubts = self._make(self.tr("Mark &doubtful words"), checkable=True)
        self.mark_misspellings = self._make(self.tr("Check the s&pelling"), checkable=True)
        self.larger = self._make(self.tr("&Larger text"), Key.ZoomIn, "Ctrl+=")
        self.smaller = self._make(self.tr("S&maller text"), Key.ZoomOut)
        self.normal_size = self._make(self.tr("&Normal text size"), "Ctrl+0")
        self.go_to_list = self._make(self.tr("Go to the &recordings"), "Ctrl+1")
        self.go_to_text = self._make(self.tr("Go to the &transcript"), "Ctrl+2")
        self.go_to_subtitles = self._make(self.tr("Go to the s&ubtitles"), "Ctrl+3")
        self.themes = QActionGroup(self)
        names = {"system": self.tr("Like the &system"), "light": self.tr("&Light"), "dark": self.tr("&Dark")}
        for name, text in names.items():
            self.themes.addAction(self._make(text, checkable=True)).setData(name)

        self.pause_recording = self._make(self.tr("Pa&use recording"), "Ctrl+P")
        self.recording_options = self._make(self.tr("Recording o&ptions…"))
        self.captions = self._make(self.tr("&Show above other windows"), "Ctrl+Shift+L", checkable=True)
        self.larger_captions = self._make(self.tr("&Larger captions"))
        self.smaller_captions = self._make(self.tr("S&maller captions"))
        self.caption_contrast = self._make(self.tr("Change the &contrast"))
        self.dictate = self._make(self.tr("&Dictate into any program"), checkable=True)
        self.dictation_options = self._make(self.tr("Dictation &options…"))
        self.recent_dictations = self._make(self.tr("&Recent dictations…"))
        self.subtitles = SubtitleCommands(self)

    def fill_menu_bar(self, bar: QMenuBar) -> None:
        file, edit = bar.addMenu(self.tr("&File")), bar.addMenu(self.tr("&Edit"))
        notes, speakers = bar.addMenu(self.tr("&Notes")), bar.addMenu(self.tr("&Speakers"))
        self.subtitles.fill_menu(bar.addMenu(self.tr("S&ubtitles")))
        playback, queue = bar.addMenu(self.tr("&Playback")), bar.addMenu(self.tr("&Queue"))
        view, help_ = bar.addMenu(self.tr("&View")), bar.addMenu(self.tr("&Help"))
        fill(file, [self.open, self.open_folder, self.align, self.sample])
        fill(file, [self.record, self.pause_recording, self.recording_options])
        fill(file.addMenu(self.tr("D&ictation")), [self.dictate, self.dictation_options, self.recent_dictations])
        fill(file, [self.export])
        fill(file, [self.models, self.recommend, self.vocabulary, self.settings], [self.quit])
        fill(edit, [self.undo, self.redo, self.versions], [self.cut, self.copy, self.paste, self.copy_all])
        fill(edit, [self.find, self.find_next, self.find_previous, self.replace, self.search])
        fill(edit, [self.split, self.join, self.times])
        fill(edit, [self.passage_again, self.remove_fillers])
        checking = edit.addMenu(self.tr("Check the wor&ds"))
        fill(checking, [self.next_doubt, self.previous_doubt, self.confirm_word, self.next_misspelling])
        fill(checking, [self.correct_everywhere, self.learn_name])
        fill(notes, [self.highlight, self.add_note, self.go_to_notes])
        fill(notes, [self.copy_quote, self.save_clip, self.export_quotes])
        fill(speakers, [self.label_speakers], [self.name_speakers, self.said_by, self.merge_speaker])
        speakers.addMenu(self.tr("&Give the selection to")).addActions(self.give_to)
        fill(speakers, [self.remove_speakers])
        fill(playback, [self.play, self.play_here, self.loop, self.skip_back, self.skip_forward])
        fill(playback, [self.slower, self.faster, self.louder, self.quieter])
        fill(playback, [self.click_plays, self.play_doubts, self.rewinds, self.typing_pauses, self.keys_everywhere])
        fill(queue, [self.pause_queue], *self.for_rows())
        fill(view, [self.segments, self.mark_doubts, self.mark_misspellings])
        fill(view, [self.larger, self.smaller, self.normal_size])
        fill(view, [self.go_to_list, self.go_to_text, self.go_to_subtitles])
        view.addSeparator()
        sizes = [self.larger_captions, self.smaller_captions, self.caption_contrast]
        fill(view.addMenu(self.tr("Live &captions")), [self.captions], sizes)
        view.addMenu(self.tr("&Appearance")).addActions(self.themes.actions())
        fill(help_, [self.manual, self.shortcuts])
        fill(help_, [self.tune, self.doctor, self.inspect, self.show_log], [self.about])

    def for_rows(self) -> list[list[QAction]]:
        moves = [self.move_first, self.move_up, self.move_down]
        states = [self.pause, self.resume, self.cancel, self.retry, self.again]
        return [states, moves, [self.rename, self.project], [self.reveal, self.locate], [self.remove]]


def popup(view: QAbstractScrollArea, point: QPoint, *groups: list[QAction]) -> None:
    """Shows a context menu at a point of the view's content."""
    menu = fill(QMenu(view), *groups)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.close() if menu.isEmpty() else menu.popup(view.viewport().mapToGlobal(point))


def fill(menu: QMenu, *groups: list[QAction]) -> QMenu:
    for group in filter(None, groups):
        if not menu.isEmpty():
            menu.addSeparator()
        menu.addActions(group)
    return menu
