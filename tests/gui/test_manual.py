import re
from pathlib import Path

from markdown_it import MarkdownIt
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QDesktopServices

from offscribe_app.gui.dialogs.manual import ManualDialog, anchor_of, manual_folder
from tests.gui.driving import click, dialog, press

DOCS = manual_folder()
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))]


def read(page):
    """The anchors of its headings, and its inline parts."""
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))
    headings = [blocks[place + 1].content for place, block in enumerate(blocks) if block.type == "heading_open"]
    return {anchor_of(heading) for heading in headings}, [part for block in blocks for part in block.children or ()]


def test_links_and_pictures_resolve_and_the_contents_reach_every_page():
    pages, linked = {page: read(page) for page in PAGES}, {}
    for page, (_, parts) in pages.items():
        for link in filter(None, (part.attrs.get("href") or part.attrs.get("src") for part in parts)):
            if not link.startswith("https://"):
                name, _, anchor = link.partition("#")
                target = (page.parent / name).resolve() if name else page
                assert target.is_file() and (not anchor or anchor in pages[target][0]), (page.name, link)
                assert target.is_relative_to(DOCS) or page == PAGES[0], "only docs/ ships with the program"
                linked.setdefault(page, set()).add(target)
    assert set(PAGES[1:]) - linked[DOCS / "README.md"] == {DOCS / "README.md"}
    assert set((DOCS / "images").iterdir()) <= set().union(*linked.values())


def test_the_pages_name_only_menu_items_that_exist(launch):
    def items(menu):
        return {action.iconText().rstrip("…"): action.menu() for action in menu.actions()}

    menus = items(launch().menuBar())
    named = re.findall(
        r"\*\*(\w+) > ([^*>]+?)(?:\*\*| >)", " ".join(" ".join(p.read_text("utf-8").split()) for p in PAGES)
    )
    assert len(named) > 15
    assert not [(menu, item) for menu, item in named if menu in menus and item not in items(menus[menu])]


def test_f1_opens_the_guides_with_their_links_and_pictures(launch, monkeypatch):
    press(window := launch(), "F1")
    shown = dialog(window)
    view = shown.view
    assert "Transcribe an interview" in view.toPlainText() and not shown.isModal()
    view.anchorClicked.emit(QUrl("guides/interview.md"))
    assert Path(view.source().toLocalFile()) == DOCS / "guides/interview.md"
    picture = view.document().resource(view.document().ResourceType.ImageResource, QUrl("../images/interview.png"))
    assert 500 < picture.width() <= view.viewport().width() and not view.horizontalScrollBar().maximum()

    view.anchorClicked.emit(QUrl("../models.md#downloads"))
    assert view.cursorForPosition(QPoint(40, 15)).block().text() == "Downloads"
    monkeypatch.setattr(QDesktopServices, "openUrl", (opened := []).append)
    view.anchorClicked.emit(QUrl("https://example.org/"))
    assert opened == [QUrl("https://example.org/")] and view.toPlainText().startswith("Models")
    click(shown, "Back")
    assert view.toPlainText().startswith("Transcribe an interview")
    click(shown, "Contents")
    assert view.toPlainText().startswith("The Offscribe manual")
    press(window, "F1")
    assert window.findChildren(ManualDialog) == [shown]
