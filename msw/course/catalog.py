"""The lessons' exercises, by name."""

from msw.checker.spec import Spec
from msw.course import (
    console_game,
    contest,
    counting,
    distances,
    first_click,
    flooding,
    graphs,
    mazes,
    neighbors,
    placing,
    widget_game,
)

_TOPICS = (
    placing,
    neighbors,
    counting,
    flooding,
    distances,
    first_click,
    widget_game,
    console_game,
    mazes,
    graphs,
    contest,
)
_SPECS = [spec for topic in _TOPICS for spec in topic.SPECS]

# Those that are tried on larger boards too come first: this is the order of grades.csv's columns.
EXERCISES: dict[str, Spec] = {
    spec.name: spec for spec in sorted(_SPECS, key=lambda spec: spec.larger is None)
}
