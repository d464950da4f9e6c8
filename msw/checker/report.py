"""Report: what `msw.check` returns. It shows a verdict as HTML, or as text for a terminal."""

from dataclasses import replace
from typing import Any

from msw.checker.check import Status, Verdict
from msw.checker.diagrams import Diagram, Look
from msw.checker.explanation import Counterexample, Explanation, explanation_of
from msw.common import assets
from msw.common.language import say
from msw.engine.cells import Cell


class Report:
    """The verdict of `msw.check`. It draws itself when it ends a notebook cell."""

    def __init__(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.status = verdict.status.value
        self.passed = verdict.status is Status.PASSED
        self.case = verdict.case
        self.mistake = verdict.mistake_name

    @property
    def warnings(self) -> list[str]:
        return [str(warning) for warning in self._verdict.warnings]

    @property
    def hints(self) -> list[str]:
        return explanation_of(self._verdict).hints

    def require(self) -> None:
        """Raise AssertionError unless the check passed: for autograders."""
        if not self.passed:
            raise AssertionError(repr(self))

    def __repr__(self) -> str:
        return _as_text(explanation_of(self._verdict))

    def _repr_html_(self) -> str:
        return as_html(explanation_of(self._verdict))

    def _repr_mimebundle_(self, **_: object) -> Any:
        page = self._repr_html_()
        bundle = {"text/plain": repr(self), "text/html": page}
        if self.passed:
            return bundle
        # These load the widget libraries, which are slow, and of no use to a script.
        from msw.checker.view import ReportView
        from msw.common.showing import Showing

        view = ReportView(self._verdict, page, self.hints)
        return Showing(self, view.box).bundle(bundle)


def as_html(explanation: Explanation) -> str:
    return assets.page(
        "checker/report.jinja", explanation=explanation, legend_of=_legend, too_large=_too_large
    )


# ---- As plain text ----


_MARKS = {
    Look.IN_RESULT: "[{}]",
    Look.MISSING: "({})",
    Look.EXTRA: "+{}+",
    Look.WRONG: "!{}!",
    Look.OPENED: "[{}]",
}


def _as_text(explanation: Explanation) -> str:
    parts = [explanation.headline]
    parts += [say("check.warning", text=warning) for warning in explanation.warnings]
    if explanation.example:
        parts += _of_example(explanation.example)
    for aside in explanation.asides:
        if not aside.is_only_an_extra:
            parts += [f"{aside.title}:", *_of_example(replace(aside.example, diagrams=[]))]
    if explanation.hints:
        parts.append(say("check.first_hint", hint=explanation.hints[0]))
    return "\n\n".join(parts)


def _legend(example: Counterexample) -> dict[Look, str]:
    """The meaning of each look that its diagrams use."""
    used = {look for diagram in example.diagrams for look in diagram.looks.values()}
    return {look: say(f"check.is_{look.value}") for look in Look if look in used}


def _of_example(example: Counterexample) -> list[str]:
    parts = example.sentences + [_of_diagram(diagram) for diagram in example.diagrams]
    keys = [f"{_MARKS[look].format(' ')} {meaning}" for look, meaning in _legend(example).items()]
    if keys:
        parts.append("   ".join(keys))
    return parts + [f"{quote.heading}:\n{quote.text}" for quote in example.quotes]


def _too_large(diagram: Diagram) -> str:
    rows, cols = diagram.shape
    return say("check.too_large", rows=rows, cols=cols)


def _of_diagram(diagram: Diagram) -> str:
    if diagram.is_too_large:
        return f"{diagram.title}\n{_too_large(diagram)}"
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
