"""Lesson 06: the rules and the handlers behind a grid of buttons."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypedDict

import numpy as np

from msw.checker.attempt import Attempt, Fault, Form
from msw.checker.boards import positions
from msw.checker.case import Case, Kind
from msw.checker.judge import STEPS, Comparison, Judge
from msw.checker.spec import Spec
from msw.checker.special_judges import InPlaceJudge, comparable
from msw.common.language import say
from msw.course.given_floods import flood_fill
from msw.engine.cells import MINE, Cell, Grid, cells_of
from msw.running.display import brief
from msw.running.functions import Function, in_place_of
from msw.running.guard import guarded
from msw.running.run import Run

# ---- References ----


class GameState(TypedDict):
    """What the lesson's game remembers. It is a dict, as students have met no classes."""

    opened: set[Cell]
    lost: bool
    teszt: bool


def has_won(counts: Grid, opened: set[Cell]) -> bool:
    safe = set()
    for row in range(len(counts)):
        for col in range(len(counts[0])):
            if counts[row][col] != -1:
                safe.add((row, col))
    return opened == safe


def after_click(counts: Grid, cell: Cell, opened: set[Cell]) -> set[Cell]:
    if counts[cell[0]][cell[1]] == -1:
        return opened | {cell}
    return opened | flood_fill(counts, cell)


def button_text(counts: Grid, cell: Cell, opened: set[Cell], teszt: bool) -> str:
    count = counts[cell[0]][cell[1]]
    if count == -1 and (teszt or cell in opened):
        return "*"
    if count > 0 and cell in opened:
        return str(count)
    return ""


def handle_click(counts: Grid, cell: Cell, state: GameState) -> None:
    row, col = cell
    if not state["lost"]:
        state["opened"] = after_click(counts, cell, state["opened"])
        if counts[row][col] == -1:
            state["lost"] = True


def teszt_toggle(handler: Callable[..., None]) -> Any:
    import ipywidgets as widgets

    toggle = widgets.ToggleButton(description="Teszt")
    toggle.observe(handler, "value")
    return toggle


def handle_teszt(change: dict[str, bool], state: GameState) -> None:
    state["teszt"] = change["new"]


# ---- Inputs ----

_CLICK = (Kind.COUNTS, Kind.CELL, Kind.OTHER)
_SWITCH = (Kind.OTHER, Kind.OTHER)


class _Print:
    """The handler in the call that a report offers to paste. The judge brings one of its own."""

    def __call__(self, change: object) -> None:
        print(change)

    def __repr__(self) -> str:
        return "print"


def _endings() -> list[tuple[Grid, set[Cell]]]:
    lost = [([[-1, 1]], {(0, 0)}), ([[-1, 1]], {(0, 0), (0, 1)})]
    return lost + [(game.counts, game.opened) for game in positions()]


def _clicks() -> list[tuple[Grid, Cell, set[Cell]]]:
    return [(game.counts, game.cell, game.opened) for game in positions()]


def _buttons() -> list[tuple[Grid, Cell, set[Cell], bool]]:
    return [(game.counts, game.cell, game.maybe_with_cell, game.teszt) for game in positions()]


def _clicks_in_a_game() -> Iterator[Case]:
    """Each position as it is, and then lost. The lesson's game takes no click after a win."""
    for game in positions():
        if has_won(game.counts, game.opened):
            continue
        states = [GameState(opened=game.opened, lost=False, teszt=game.teszt)]
        mines = cells_of(np.array(game.counts) == MINE)
        if mines:
            states.append(GameState(opened=game.opened | {mines[0]}, lost=True, teszt=game.teszt))
        for state in states:
            yield Case((game.counts, game.cell, state), _CLICK, names=("counts", "cell", "state"))


def _switches() -> Iterator[Case]:
    from traitlets.utils.bunch import Bunch  # as a real change, it allows change.new too

    for opened, lost in [(set(), False), ({(0, 0)}, False), ({(0, 0)}, True)]:
        for new in (True, False):
            change = Bunch(
                old=not new, new=new, name="value", type="change", owner=Bunch(value=new)
            )
            state = GameState(opened=opened, lost=lost, teszt=not new)
            yield Case((change, state), _SWITCH, names=("change", "state"))


# ---- Judges: of a handler, and of a function that makes a widget ----


