"""The lessons' exercises, by name."""

from msw.exercises.spec import Spec
from msw.exercises.topics import (
    console_game,
    counting,
    distances,
    first_click,
    flooding,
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
)
_SPECS = [spec for topic in _TOPICS for spec in topic.SPECS]

# Those that are tried on larger boards too come first: this is the order of grades.csv's columns.
EXERCISES: dict[str, Spec] = {
    spec.name: spec for spec in sorted(_SPECS, key=lambda spec: spec.larger is None)
}
