"""One web page that plays the recording from the word that is clicked. It loads nothing but the recording."""

from html import escape
from itertools import count

from offscribe_recognizer.transcript.blocks import Block, heading_of, link_to, make_blocks
from offscribe_recognizer.transcript.document_style import Chapter, Document

_PAGE = """<!DOCTYPE html>
<html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>%s</title>
<style>
body { font: 18px/1.6 system-ui, sans-serif; max-width: 46em; margin: 0 auto; padding: 0 1em 4em 3em; }
h1 { margin-bottom: 0; }
nav { position: sticky; top: 0; padding: 0.6em 0; background: Canvas; }
audio { width: 100%%; }
small, .mark, .number { color: GrayText; }
.number { position: absolute; margin-inline-start: -2.5em; user-select: none; }
[data-start] { cursor: pointer; border-radius: 3px; }
[data-start]:hover, .spoken { background: rgba(20, 160, 145, 0.3); }
@media print { nav { display: none; } }
</style>
%s<script>
for (const section of document.querySelectorAll("section")) {
  const player = section.querySelector("audio"), chooser = section.querySelector("label");
  const words = [...section.querySelectorAll("span[data-start]:not(.mark)")];
  let spoken;
  chooser.hidden = Boolean(player.src) && !player.error;
  player.onerror = () => { chooser.hidden = false; };
  chooser.onchange = (event) => { player.src = URL.createObjectURL(event.target.files[0]); };
  section.onclick = (event) => {
    const start = event.target.dataset.start;
    if (start === undefined || String(getSelection())) return;
    for (const other of document.querySelectorAll("audio")) if (other !== player) other.pause();
    player.currentTime = Number(start);
    player.play();
  };
  player.ontimeupdate = () => {
    spoken?.classList.remove("spoken");
    spoken = words.findLast((word) => Number(word.dataset.start) <= player.currentTime + 0.01);
    spoken?.classList.add("spoken");
  };
}
</script>
</html>
"""
_CHOOSER = '<label>%s <input type="file" accept="audio/*,video/*"></label>'


def write_html(document: Document) -> bytes:
    sections = "".join(_section(chapter, document) for chapter in document.chapters)
    return (_PAGE % (escape(heading_of(document.chapters[0])[0]), sections)).encode()


def _section(chapter: Chapter, document: Document) -> str:
    title, facts = map(escape, heading_of(chapter))
    heading = f'<h1 dir="auto">{title}</h1>\n<small>{facts}</small>\n' * document.has_headings
    source = f' src="{escape(link_to(chapter.recording, document.folder))}"' if chapter.recording else ""
    chooser = _CHOOSER % escape(chapter.phrases.choose_recording)
    player = f'<nav><audio controls preload="metadata"{source}></audio>{chooser}</nav>\n'
    numbers = (f'<span class="number">{number}</span>' * document.style.line_numbers for number in count(1))
    blocks = make_blocks(chapter, document.style)
    paragraphs = "".join(f'<p dir="auto">{next(numbers)}{_paragraph(block)}</p>\n' for block in blocks)
    return f"<section>\n{heading}{player}{paragraphs}</section>\n"


def _paragraph(block: Block) -> str:
    stamp = f"{_span(block.stamp, block.start, is_mark=True)} " if block.stamp else ""
    speaker = f"<b><bdi>{escape(block.speaker)}</bdi>:</b> " if block.speaker else ""
    words = "".join(_span(*piece) for piece in block.pieces)
    return stamp + speaker + (f"<i>{words}</i>" if block.is_note else words)


def _span(text: str, start: float, is_mark: bool) -> str:
    kind = ' class="mark"' * is_mark
    return f'{" " * text.startswith(" ")}<span{kind} data-start="{start:.2f}">{escape(text.lstrip(" "))}</span>'
