"""Displays widgets, and closes them once the outputs that showed them are gone.

ipywidgets keeps each widget until it is closed, and IPython keeps each cell's result. So a cell
that is run again would leave its old board behind, in the kernel and in the browser.
"""

from collections.abc import Callable
from typing import Any

from msw.common import assets
from msw.common.language import say
from msw.common.shell import (
    IN_A_BROWSER,
    Output,
    Request,
    current_output,
    current_request,
    running_shell,
)
from msw.common.widget import Drawing, close_all, is_capturing_output, widgets_in

Bundle = dict[str, Any]  # by MIME type

SPARE = "msw-spare"  # the key that marks a spare's output, in its metadata

# A widget whose cell has run again may still be on screen, as a copy that was pasted with its
# output. But a reloaded page never reports that its views are gone, so only so many are kept.
MOST_COPIES = 5


class Showing:
    """The widgets of one board, stepper or report, and the outputs that they stand in."""

    def __init__(
        self, owner: object, root: Any, on_close: Callable[[], None] = lambda: None
    ) -> None:
        """`owner` is what the user displays, and `root` its outermost widget."""
        self.owner = owner
        self._root = root
        self._on_close = on_close
        self._drawing = next(each for each in widgets_in([root]) if isinstance(each, Drawing))
        self._outputs: list[Output] = []
        self._was_captured = False  # by an Output widget, which outlasts the cell's own output

    def bundle(self, still: Bundle) -> Bundle | tuple[Bundle, Bundle]:
        """For `_repr_mimebundle_`. `still` is for a notebook that shows no widgets."""
        self._note_output()
        _tidy_up()
        _tidy_up_after_each_cell()
        _publish_spare(still)

        data, metadata = self._drawing.bundle_around(self._root)
        if metadata:
            return data | still, metadata
        return data | still

    def _note_output(self) -> None:
        if self not in _OPEN:
            _OPEN.append(self)
        if is_capturing_output():
            self._was_captured = True
        else:
            self._outputs.append(current_output())

    def drop_outputs_cleared_by(self, request: Request) -> None:
        for output in list(self._outputs):
            if request.clears(output):
                self._outputs.remove(output)
                output.forget_result(self.owner)

    @property
    def is_in_place(self) -> bool:
        """Whether it may still be where it was displayed."""
        if self._outputs:
            return True
        return self._was_captured and not self._drawing.has_left_the_screen

    @property
    def is_on_screen(self) -> bool:
        return self._drawing.is_on_screen

    def close(self) -> None:
        _OPEN.remove(self)
        self._on_close()
        close_all([self._root])


_OPEN: list[Showing] = []  # oldest first


def showing_of(owner: object) -> Showing | None:
    """None if it was never displayed, or if its widgets have been closed."""
    return next((showing for showing in _OPEN if showing.owner is owner), None)


def _tidy_up(_result: object = None) -> None:
    request = current_request()
    copies = []
    for showing in list(_OPEN):
        showing.drop_outputs_cleared_by(request)
        if showing.is_in_place:
            continue
        if showing.is_on_screen:
            copies.append(showing)
        else:
            showing.close()
    for showing in copies[:-MOST_COPIES]:
        showing.close()


def _tidy_up_after_each_cell() -> None:
    if shell := running_shell():
        shell.events.register("post_run_cell", _tidy_up)  # IPython ignores a repeat


def _publish_spare(still: Bundle) -> None:
    """Put a spare copy of the still before the widget. It is unseen unless that draws nothing.

    An output holds both the widget and its still, and an untrusted notebook shows the still. But
    JupyterLab in a trusted notebook, and nbconvert with saved widget state, choose the widget, and
    never fall back when it fails.
    """
    if not hasattr(running_shell(), "kernel"):
        return
    import IPython.display

    script = assets.script("common/spare.js")
    page = assets.page("common/spare.jinja", still=still, advice=_advice(), script=script)
    # An empty output comes first, and then an update, which nbval does not compare: a PNG differs
    # from machine to machine.
    display: Any = IPython.display.display
    handle = display(display_id=True)
    handle.update({"text/html": page, "text/plain": ""}, raw=True, metadata={SPARE: True})


def _advice() -> str:
    """What to do about a widget that is still loading."""
    if IN_A_BROWSER:  # a reload ends that kernel, and JupyterLite goes on waiting for the widget
        return say("common.waiting_in_a_browser")
    return say("common.waiting")
