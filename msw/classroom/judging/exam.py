"""Runs one hand-in's pieces, and then checks its functions.

A piece or a check that costs the kernel is left out from then on, and a new kernel goes on.
"""

import ast
import json
import time
from dataclasses import replace
from pathlib import Path
from threading import Event

from msw.classroom.judging.kernel import Kernel, KernelLost, Reply, fresh_kernel
from msw.classroom.judging.pieces import Piece, place_of, worth_running
from msw.classroom.judging.survey import Survey
from msw.classroom.judging.wording import NOT_DEFINED, grade_from_json, note
from msw.classroom.results import Grade, Mark, Note
from msw.common.language import language

SETUP_SECONDS = 60
CELL_SECONDS: float = 10
CHECK_SECONDS: float = 30
# The calls bind no name, and use none that a student would.
_MODULE = "__import__('importlib').import_module('msw.classroom.judging.proctor')"


class Exam:
    """Call `run`, and then read `grades`, `notes` and `language`."""

    def __init__(
        self,
        survey: Survey,
        exercises: list[str],
        seconds: float,
        stop: Event,
        exercises_file: Path | None = None,
    ) -> None:
        self.grades: dict[str, Grade] = {}
        self.notes: list[Note] = []
        self.language = survey.language()
        self._survey = survey
        self._stop = stop
        self._exercises_file = exercises_file
        self._deadline = time.monotonic() + seconds
        self._unchecked = list(exercises)
        self._pieces = worth_running(survey.pieces)  # less those that have cost a kernel
        self._errors: dict[Piece, str] = {}
        self._hung: set[Piece] = set()

    def run(self) -> None:
        why_unchecked = note("out_of_time")
        try:
            while self._unchecked and self._seconds_left() > 0:
                self._use_one_kernel()
        except (OSError, RuntimeError, KernelLost) as error:
            why_unchecked = note("no_kernel", why=str(error) or type(error).__name__)
        self.notes = self._faults_of(self._survey.pieces)
        if self._unchecked:
            self.notes.append(why_unchecked)
        for exercise in self._unchecked:
            self.grades[exercise] = Grade(Mark.ERROR, notes=[why_unchecked])

    def _use_one_kernel(self) -> None:
        with fresh_kernel(self._stop) as kernel:
            arguments = (self.language or language(), language(), str(self._exercises_file or ""))
            reply = kernel.evaluate(f"{_MODULE}.begin{arguments!r}", SETUP_SECONDS)
            if reply.error:
                raise RuntimeError(reply.error)
            survived = self._run_pieces(kernel)
            if survived:
                self._run_checks(kernel)

    def _run_pieces(self, kernel: Kernel) -> bool:
        """Returns whether the kernel has survived them."""
        for piece in self._pieces:
            if self._seconds_left() == 0:
                break
            try:
                self._run_piece(kernel, piece)
            except KernelLost:
                self._pieces.remove(piece)
                self._hung.add(piece)
                return False
        return True

    def _run_piece(self, kernel: Kernel, piece: Piece) -> None:
        # One piece must not use up the time that the checks need.
        reply = kernel.run(piece.cell.source, min(CELL_SECONDS, self._seconds_left() / 2))
        if reply.interrupted:
            self._hung.add(piece)
        elif reply.error:
            self._errors[piece] = reply.error
        functions = [each for each in self._survey.functions if each.piece is piece]
        origins = {each.name: each.origin.value for each in functions}
        place = place_of(piece)
        self._ask(kernel, "remember", place.en, place.hu, origins)

    def _run_checks(self, kernel: Kernel) -> None:
        checked = []
        while self._unchecked and self._seconds_left() > 0:
            exercise = self._unchecked[0]
            try:
                reply = self._ask(kernel, "grade", exercise)
            except KernelLost:
                self._give_up_on(exercise, note("check_hung"))
                return
            if reply.interrupted:
                self._give_up_on(exercise, note("check_hung"))
            elif reply.value is None:
                self._give_up_on(exercise, note("check_broke", why=reply.error))
            else:
                self._record(exercise, grade_from_json(ast.literal_eval(reply.value)))
                checked.append(exercise)
        self._fetch_extras(kernel, checked)

    def _give_up_on(self, exercise: str, why: Note) -> None:
        """With no time left, it stays unchecked: the function itself may not be to blame."""
        if self._seconds_left() > 0:
            self._record(exercise, Grade(Mark.ERROR, notes=[why]))

    def _record(self, exercise: str, grade: Grade) -> None:
        """With what went wrong in the pieces that were to define the function."""
        pieces = list(dict.fromkeys(each.piece for each in self._survey.own_definitions(exercise)))
        if grade.mark is not Mark.PASSED or len(pieces) > 1:
            grade = replace(grade, notes=[*grade.notes, *self._faults_of(pieces)])
        if grade.mistake == NOT_DEFINED and self._hung.intersection(pieces):
            grade = replace(grade, mark=Mark.ERROR, mistake="")
        self.grades[exercise] = grade
        self._unchecked.remove(exercise)

    def _fetch_extras(self, kernel: Kernel, checked: list[str]) -> None:
        """They come last, as no grade may be lost for their sake."""
        try:
            chosen = self._ask(kernel, "chosen_language").value
            if chosen and self.language:
                self.language = ast.literal_eval(chosen)
            for exercise in checked:
                grade = self.grades[exercise]
                if grade.mark is not Mark.FAILED or self._seconds_left() == 0:
                    continue
                if text := self._ask(kernel, "scene", exercise).value:
                    self.grades[exercise] = replace(grade, scene=json.loads(ast.literal_eval(text)))
        except KernelLost:
            return

    def _ask(self, kernel: Kernel, method: str, *arguments: object) -> Reply:
        seconds = min(CHECK_SECONDS, self._seconds_left())
        return kernel.evaluate(f"{_MODULE}.current().{method}(*{arguments!r})", seconds)

    def _faults_of(self, pieces: list[Piece]) -> list[Note]:
        notes = []
        for piece in pieces:
            if piece in self._hung:
                notes.append(note("piece_hung", place=place_of(piece)))
            elif piece in self._errors:
                notes.append(note("piece_failed", place=place_of(piece), why=self._errors[piece]))
        return notes

    def _seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())
