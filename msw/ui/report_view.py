"""A report with its buttons: the failing case in the stepper, and the rungs of help."""

from typing import Any

import ipywidgets as widgets

from msw.messages import topic
from msw.teach.report import Report
from msw.teach.rungs import rungs
from msw.teach.scenes import scene
from msw.teach.tracing import Trace
from msw.ui.watch import Stepper
from msw.ui.widget import Drawing, Message, view_of


def widget_bundle(report: Report, page: str) -> dict[str, Any]:
    stepper = Stepper()

    def open_stepper(_: Message) -> None:
        assert report.case
        box.children = [drawing, stepper._show([scene(Trace(report._fn, report.case))])]

    data = {
        "words": topic("check"),
        "page": page,
        "canWatch": report.case is not None and report.mistake != "wrong-parameters",
        "rungs": rungs(report._exercise, report._fn),
    }
    drawing = Drawing("report", data, open_stepper)
    box = widgets.VBox([drawing])
    return view_of(box)
