"""A kernel for running one handed-in notebook, which may hang or crash at any point."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from traitlets import Float

POLL_SECONDS = 0.25  # how soon a dead kernel is noticed
WAKE_SECONDS = 3.0  # how long interrupted code has to stop


class KernelLost(Exception):
    """The kernel has died, or does not answer even after an interrupt."""


@dataclass(frozen=True)
class Reply:
    error: str | None  # the name of the exception that the code raised
    value: str | None = None  # the repr of an expression's value

    @property
    def interrupted(self) -> bool:
        return self.error == "KeyboardInterrupt"


class _Client(NotebookClient):
    """nbclient's own limits are whole seconds, too coarse for what is left of a notebook's time."""

    timeout = Float()  # type: ignore[assignment]
    shell_timeout_interval = Float(POLL_SECONDS)  # type: ignore[assignment]


class Kernel:
    """Runs code, and interrupts it when its time is up. Raises KernelLost if that is no help."""

    def __init__(self, client: _Client) -> None:
        self._client = client

    def run(self, code: str, seconds: float) -> Reply:
        content = self._execute(code, {}, seconds)
        return Reply(content.get("ename"))

    def evaluate(self, expression: str, seconds: float) -> Reply:
        content = self._execute("pass", {"value": expression}, seconds)
        if content["status"] != "ok":  # it never came to the expression
            return Reply(content.get("ename"))
        result = content["user_expressions"]["value"]
        return Reply(result.get("ename"), result.get("data", {}).get("text/plain"))

    def _execute(self, code: str, expressions: dict[str, str], seconds: float) -> dict[str, Any]:
        # Not nbclient's execute_cell: it keeps all output, and waits for good on code that
        # ignores an interrupt.
        assert self._client.kc is not None
        request = self._client.kc.execute(code, user_expressions=expressions, stop_on_error=False)
        message = self._wait_or_interrupt(request, seconds)
        if message is None:
            message = self._wait_or_interrupt(request, WAKE_SECONDS)
        if message is None:
            raise KernelLost
        content: dict[str, Any] = message["content"]
        return content

    def _wait_or_interrupt(self, request: str, seconds: float) -> dict[str, Any] | None:
        self._client.timeout = max(seconds, POLL_SECONDS)  # 0 would mean no limit
        try:
            return self._client.wait_for_reply(request)
        except DeadKernelError as error:
            raise KernelLost from error


@contextmanager
def fresh_kernel() -> Iterator[Kernel]:
    """A kernel in an empty folder of its own. Both are gone afterwards."""
    # With no installed kernel to choose from, Jupyter takes this very Python, which has msw.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    no_cells = NotebookNode()
    client = _Client(no_cells, km=manager, interrupt_on_timeout=True, shutdown_kernel="immediate")
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        client.setup_kernel(cleanup_kc=True, cwd=folder, stdout=DEVNULL, stderr=DEVNULL),
    ):
        assert client.kc is not None
        client.kc.iopub_channel.close()  # output is not wanted, and may be a flood
        yield Kernel(client)
