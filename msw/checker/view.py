"""A report with its buttons: the failing case in the stepper, and the rungs of help."""

from dataclasses import asdict, dataclass, field

import ipywidgets as widgets

from msw.checker.check import Verdict
from msw.checker.exercise import Exercise
from msw.checker.rungs import Outcome, rungs_for, try_order
from msw.common.language import language, topic
from msw.common.widget import Drawing, Message
from msw.engine.arguments import is_whole
from msw.running.source import source_of
from msw.stepper.scene import scene
from msw.stepper.screen import Screen
from msw.stepper.trace import record


class ReportView:
    """The kernel's half of `report.js`, which describes the data and the messages."""

    def __init__(self, verdict: Verdict, page: str, hints: list[str]) -> None:
        self._verdict = verdict
        self._page = page
        self._hints = hints
        self._words = topic("check")
        self._rungs = rungs_for(verdict.exercise, verdict.fn)
        self._progress = _progress_in(verdict.exercise)
        self._screen = Screen()
        self.drawing = Drawing("checker/report.js", self._data(), self.handle)
        self.box = widgets.VBox([self.drawing])

    def handle(self, message: Message) -> None:
        match message:
            case {"do": "watch"}:
                self._open_stepper()
            case {"do": "hints", "count": int(count)}:
                self._progress.hints = self._hints
                self._progress.open_hints = count
            case {"do": "rungs", "count": int(count)}:
                self._progress.rungs = count
            case {"do": "solution", "count": int(count)}:
                self._progress.solution_lines = count
            case {"do": "move", "order": order} if self._is_an_order(order):
                self._progress.order = order
            case {"do": "run", "order": order} if self._is_an_order(order):
                self._run_the_puzzle(order)
            case _:
                raise ValueError(f"The report cannot use this message: {message}")
        self.drawing.data = self._data()  # a page that is loaded again starts from this

    def _is_an_order(self, order: object) -> bool:
        """Whether it names each of the puzzle's movable lines once."""
        puzzle = self._rungs.puzzle
        if puzzle is None or not isinstance(order, list):
            return False
        return all(map(is_whole, order)) and sorted(order) == sorted(puzzle.order)

    def _run_the_puzzle(self, order: list[int]) -> None:
        """Each later report asks again about the order that was left, which is known by then."""
        assert self._rungs.puzzle
        outcome = self._progress.outcome
        if outcome is None or outcome.order != order:
            self._progress.outcome = try_order(self._verdict.exercise, self._rungs.puzzle, order)

    def _open_stepper(self) -> None:
        assert self._verdict.case_to_watch
        trace = record(self._verdict.fn, self._verdict.case_to_watch.setting())
        self.box.children = [self.drawing, self._screen.show([scene(trace)])]

    def _data(self) -> Message:
        outcome = self._progress.outcome
        return {
            "words": self._words,
            "page": self._page,
            "hintCount": len(self._hints),
            "canWatch": self._verdict.case_to_watch is not None,
            "rungs": {name: rung for name, rung in asdict(self._rungs).items() if rung},
            "opened": self._opened(),
            "outcome": asdict(outcome) if outcome else None,
        }

    def _opened(self) -> Message:
        progress = self._progress
        has_same_hints = progress.hints == self._hints
        return {
            "hints": progress.open_hints if has_same_hints else 0,
            "rungs": progress.rungs,
            "solutionLines": progress.solution_lines,
            "order": progress.order or None,
        }


@dataclass
class _Progress:
    """How much help a student has opened. It is kept, so that a new check does not close it."""

    rungs: int = 0  # how many are open
    solution_lines: int = 1  # how many are shown, once that rung is open
    order: list[int] = field(default_factory=list)  # of the puzzle; empty until a line is moved
    outcome: Outcome | None = None  # of the order that was last run
    hints: list[str] = field(default_factory=list)  # of the report in which one was last opened
    open_hints: int = 0  # how many of those


_BY_EXERCISE: dict[str, _Progress] = {}


def _progress_in(exercise: Exercise) -> _Progress:
    """A teacher's exercise is made anew whenever its cell runs, so it is known by its text."""
    source = source_of(exercise.reference) if exercise.reference else ""
    return _BY_EXERCISE.setdefault(f"{language()}\n{exercise.name}\n{source}", _Progress())
