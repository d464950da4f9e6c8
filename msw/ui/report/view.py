"""A report with its buttons: the failing case in the stepper, and the rungs of help."""

from dataclasses import asdict
from typing import Any

import ipywidgets as widgets

from msw.checking.verdict import Verdict
from msw.exercises.rungs import rungs_for
from msw.messages import topic
from msw.tracing.scene import scene
from msw.tracing.trace import record
from msw.ui.stepper.screen import Screen
from msw.ui.widget import Drawing, Message, view_of


def widget_bundle(verdict: Verdict, page: str) -> dict[str, Any]:
    screen = Screen()

    def open_stepper(_: Message) -> None:
        assert verdict.case_to_watch
        trace = record(verdict.fn, verdict.case_to_watch.setting())
        box.children = [drawing, screen.show([scene(trace)])]

    rungs = asdict(rungs_for(verdict.spec, verdict.fn))
    data = {
        "words": topic("check"),
        "page": page,
        "canWatch": verdict.case_to_watch is not None,
        "rungs": {name: rung for name, rung in rungs.items() if rung},
    }
    drawing = Drawing("report", data, open_stepper)
    box = widgets.VBox([drawing])
    return view_of(box)
