"""Lesson 08b: one search for any graph."""

from msw.exercises.attempt import Form
from msw.exercises.case import Kind
from msw.exercises.spec import Spec
from msw.exercises.topics.graphs import inputs, solutions
from msw.exercises.topics.graphs.judge import NamesJudge, StepsJudge
from msw.exercises.topics.graphs.mistakes import OF_BFS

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
