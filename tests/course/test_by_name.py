import re

import pytest

import msw
from msw.common.language import say
from msw.course.catalog import EXERCISES
from tests.oracles import define
from tests.stepper.films import unpacked
from tests.stepper.playing import Played
from tests.stepper.test_stepper import film_of, widget_of
from tests.wording import pattern


def test_side_by_side_each_begins_from_the_same_arguments():
    fn, seen = define("def f(items):\n    items.append(0)\n    return len(items)"), []
    scenes = unpacked(widget_of(msw.watch([fn, fn], args=(seen,))).data)["scenes"]
    assert ([Played(each).ending.sentence[-1] for each in scenes], seen) == (["1", "1"], [0])


@pytest.mark.parametrize("name", EXERCISES)
def test_whatever_was_checked_can_be_watched(name):
    exercise = EXERCISES[name]
    parameters = ", ".join("abcd"[: len(exercise.parameters)])
    fn = define(f"def mine({parameters}): return right({parameters})")
    fn.__globals__["right"] = lambda *args: None  # a check that fails is over sooner
    msw.check(fn, exercise=name)
    fn.__globals__["right"] = exercise.reference
    assert repr(msw.watch(fn)).endswith(": mine returned>")


def test_three_parameters_of_any_name_are_tried_out():
    counting = "def f(traps, h, w): return [[len(traps)] * w for _ in range(h)]"
    placing = "def f(h, w, many): return [(0, n) for n in range(many)]"
    assert film_of(msw.watch(define(counting))).ending.faces[0, 0] == "5"
    assert len(film_of(msw.watch(define(placing))).ending.layers["mine"]) == 5


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((None, msw.Field.from_text("*."), (0, 0)), re.escape(say("stepper.on_mine", cell=(0, 0)))),
        ((None, None, (9, 0)), "5.* 9"),
        (("heap",), "queue, stack"),
        (([],), say("stepper.how_many", most=3, value=0)),
    ],
)
def test_bad_arguments_of_watch(arguments, words):
    with pytest.raises(ValueError, match=words):
        msw.watch(*arguments)


def test_bad_arguments_of_check():
    with pytest.raises(ValueError, match=pattern("teacher.which_exercise")):
        msw.check(lambda: 1)
    with pytest.raises(TypeError, match="fn"):
        msw.check([(0, 0)])
    with pytest.raises(TypeError, match=r"\(a, b\).* 1"):
        msw.check(max, exercise=msw.Exercise(lambda a, b: a, [1]))
