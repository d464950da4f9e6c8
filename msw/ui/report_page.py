"""A report as HTML. It uses only tables and inline styles, which an untrusted notebook keeps."""

from html import escape

from msw.engine.cells import inside
from msw.messages import say
from msw.teach.comparison import Panel
from msw.teach.exercise import Attempt
from msw.teach.report import Report

INK = "color:#161b22;"
CARDS = {
    "passed": ("#116b2d", "#e9f7ec"),
    "failed": ("#b3140b", "#fff6f4"),
    "todo": ("#0b4fd0", "#eef4ff"),
}
LOOKS = {
    "shut": "background-color:#b4c2d6;border:1px solid #7b8798;",
    "open": "background-color:#ffffff;border:1px solid #7b8798;",
    "missing": "background-color:#ffe9a3;border:3px dashed #7d3f00;",
    "extra": "background-color:#ffd9d2;border:3px solid #b3140b;border-radius:50%;",
    "wrong": "background-color:#ffd9d2;border:5px double #b3140b;",
    "off": "border:1px solid transparent;",
}
LOOKS["known"] = LOOKS["open"]
CODE = f"{INK}background-color:#ffffff;padding:6px;margin:2px 0;white-space:pre-wrap"
TILE = f"{INK}display:inline-block;font-weight:bold;text-align:center;vertical-align:middle;"
START = "color:#ffffff;background-color:#161b22;border-radius:50%;padding:0 0.3em"
MINE = "\N{HEAVY EIGHT POINTED RECTILINEAR BLACK STAR}"  # no emoji: ordinary fonts have it
BARE = "padding:1px;border:0;max-width:none;text-align:center;vertical-align:middle;" + INK


def page(report: Report) -> str:
    """Hints are nested <details>, so they open one at a time with no kernel."""
    edge, paper = CARDS[report.status]
    parts = [f'<b style="font-size:1.15em;color:{edge}">{escape(report._title())}</b>']
    parts += [_paragraph(say("check.warning", text=text)) for text in report.warnings]
    if report._failure:
        parts.append(_failure(report, report._failure, paper))
    if report._ordinary:
        parts.append(_fold(say("check.ordinary"), _failure(report, report._ordinary, paper)))
    hints = ""
    for number, hint in reversed(list(enumerate(report.hints, 1))):
        hints = _fold(
            say("check.hint", number=number, total=len(report.hints)), _paragraph(hint) + hints
        )
    card = f"{INK}background-color:{paper};border-left:6px solid {edge};padding:8px 12px"
    return f'<div class="msw-report" style="{card};font-size:15px">{"".join(parts)}{hints}</div>'


def _paragraph(text: str) -> str:
    return f'<div style="margin:6px 0">{escape(text)}</div>'


def _fold(summary: str, inner: str) -> str:
    title = f'<summary style="cursor:pointer;font-weight:bold">{escape(summary)}</summary>'
    return f'<details style="margin-top:6px">{title}{inner}</details>'


def _failure(report: Report, attempt: Attempt, paper: str) -> str:
    panels = report._panels(attempt)
    parts = [*map(_paragraph, report._sentences(attempt)), *(_board(p, paper) for p in panels)]
    used = {look for panel in panels for look in panel.looks.values()}
    keys = [(_tile("", look, 20), say(f"check.is_{look}")) for look in LOOKS if look in used]
    if any(panel.start for panel in panels):
        keys.append((_tile("0", "open", 20, start=True), say("check.is_start")))
    parts.append(f"<div>{' &nbsp; '.join(f'{tile} {escape(word)}' for tile, word in keys)}</div>")
    for heading, text in report._blocks(attempt):
        parts.append(f'<div style="margin-top:6px">{escape(heading)}:</div>')
        parts.append(f'<pre style="{CODE}">{escape(text)}</pre>')
    return "".join(parts)


def _tile(text: str, look: str, size: int, *, start: bool = False) -> str:
    side = size - 2 * {"missing": 3, "extra": 3, "wrong": 5}.get(look, 1)
    box = f"width:{side}px;height:{side}px;line-height:{side}px;font-size:{size // 2}px;"
    content = escape(text).replace("*", MINE)
    if start:
        content = f'<span style="{START}">{content or "&nbsp;"}</span>'
    return f'<span style="{TILE}{box}{LOOKS[look]}">{content}</span>'


def _board(panel: Panel, paper: str) -> str:
    rows, cols = panel.axes()
    size = max(14, min(38, 220 // max(len(rows), len(cols))))
    lines = [["", *map(str, cols)]]
    for row in rows:
        line = [str(row)]
        for cell in ((row, col) for col in cols):
            look = panel.looks.get(cell, "shut" if inside(cell, panel.shape) else "off")
            line.append(_tile(panel.texts.get(cell, ""), look, size, start=cell == panel.start))
        lines.append(line)
    cells = ("".join(f'<td style="{BARE}">{item}</td>' for item in line) for line in lines)
    table = "".join(f'<tr style="background-color:{paper}">{line}</tr>' for line in cells)
    return (
        '<div style="display:inline-block;vertical-align:top;margin:0 12px 6px 0">'
        f'<b>{escape(panel.title)}</b><table style="margin:0;font-size:12px">{table}</table></div>'
    )
