"""The notebook's IPython shell, and what it knows of the cell that is running."""

import sys
from dataclasses import dataclass
from typing import Any

IN_A_BROWSER = sys.platform == "emscripten"  # under Pyodide, as in the static site


def running_shell() -> Any:
    """None outside a notebook. A script need not load IPython just to find that out."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


@dataclass(frozen=True)
class Request:
    """The front end's message that the kernel is working on."""

    message_id: str | None = None
    cell_id: str | None = None  # some front ends send none, and a widget's callback has none
    deleted_cells: tuple[str, ...] = ()

    def clears(self, output: "Output") -> bool:
        """Whether this runs the output's cell again, or says that the cell was deleted."""
        earlier = output.request
        if earlier.cell_id is None or earlier.message_id == self.message_id:
            return False
        if earlier.cell_id == self.cell_id:
            return True
        # A cell that was cut and pasted is still called deleted, in each request of a Run All.
        came_back = earlier.cell_id in earlier.deleted_cells
        return earlier.cell_id in self.deleted_cells and not came_back


@dataclass(frozen=True)
class Output:
    """Something that a request displayed."""

    request: Request
    number: int | None  # as in Out[number]

    def forget_result(self, result: object) -> None:
        """Take it out of IPython's history, if it is there under this number."""
        shell = running_shell()
        history = shell.history_manager
        if history.output_hist.get(self.number) is not result:
            return
        del history.output_hist[self.number]
        getattr(history, "outputs", {}).pop(self.number, None)  # IPython 9 keeps the bundle too
        name = f"_{self.number}"
        for namespace in (shell.user_ns, shell.user_ns_hidden):
            if namespace.get(name) is result:
                del namespace[name]


def current_request() -> Request:
    shell = running_shell()
    message = getattr(shell, "parent_header", None)  # only a kernel's shell has one
    if IN_A_BROWSER and hasattr(shell, "kernel"):
        message = shell.kernel.get_parent()
    if not message:
        return Request()
    metadata = message.get("metadata") or {}
    return Request(
        message_id=message.get("header", {}).get("msg_id"),
        cell_id=metadata.get("cellId"),
        deleted_cells=tuple(metadata.get("deletedCells") or ()),
    )


def current_output() -> Output:
    shell = running_shell()
    return Output(current_request(), shell.displayhook.prompt_count if shell else None)
