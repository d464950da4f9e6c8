"""Report: what a check found. This file writes it as text; ui/ draws it."""

import inspect
from collections import deque
from typing import TYPE_CHECKING, Any

from msw.engine.cells import inside
from msw.messages import say, topic
from msw.teach import comparison
from msw.teach.exercise import Attempt, Exercise
from msw.teach.functions import Function, name_of, used_globals

if TYPE_CHECKING:
    from msw.teach.mistakes import Detective

MARKS = {"open": "[{}]", "missing": "({})", "extra": "+{}+", "wrong": "!{}!", "shut": " {} "}
MARKS["known"] = MARKS["open"]
PRINTED_LINES = 12
DATA = (int, tuple, list, set, dict, deque)


class Report:
    """The verdict of `msw.check`. It draws itself when it ends a notebook cell."""

    def __init__(
        self,
        exercise: Exercise,
        fn: Function,
        status: str,
        failure: Attempt | None = None,
        *,
        warnings: list[str] | None = None,
        detective: "Detective | None" = None,
    ) -> None:
        self._exercise, self._fn, self._failure = exercise, fn, failure
        self.status = status
        self.warnings = warnings or []
        self.case = failure.case if failure and detective else None
        self.mistake = detective.mistake if detective else None
        self.hints: list[str] = []
        self._ordinary = detective.ordinary() if detective else None
        self._helper = detective.helper if detective else None
        if detective:
            self.hints = self._hints(detective.failure)

    def _hints(self, failure: Attempt) -> list[str]:
        exercise = self._exercise
        wanted = f"{name_of(self._fn)}({', '.join(exercise._parameters)})"
        hints = [
            hint.format(wanted=wanted) for hint in topic("mistakes").get(self.mistake or "", ())
        ]
        if self._helper:
            hints.insert(0, say("check.helper_hint", helper=self._helper))
        if not hints:
            hints = [say("check.hint_line" if failure.run.place else "check.hint_hand")]
            known = used_globals(self._fn).items()  # a lesson's own `row` or `opened`, for example
            if strays := [n for n, v in known if isinstance(v, DATA) and not n.isupper()]:
                hints.append(say("check.hint_globals", names=", ".join(strays)))
            nudge = topic("nudges").get(exercise.name) if exercise._is_ours else None
            hints.append(nudge or say("check.hint_watch"))
        return hints + exercise._hints

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def require(self) -> None:
        """Raise AssertionError unless the check passed: for autograders."""
        if not self.passed:
            raise AssertionError(repr(self))

    def _title(self) -> str:
        return say(f"check.{self.status}", name=name_of(self._fn))

    def _sentences(self, attempt: Attempt) -> list[str]:
        if self.status == "todo":
            return [say("check.gap")]
        if self.mistake == "wrong-parameters":
            given, wanted = inspect.signature(self._fn), ", ".join(self._exercise._parameters)
            return [say("check.parameters", given=", ".join(given.parameters), wanted=wanted)]
        blame = [say("check.helper", helper=self._helper)] if self._helper else []
        return [*blame, comparison.sentence(attempt, self._exercise._returns)]

    def _panels(self, attempt: Attempt) -> list[comparison.Panel]:
        return comparison.panels(attempt, self._exercise._returns) if self.case else []

    def _blocks(self, attempt: Attempt) -> list[tuple[str, str]]:
        """The parts that are code or output, each with its heading."""
        as_text = attempt.fault == "prints" or (self._exercise._returns == "text" and attempt.got)
        blocks = {
            "where": attempt.run.line(),
            "typed": "  ".join(f'"{line}"' for line in attempt.case.typed),
            "expected": attempt.expected if as_text else "",
            "got": as_text and (attempt.got if attempt.fault == "prints" else attempt.run.value),
            "printed": "" if attempt.fault == "prints" else _first_lines(attempt.run.printed),
            "call": attempt.case.call(name_of(self._fn)) if self.case else "",
        }
        return [(say(f"check.{key}"), text) for key, text in blocks.items() if text]

    def __repr__(self) -> str:
        parts = [self._title(), *(say("check.warning", text=text) for text in self.warnings)]
        if attempt := self._failure:
            panels = self._panels(attempt)
            parts += [*self._sentences(attempt), *map(_as_text, panels)]
            looks = {look for panel in panels for look in panel.looks.values()}
            legend = [f"{MARKS[k].format(' ')} {say(f'check.is_{k}')}" for k in MARKS if k in looks]
            parts += ["   ".join(legend)] * bool(legend)
            parts += [f"{heading}:\n{text}" for heading, text in self._blocks(attempt)]
        if self.hints:
            parts.append(say("check.first_hint", hint=self.hints[0]))
        return "\n\n".join(parts)

    def _repr_html_(self) -> str:
        from msw.ui.report_page import page

        return page(self)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        bundle = {"text/plain": repr(self), "text/html": self._repr_html_()}
        if self.passed:
            return bundle
        from msw.ui.report_view import widget_bundle

        return widget_bundle(self) | bundle


def _first_lines(text: str) -> str:
    lines = [line[:100] for line in text.rstrip().splitlines()]
    return "\n".join(lines[:PRINTED_LINES] + ["..."] * (len(lines) > PRINTED_LINES))


def _as_text(panel: comparison.Panel) -> str:
    rows, cols = panel.axes()
    width = max([1, *map(len, panel.texts.values())])
    start = f", {say('check.is_start')}: {panel.start}" if panel.start else ""
    lines = [f"{panel.title}{start}", "   " + "".join(f"{col:>{width + 1}} " for col in cols)]
    for row in rows:
        texts = [
            panel.texts.get((row, col)) or ". "[not inside((row, col), panel.shape)] for col in cols
        ]
        marks = [MARKS[panel.looks.get((row, col), "shut")] for col in cols]
        cells = (mark.format(text.rjust(width)) for mark, text in zip(marks, texts, strict=True))
        lines.append(f"{row:>2} " + "".join(cells))
    return "\n".join(line.rstrip() for line in lines)