@dataclass(frozen=True)
class StateJudge(InPlaceJudge):
    """For a handler that changes the dict `state`. It names the first entry that is wrong."""

    def assess(self, case: Case, run: Run, reference_run: Run | None) -> Attempt:
        """A handler may keep entries of its own in the dict."""
        if run.returned and reference_run:
            run.value = {key: run.value[key] for key in reference_run.value if key in run.value}
        return super().assess(case, run, reference_run)

    def compare(self, attempt: Attempt) -> Comparison:
        if attempt.fault is Fault.DIFFERS and attempt.reference_run:
            state = attempt.run.value
            for key, expected in attempt.reference_run.value.items():
                if key in state and comparable(state[key]) != comparable(expected):
                    sentence = say(
                        "teacher.differs_after",
                        name=f'state["{key}"]',
                        got=brief(state[key]),
                        expected=brief(expected),
                    )
                    return self.compare_saying(attempt, sentence)
        return super().compare(attempt)


class ToggleFault(Enum):
    """Each value is a key of judges.toml."""

    NOT_A_TOGGLE = "not_a_toggle"
    WRONG_LABEL = "wrong_label"
    STARTS_ON = "starts_on"
    DISABLED = "disabled"
    CALLED_EARLY = "called_early"
    NEVER_CALLED = "never_called"
    OTHER_ARGUMENT = "other_argument"
    OTHER_CALLS = "other_calls"


@dataclass
class _Trial:
    """Has a student's function make its toggle, and then presses that twice."""

    made: Any = None
    changes: list[object] = field(default_factory=list)  # one for each call of the handler
    fault: ToggleFault | None = None

    def handler(self, change: object = None) -> None:
        self.changes.append(change)

    def run(self, make_toggle: Function) -> None:
        self.made = make_toggle(self.handler)
        self.fault = self._fault_at_first() or self._fault_when_pressed()

    def _fault_at_first(self) -> ToggleFault | None:
        from ipywidgets import ToggleButton  # `import msw` must not load it

        if not isinstance(self.made, ToggleButton):
            return ToggleFault.NOT_A_TOGGLE
        if self.made.description.strip().lower() != "teszt":
            return ToggleFault.WRONG_LABEL
        if self.made.value:
            return ToggleFault.STARTS_ON
        if self.made.disabled:
            return ToggleFault.DISABLED
        return ToggleFault.CALLED_EARLY if self.changes else None

    def _fault_when_pressed(self) -> ToggleFault | None:
        for value in (True, False):
            self.made.set_state({"value": value})  # as a press in the browser does
        if not self.changes:
            return ToggleFault.NEVER_CALLED
        told = []
        for change in self.changes:
            if not isinstance(change, dict) or "new" not in change:
                return ToggleFault.OTHER_ARGUMENT
            told.append(change["new"])
        return None if told == [True, False] else ToggleFault.OTHER_CALLS


@dataclass(frozen=True)
class ToggleJudge(Judge):
    """For a function that takes a handler, and returns a toggle that calls it."""

    def attempt(self, fn: Function, case: Case, steps: int = STEPS) -> Attempt:
        trial = _Trial()
        run = guarded(in_place_of(fn, trial.run), [fn], steps)
        run.value = trial.made
        if not run.returned:
            return Attempt(case, run, fault=Fault.CRASH)
        if trial.made is None:
            return Attempt(case, run, fault=Fault.NOTHING)
        return Attempt(case, run, got=trial, fault=trial.fault)

    def compare(self, attempt: Attempt) -> Comparison:
        if not isinstance(attempt.fault, ToggleFault):
            return super().compare(attempt)
        trial: _Trial = attempt.got
        sentence = say(
            f"judges.{attempt.fault.value}",
            got=brief(trial.made),
            label=brief(getattr(trial.made, "description", "")),
            calls=len(trial.changes),
        )
        return self.compare_saying(attempt, sentence)


# ---- The exercises ----


SPECS = [
    Spec(Judge(has_won, Form.VALUE), (Kind.COUNTS, Kind.OPENED), _endings),
    Spec(Judge(after_click, Form.CELLS), (Kind.COUNTS, Kind.CELL, Kind.OPENED), _clicks),
    Spec(
        Judge(button_text, Form.VALUE), (Kind.COUNTS, Kind.CELL, Kind.OPENED, Kind.OTHER), _buttons
    ),
    Spec(StateJudge(handle_click, Form.VALUE, places=[2]), _CLICK, _clicks_in_a_game),
    Spec(ToggleJudge(teszt_toggle, Form.VALUE), (Kind.OTHER,), lambda: [(_Print(),)]),
    Spec(StateJudge(handle_teszt, Form.VALUE, places=[1]), _SWITCH, _switches),
]
