"""A verdict as plain text, for a terminal and for nbval."""

from dataclasses import replace

from msw.checker.diagrams import Diagram, Look
from msw.checker.verdict import Example, Status, Verdict
from msw.common.language import say
from msw.engine.cells import Cell
from msw.running.functions import name_of

_MARKS = {
    Look.IN_RESULT: "[{}]",
    Look.MISSING: "({})",
    Look.EXTRA: "+{}+",
    Look.WRONG: "!{}!",
    Look.OPENED: "[{}]",
}


def of_verdict(verdict: Verdict) -> str:
    parts = [headline(verdict)]
    parts += [say("check.warning", text=warning) for warning in verdict.warnings]
    if verdict.example:
        parts += _of_example(verdict.example)
    for aside in verdict.asides:
        if not aside.is_only_an_extra:
            parts += [f"{aside.title}:", *_of_example(replace(aside.example, diagrams=[]))]
    if verdict.hints:
        parts.append(say("check.first_hint", hint=verdict.hints[0]))
    return "\n\n".join(parts)


def headline(verdict: Verdict) -> str:
    is_qualified = verdict.status is Status.PASSED and verdict.is_fragile
    key = "passed_where_it_finished" if is_qualified else verdict.status.value
    return say(f"check.{key}", name=name_of(verdict.fn))


def legend(example: Example) -> dict[Look, str]:
    """The meaning of each look that its diagrams use."""
    used = {look for diagram in example.diagrams for look in diagram.looks.values()}
    return {look: say(f"check.is_{look.value}") for look in Look if look in used}


def _of_example(example: Example) -> list[str]:
    parts = example.sentences + [_of_diagram(diagram) for diagram in example.diagrams]
    keys = [f"{_MARKS[look].format(' ')} {meaning}" for look, meaning in legend(example).items()]
    if keys:
        parts.append("   ".join(keys))
    return parts + [f"{quote.heading}:\n{quote.text}" for quote in example.quotes]


def too_large(diagram: Diagram) -> str:
    rows, cols = diagram.shape
    return say("teacher.too_large", rows=rows, cols=cols)


def _of_diagram(diagram: Diagram) -> str:
    if diagram.is_too_large:
        return f"{diagram.title}\n{too_large(diagram)}"
    width = max(map(len, diagram.texts.values()), default=1)
    title = diagram.title
    if diagram.start:
        title += f", {say('check.is_start')}: {diagram.start}"
    col_numbers = "".join(f"{col:>{width + 1}} " for col in diagram.cols)
    lines = [title, f"   {col_numbers}"]
    for row in diagram.rows:
        cells = "".join(_of_cell(diagram, (row, col), width) for col in diagram.cols)
        lines.append(f"{row:>2} {cells}")
    return "\n".join(line.rstrip() for line in lines)


def _of_cell(diagram: Diagram, cell: Cell, width: int) -> str:
    blank = "." if diagram.is_on_board(cell) else " "
    shown = diagram.texts.get(cell, blank).rjust(width)
    mark = _MARKS[diagram.looks[cell]] if cell in diagram.looks else " {} "
    return mark.format(shown)
