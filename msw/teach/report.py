"""Report: what a check found. This file writes it as text; ui/ draws it."""

import inspect
from collections import deque
from collections.abc import Iterable
from typing import Any

from msw.engine.cells import inside
from msw.messages import say, topic
from msw.teach.comparison import Panel, panels, sentence
from msw.teach.exercise import Attempt, Exercise
from msw.teach.functions import Function, name_of, used_globals
from msw.teach.mistakes import Detective

MARKS = {"open": "[{}]", "missing": "({})", "extra": "+{}+", "wrong": "!{}!", "known": "[{}]"}
PRINTED_LINES = 12
ORDINARY = 16  # a board with fewer cells may be too bare to make the point
DATA = (int, tuple, list, set, dict, deque)


class Report:
    """The verdict of `msw.check`. It draws itself when it ends a notebook cell."""

    def __init__(
        self,
        exercise: Exercise,
        fn: Function,
        status: str,
        failure: Attempt | None = None,
        warnings: Iterable[str] = (),
    ) -> None:
        self._exercise, self._fn, self._failure = exercise, fn, failure
        self.status, self.passed, self.warnings = status, status == "passed", list(warnings)
        self.case = self.mistake = self._helper = self._ordinary = None
        self.hints: list[str] = []
        if failure and status == "failed":
            detective = Detective(exercise, fn, failure)
            self.case, self.mistake = failure.case, detective.mistake()
            alike = (a for a in detective.attempts if a.fault == failure.fault)
            ordinary = next((a for a in alike if a.case.size >= ORDINARY), failure)
            self._helper = detective.helper
            self._ordinary = None if ordinary is failure else ordinary
            self.hints = self._hints(failure) + exercise._hints

    def _hints(self, failure: Attempt) -> list[str]:
        if self.mistake:
            wanted = f"{name_of(self._fn)}({', '.join(self._exercise._parameters)})"
            blame = [say("check.helper_hint", helper=self._helper)] if self._helper else []
            return blame + [hint.format(wanted=wanted) for hint in topic("mistakes")[self.mistake]]
        hints = [say("check.hint_line" if failure.run.place else "check.hint_hand")]
        known = used_globals(self._fn).items()  # a lesson's own `row` or `opened`, for example
        if strays := [n for n, v in known if isinstance(v, DATA) and not n.isupper()]:
            hints.append(say("check.hint_globals", names=", ".join(strays)))
        nudge = self._exercise._is_ours and topic("nudges").get(self._exercise.name)
        return [*hints, nudge or say("check.hint_watch")]

    def require(self) -> None:
        """Raise AssertionError unless the check passed: for autograders."""
        if not self.passed:
            raise AssertionError(repr(self))

    def _heading(self) -> list[str]:
        warnings = (say("check.warning", text=text) for text in self.warnings)
        return [say(f"check.{self.status}", name=name_of(self._fn)), *warnings]

    def _parts(self, attempt: Attempt) -> tuple[list[str], list[Panel], dict[str, str]]:
        """A failure's sentences, its boards, and its code and output under their headings."""
        returns, run, prints = self._exercise._returns, attempt.run, attempt.fault == "prints"
        sentences = [say("check.helper", helper=self._helper)] if self._helper else []
        sentences.append(sentence(attempt, returns) if self.case else say("check.gap"))
        if self.mistake == "wrong-parameters":
            given, wanted = inspect.signature(self._fn).parameters, self._exercise._parameters
            sentences = [say("check.parameters", given=", ".join(given), wanted=", ".join(wanted))]
        blocks = {"where": run.line(), "typed": "  ".join(f'"{x}"' for x in attempt.case.typed)}
        if prints or (returns == "text" and attempt.got):
            blocks |= {"expected": attempt.expected, "got": attempt.got if prints else run.value}
        lines = [line[:100] for line in run.printed.rstrip().splitlines() if not prints]
        lines[PRINTED_LINES:] = ["..."] * (len(lines) > PRINTED_LINES)
        blocks["printed"] = "\n".join(lines)
        blocks["call"] = attempt.case.call(name_of(self._fn)) if self.case else ""
        headed = {say(f"check.{key}"): text for key, text in blocks.items() if text}
        return sentences, panels(attempt, returns) if self.case else [], headed

    def __repr__(self) -> str:
        sentences, boards, blocks = self._parts(self._failure) if self._failure else ([], [], {})
        looks = {look for panel in boards for look in panel.looks.values()}
        legend = [f"{MARKS[k].format(' ')} {say(f'check.is_{k}')}" for k in MARKS if k in looks]
        parts = [*self._heading(), *sentences, *map(_as_text, boards), "   ".join(legend)]
        parts += [f"{heading}:\n{text}" for heading, text in blocks.items()]
        parts += [say("check.first_hint", hint=hint) for hint in self.hints[:1]]
        return "\n\n".join(filter(None, parts))

    def _repr_html_(self) -> str:
        from msw.ui.assets import page

        return page("report", report=self, inside=inside)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        bundle = {"text/plain": repr(self), "text/html": self._repr_html_()}
        if self.passed:
            return bundle
        from msw.ui.report_view import widget_bundle

        return widget_bundle(self, bundle["text/html"]) | bundle


def _as_text(panel: Panel) -> str:
    rows, cols = panel.axes()
    width = max([1, *map(len, panel.texts.values())])
    start = f", {say('check.is_start')}: {panel.start}" if panel.start else ""
    lines = [f"{panel.title}{start}", "   " + "".join(f"{col:>{width + 1}} " for col in cols)]
    for row in rows:
        lines.append(f"{row:>2} ")
        for cell in ((row, col) for col in cols):
            text = panel.texts.get(cell) or ("." if inside(cell, panel.shape) else " ")
            lines[-1] += MARKS.get(panel.looks.get(cell, ""), " {} ").format(text.rjust(width))
    return "\n".join(line.rstrip() for line in lines)
