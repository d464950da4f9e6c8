"""Grades a whole folder: a row for each hand-in, then the table, then a summary."""

import os
from collections import Counter
from functools import partial
from pathlib import Path

from tqdm.contrib.concurrent import thread_map

from msw.cli.grading.exam import Exam, Limits
from msw.cli.grading.hand_ins import HandIn, UnreadableNotebook, find_hand_ins, read_code_cells
from msw.cli.grading.results import Grade, GradedHandIn, Mark
from msw.cli.grading.survey import survey
from msw.cli.grading.table import save_table
from msw.engine.arguments import whole
from msw.exercises.catalog import EXERCISES
from msw.messages import say

MAX_SECONDS = 3600
KERNELS_AT_ONCE = min(4, os.cpu_count() or 1)
MISTAKES_SHOWN = 10
WORDLESS_BAR = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"


def grade_folder(folder: Path, seconds: int) -> None:
    """Grade every notebook below the folder, and give each so many seconds."""
    limits = Limits(notebook=whole("--seconds", seconds, 1, MAX_SECONDS))
    hand_ins = find_hand_ins(folder)
    if not hand_ins:
        raise ValueError(say("cli.no_notebooks", folder=folder))
    exercises = list(EXERCISES)
    grade = partial(grade_hand_in, exercises=exercises, limits=limits)
    graded = thread_map(grade, hand_ins, max_workers=KERNELS_AT_ONCE, bar_format=WORDLESS_BAR)
    table = save_table(folder, graded, exercises)
    print(say("cli.graded", n=len(graded), path=table))
    _print_common_mistakes(graded)


def grade_hand_in(hand_in: HandIn, exercises: list[str], limits: Limits) -> GradedHandIn:
    """Grade those of the exercises that the hand-in holds."""
    try:
        cells = read_code_cells(hand_in.path)
    except UnreadableNotebook:
        return GradedHandIn(hand_in.name, notes=[say("cli.unreadable")])
    found = survey(cells, exercises)
    if not found.present:
        return GradedHandIn(hand_in.name, notes=[say("cli.no_exercises")])
    attempted = [name for name in found.present if name not in found.untouched]
    exam = Exam(cells, attempted, limits)
    exam.run()
    grades = dict.fromkeys(found.present, Grade(Mark.TODO))
    grades.update(exam.grades)
    return GradedHandIn(hand_in.name, grades, exam.notes)


def _print_common_mistakes(graded: list[GradedHandIn]) -> None:
    mistakes: Counter[str] = Counter()
    for hand_in in graded:
        for exercise, grade in hand_in.grades.items():
            if grade.mistake:
                mistakes[f"{exercise}: {grade.mistake}"] += 1
    if not mistakes:
        print(say("cli.no_mistakes"))
        return
    print(say("cli.common"))
    for mistake, times in mistakes.most_common(MISTAKES_SHOWN):
        print(f"{times:>4}  {mistake}")
