"""`msw.guarded`: a stock widget's handler that always comes back, and tells what went wrong.

Left to itself, ipywidgets sends a handler's errors to the log, where no student looks.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msw.common.language import say
from msw.running import guard
from msw.running.display import brief
from msw.running.functions import Function, valid_function
from msw.running.run import Run
from msw.running.surroundings import Surroundings

if TYPE_CHECKING:
    from ipywidgets import Output

_STEPS = 1_000_000  # enough for a slow but right flood, and few enough to end a hang soon


def guarded(handler: Function, output: "Output") -> Callable[..., None]:
    """A handler for `on_click` or `observe` that calls `handler`, and stops it if it runs away.

    Each call replaces what `output`, an `ipywidgets.Output()`, shows: with what the handler
    printed and returned, or with the reason why it crashed or was stopped.
    """
    from ipywidgets import Output  # `import msw` must not load it

    valid_function("handler", handler)
    if not isinstance(output, Output):
        raise TypeError(say("handlers.not_an_output", value=brief(output)))

    def call(*args: object) -> None:
        if Surroundings.of_this_thread():  # as when one handler sets another widget's value
            handler(*args)  # the run under way guards it, and tells of its errors
        else:
            _show(guard.guarded(handler, args, _STEPS), output)

    return call


def _show(run: Run, output: "Output") -> None:
    with output.hold_sync():  # one message, so the output is never seen empty in between
        output.outputs = ()
        if not run.returned:  # first, as an endless loop may have printed thousands of lines
            output.append_stderr(f"{run.explanation()}\n{run.where()}")
        if run.printed or run.printed_errors:
            output.append_stdout(run.printed + run.printed_errors)
        if run.returned and run.value is not None:
            output.append_display_data(run.value)
