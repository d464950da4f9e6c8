"""Runs one notebook's cells, and then checks its functions.

A cell or a check that costs the kernel is left out from then on, and a new kernel goes on.
"""

import ast
import time
from dataclasses import dataclass

from msw.cli.grading.hand_ins import CodeCell
from msw.cli.grading.kernel import Kernel, KernelLost, Reply, fresh_kernel
from msw.cli.grading.results import Grade, Mark
from msw.messages import say

SETUP_SECONDS = 30
# This runs in the kernel, before the student's cells. The checker is put aside in `sys`,
# where no name of theirs replaces it.
SETUP = """
import sys
import msw

exit = quit = sys.exit  # IPython's own would end the kernel

def _grade(exercise, check=msw.check, names=globals()):
    function = names.get(exercise)
    if not callable(function):
        return "failed", "not-defined"
    report = check(function, exercise=exercise)
    return report.status, report.mistake or ("too-slow" if report.status == "unfinished" else "")

sys.msw_grade = _grade
"""
ENDLESS = Grade(Mark.FAILED, "endless-loop")


@dataclass(frozen=True)
class Limits:
    """How many seconds each may take."""

    notebook: float
    cell: float = 10
    check: float = 30


class Exam:
    """Call `run`, and then read `grades` and `notes`."""

    def __init__(self, cells: list[CodeCell], exercises: list[str], limits: Limits) -> None:
        self.grades = dict.fromkeys(exercises, Grade(Mark.ERROR))  # until each is checked
        self.notes: list[str] = []
        self._cells = cells
        self._limits = limits
        self._deadline = time.monotonic() + limits.notebook
        self._unchecked = list(exercises)
        self._deadly_cells: set[int] = set()  # cells are numbered from 1
        self._cell_faults: dict[int, str | None] = {}

    def run(self) -> None:
        try:
            while self._unchecked and self._seconds_left() > 0:
                self._use_one_kernel()
        except (OSError, RuntimeError, KernelLost) as error:
            self.notes.append(say("cli.no_kernel", why=error))
            return
        for number, fault in sorted(self._cell_faults.items()):
            if fault:
                self.notes.append(say("cli.cell_failed", n=number, why=fault))
        if self._unchecked:
            self.notes.append(say("cli.out_of_time"))

    def _use_one_kernel(self) -> None:
        with fresh_kernel() as kernel:
            kernel.run(SETUP, SETUP_SECONDS)
            survived = self._run_cells(kernel)
            if survived:
                self._run_checks(kernel)

    def _run_cells(self, kernel: Kernel) -> bool:
        """Returns whether the kernel has survived them."""
        for number, cell in enumerate(self._cells, start=1):
            if number in self._deadly_cells or self._seconds_left() == 0:
                continue
            # One cell must not use up the time that the checks need.
            seconds = min(self._limits.cell, self._seconds_left() / 2)
            try:
                reply = kernel.run(cell.source, seconds)
            except KernelLost:
                self._deadly_cells.add(number)
                self._cell_faults[number] = say("cli.hung")
                return False
            self._cell_faults[number] = say("cli.hung") if reply.interrupted else reply.error
        return True

    def _run_checks(self, kernel: Kernel) -> None:
        while self._unchecked and self._seconds_left() > 0:
            exercise = self._unchecked.pop(0)
            call = f"__import__('sys').msw_grade({exercise!r})"
            seconds = min(self._limits.check, self._seconds_left())
            try:
                reply = kernel.evaluate(call, seconds)
            except KernelLost:
                self.grades[exercise] = ENDLESS
                return
            self.grades[exercise] = _grade_in(reply)

    def _seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())


def _grade_in(reply: Reply) -> Grade:
    if reply.interrupted:
        return ENDLESS
    if reply.value is None:
        return Grade(Mark.ERROR)
    status, mistake = ast.literal_eval(reply.value)
    return Grade(Mark.ERROR if status == "unfinished" else Mark(status), mistake)
