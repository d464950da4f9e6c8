"""The lessons' exercises, by name, each with its advice."""

from dataclasses import replace
from functools import partial

from msw.checker.spec import Advice, Spec
from msw.common.language import topic
from msw.course import (
    console_game,
    distances,
    first_click,
    flooding,
    graphs,
    mazes,
    neighbors,
    placing,
    widget_game,
)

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
)


def _advice(name: str) -> Advice:
    texts = topic("advice")
    return Advice(texts[f"{name}-plan"], texts.get(f"{name}-nudge"), on_mistakes=topic("mistakes"))


def _exercises() -> dict[str, Spec]:
    """Those that are tried on larger boards too come first. It is the order of grades.csv."""
    specs = [spec for lesson in _LESSONS for spec in lesson.SPECS]
    specs.sort(key=lambda spec: spec.larger is None)
    return {spec.name: replace(spec, advise=partial(_advice, spec.name)) for spec in specs}


EXERCISES = _exercises()
