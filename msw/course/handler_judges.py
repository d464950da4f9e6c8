"""The judges of a widget's handler, and of a function that makes a widget."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from msw.checker.attempt import Attempt, Fault
from msw.checker.case import Case
from msw.checker.contents import comparable
from msw.checker.in_place import InPlaceJudge
from msw.checker.judge import STEPS, Comparison, Judge
from msw.common.language import say
from msw.running.display import brief
from msw.running.functions import Function, in_place_of
from msw.running.guard import guarded
from msw.running.run import Run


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
    """Each value is a key of handlers.toml."""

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
            f"handlers.{attempt.fault.value}",
            got=brief(trial.made),
            label=brief(getattr(trial.made, "description", "")),
            calls=len(trial.changes),
        )
        return self.compare_saying(attempt, sentence)
