"""At each step, each panel equals the real variable, as a plain tracer of its own saw it."""

import re
import sys
from collections import deque
from contextlib import suppress
from queue import Queue
from random import Random
from traceback import walk_stack

import pytest

from msw.checker.case import FLOOD, Board, Case
from msw.course.boards import DEMO, DEMO_START
from msw.course.catalog import EXERCISES
from msw.running.functions import is_library
from msw.running.reach import with_helpers
from msw.running.source import source_of
from msw.running.surroundings import seeded
from msw.stepper.scene import scene
from msw.stepper.trace import record
from tests import samples
from tests.mutants import mutants
from tests.oracles import define
from tests.stepper.finding.test_any_search import ITEMS, LOOPS, program
from tests.stepper.playing import Played
from tests.stepper.searches import SEARCHES

MOST_STEPS = 1500
# An object, a set or a list inside itself can be written in more than one way.
HAS_NO_ONE_TEXT = re.compile(r"<|\w\(|\{|\.\.\.")


class Enough(BaseException):
    pass


def texts_in(value):
    if isinstance(value, Queue):
        value = value.queue
    if isinstance(value, dict):
        return [(repr(key), repr(item)) for key, item in value.items()]
    if isinstance(value, set | list | deque):
        return [(repr(item), None) for item in value]
    return None


def really_held(fn, args, names):
    """By step: for each name, what the variables of that name held as the next line began."""
    home, steps, held = fn.__code__.co_filename, [], {}

    def tracer(frame, event, arg):
        if is_library(frame.f_code.co_filename):
            return None
        if event == "line":
            if "exception" in steps or len(steps) > MOST_STEPS:
                raise Enough
            frames = [each for each, _ in walk_stack(frame) if each.f_code.co_filename == home]
            values = [(name, f.f_locals.get(name)) for f in frames for name in names]
            held[len(steps) - 1] = [(n, isinstance(v, set), texts_in(v)) for n, v in values]
        steps.append(event)
        return tracer

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        with suppress(Enough, Exception):
            fn(*args)
    finally:
        sys.settrace(before)
    return held


def is_shown_as(real, chip):
    key, value = real
    if HAS_NO_ONE_TEXT.search(key + (value or "")):
        return True
    if "…" in chip:
        return (key + (f": {value}" if value else "")).endswith(chip.split("… ")[-1].split(" #")[0])
    return chip in ([key] if value is None else [f"{key}: {value}", f"{key}: ..."])


def are_shown_as(is_a_set, real, chips):
    if is_a_set:
        real, chips = sorted(real), sorted(chips)
    return len(real) == len(chips) and all(map(is_shown_as, real, chips))


def panels_checked(make_fn, case):
    """`make_fn` gives the function afresh, as it may remember an earlier call."""
    film = Played(scene(record(make_fn(), case.setting())))
    names = [panel["name"] for panel in film.data["panels"] if panel["holds"] != "calls"]
    with seeded(make_fn(), case.seed):
        held = really_held(make_fn(), case.fresh_args(), names)
    checked = 0
    for step, shot in zip(range(min(film.last, MOST_STEPS)), film.played(), strict=False):
        for name, chips in shot.panels.items():  # those that exist by now
            real = [(is_a_set, texts) for n, is_a_set, texts in held.get(step, []) if n == name]
            if real := [each for each in real if each[1] is not None]:
                where = "\n".join([f"{name} at step {step}, after `{shot.line}`", *film.source])
                assert any(are_shown_as(*each, chips) for each in real), (where, chips, real)
                checked += 1
    return checked


@pytest.fixture(params=[1, pytest.param(6, marks=pytest.mark.slow)])
def most_mutants(request):
    """Of each function."""
    return request.param


def with_mutants(code, name, most_mutants):
    """The code, and then the same with one small change in the function of that name."""
    changed = list(mutants(define(code, name)))
    some = Random(0).sample(changed, min(most_mutants, len(changed)))
    return [code, *(f"{code}\n\n{mutant.source}" for mutant in some)]


def assert_is_true(code, name, case, most_mutants):
    codes = with_mutants(code, name, most_mutants)
    checked = [panels_checked(lambda c=c: define(c, name), case) for c in codes]
    keeps_a_variable = not re.search(r"class Line|def go", code)
    assert checked[0] > 0 or not keeps_a_variable


def own(*args):
    return Case(args, [f"a{place}" for place in range(len(args))])


def code_of(exercise):
    functions = map(source_of, with_helpers(exercise.reference))
    return "\n\n".join(["from collections import deque", *functions])


IN_LESSONS = [
    name for name, each in EXERCISES.items() if "deque(" in code_of(each) and not each.stdin
]


@pytest.mark.parametrize("name", [*IN_LESSONS, "list_flood", "ring_distances"])
def test_the_searches_of_the_lessons(name, most_mutants):
    exercise = EXERCISES[name]
    searching = (each for each in exercise.probes if len(visits_on(exercise, each)) > 3)
    assert_is_true(code_of(exercise), name, next(searching), most_mutants)


def visits_on(exercise, case):
    return record(define(code_of(exercise), exercise.name), case.setting()).visits


@pytest.mark.parametrize("style", samples.FLOODS)
def test_a_flood_in_any_style(style, most_mutants):
    case = Case(Board(DEMO.mines, DEMO_START).arguments(FLOOD), FLOOD, seed=1)
    assert_is_true(samples.FLOODS[style].code, "flood_fill", case, most_mutants)


@pytest.mark.parametrize("name", SEARCHES)
def test_searches_of_every_kind(name, most_mutants):
    code, args = SEARCHES[name]
    assert_is_true(code, "f", own(*args), most_mutants)


@pytest.mark.parametrize("loop", [*LOOPS, "levels"])
def test_any_item_in_any_worklist(loop):
    grid = [list("..#.."), list("....."), list("#...#")]
    for item in ITEMS.keys() - {"object"}:
        code = re.sub(
            r".*\bturn\b.*\n", "", program(loop, item, "four", "set", "before it joins", False)
        )
        assert panels_checked(lambda code=code: define(code, "search"), own(grid)) > 0
