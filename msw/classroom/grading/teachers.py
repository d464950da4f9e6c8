"""Loads a teacher's own exercises from their file: to vouch for them, and in the sandbox."""

import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from types import ModuleType

from msw.checker.check import Status, verdict_on
from msw.checker.exercise import Exercise
from msw.common.language import say, speaking
from msw.course.catalog import exercise_named
from msw.running.surroundings import seeded

_MODULE = "msw_teachers_exercises"


def proven_exercises_in(path: Path) -> tuple[dict[str, Exercise], list[Path]]:
    """Each reference must pass its own check. It also gives the files that they need."""
    opened = [path]
    is_listening = True

    def listen(event: str, args: tuple[object, ...]) -> None:
        if is_listening and event == "open" and isinstance(args[0], str | Path):
            opened.append(Path(args[0]).absolute())

    sys.addaudithook(listen)  # there is no way to take it off again
    modules_before = set(sys.modules)
    try:
        exercises = exercises_in(path)
    finally:
        is_listening = False
    for name, exercise in exercises.items():
        with _blamed_on(path):
            verdict = exercise.reference and verdict_on(
                exercise.reference, exercise, exercise_named
            )
        if verdict and verdict.status is not Status.PASSED:
            raise ValueError(say("grading.file_reference", path=path, name=name))
    for name in sys.modules.keys() - modules_before:
        opened.append(Path(getattr(sys.modules[name], "__file__", None) or path))
    beside = [each for each in opened if each.is_relative_to(path.parent) and each.is_file()]
    needed = [each for each in beside if {"site-packages", "__pycache__"}.isdisjoint(each.parts)]
    return exercises, list(dict.fromkeys(needed))


def exercises_in(path: Path) -> dict[str, Exercise]:
    """By name. The file gets a namespace of its own, which no student's code shares."""
    if not path.is_file():
        raise ValueError(say("grading.file_missing", path=path))
    with _blamed_on(path), _as_a_script_in(path.parent):
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = str(path)
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
        exercises = _held_by(module)
        for exercise in exercises:  # its inputs may be read from a file, or drawn by chance
            exercise.right_answer([*exercise.cases, *exercise.larger_cases][0])
    if not exercises:
        raise ValueError(say("grading.file_empty", path=path))
    names = [exercise.name for exercise in exercises]
    for name in names:
        if not name.isidentifier():
            raise ValueError(say("grading.file_nameless", path=path))
        if names.count(name) > 1:
            raise ValueError(say("grading.file_twice", path=path, name=name))
    return dict(zip(names, exercises, strict=True))


def _held_by(module: ModuleType) -> list[Exercise]:
    """Those that a variable holds, alone or in a list, a tuple or a dict."""
    values = []
    for value in list(vars(module).values()):
        if isinstance(value, dict):
            values += list(value.values())
        elif isinstance(value, list | tuple):
            values += list(value)
        else:
            values.append(value)
    return list(dict.fromkeys(value for value in values if isinstance(value, Exercise)))


@contextmanager
def _as_a_script_in(folder: Path) -> Iterator[None]:
    """It finds the files beside it, and its random inputs are the same for every student."""
    sys.path.insert(0, str(folder))
    try:
        with chdir(folder), seeded(random.random, 0), speaking(None):
            yield
    finally:
        sys.path.remove(str(folder))


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        place = f"{path}:{lines[-1]}" if lines else path
        why = f"{type(error).__name__}: {error}"
        raise ValueError(say("grading.file_broken", path=place, why=why)) from error
