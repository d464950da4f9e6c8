"""The lessons' exercises, by name."""

from msw.checker.exercise import Exercise
from msw.course import (
    console_game,
    contests,
    costs,
    distances,
    first_click,
    flooding,
    graphs,
    mazes,
    neighbors,
    placing,
    widget_game,
)
from msw.running.functions import Function, parameter_names

_LESSONS = (
    placing,
    neighbors,
    flooding,
    distances,
    first_click,
    widget_game,
    console_game,
    mazes,
    graphs,
    contests,
    costs,
)
# Students give these to other functions too.
_COMMON_NAMES = ("bfs", "cheapest", "escape", "find_start", "fire", "path_cost")

EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise for lesson in _LESSONS for exercise in lesson.EXERCISES
}


def exercise_named(name: str, fn: Function) -> Exercise | None:
    """The exercise that a function which goes by this name is meant as."""
    exercise = EXERCISES.get(name)
    if exercise and name in _COMMON_NAMES and parameter_names(fn) != exercise.parameters:
        return None
    return exercise


def reference_of(name: str) -> Function:
    reference = EXERCISES[name].reference
    assert reference  # a lesson's exercise has one
    return reference
