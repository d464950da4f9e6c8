"""Loads the teacher's own exercises, from the file that `--exercises` names."""

import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from types import ModuleType

from msw.checker.check import Status, verdict_on
from msw.checker.exercise import Exercise
from msw.classroom.table import OWN_HEADINGS
from msw.common.language import language, say
from msw.course.catalog import exercise_named
from msw.running.surroundings import seeded

_MODULE = "msw_teachers_exercises"


def proven_names(path: Path) -> list[str]:
    """The exercises' names. Raises ValueError unless each reference passes its own check."""
    specs = load_specs(path)
    for name, spec in specs.items():
        if spec.reference is None:
            continue
        with _blamed_on(path):
            status = verdict_on(spec.reference, spec, exercise_named).status
        if status is not Status.PASSED:
            raise ValueError(say("judging.file_reference", path=path, name=name))
    return list(specs)


def load_specs(path: Path) -> dict[str, Exercise]:
    """By name. The file gets a namespace of its own, which no student's code shares."""
    if not path.is_file():
        raise ValueError(say("judging.file_missing", path=path))
    with _blamed_on(path), _as_a_script_in(path.parent):
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = str(path)
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
        specs = _exercises_in(module)
        for exercise in specs:
            exercise.right_answer(exercise.cases[0])
    if not specs:
        raise ValueError(say("judging.file_empty", path=path))
    names = [spec.name for spec in specs]
    for name in names:
        if not name.isidentifier():
            raise ValueError(say("judging.file_nameless", path=path))
        if name in OWN_HEADINGS:
            raise ValueError(say("judging.file_heading", path=path, name=name))
        if names.count(name) > 1:
            raise ValueError(say("judging.file_twice", path=path, name=name))
    return dict(zip(names, specs, strict=True))


def _exercises_in(module: ModuleType) -> list[Exercise]:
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
    chosen = language()
    sys.path.insert(0, str(folder))
    try:
        with chdir(folder), seeded(random.random, 0):
            yield
    finally:
        sys.path.remove(str(folder))
        language(chosen)


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        place = f"{path}:{lines[-1]}" if lines else path
        why = f"{type(error).__name__}: {error}"
        raise ValueError(say("judging.file_broken", path=place, why=why)) from error
