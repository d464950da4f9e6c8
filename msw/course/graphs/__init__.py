"""Lesson 08b: one search for any graph."""

from msw.checker.attempt import Form
from msw.checker.case import Kind
from msw.checker.spec import Spec
from msw.course.graphs import inputs, solutions
from msw.course.graphs.judge import NamesJudge, StepsJudge
from msw.course.graphs.mistakes import OF_BFS

SPECS = [
    Spec(
        StepsJudge(solutions.bfs, Form.VALUE),
        (Kind.OTHER, Kind.OTHER),
        inputs.searches,
        mistakes=OF_BFS,
        has_a_common_name=True,
    ),
    Spec(
        NamesJudge(solutions.friends_of_friends, Form.VALUE),
        (Kind.OTHER, Kind.OTHER),
        inputs.friendships,
    ),
]
