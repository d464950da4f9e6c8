"""A kernel for running one hand-in, which may hang or crash at any point."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from queue import Empty
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from threading import Event, current_thread, main_thread
from typing import Any

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_core.utils import ensure_event_loop

POLL_SECONDS = 0.2  # how soon a dead kernel is noticed, or Ctrl+C
WAKE_SECONDS = 3.0  # how long interrupted code has to stop
_NO_HISTORY = "--HistoryManager.enabled=False"  # or the teacher's IPython would keep all it runs


class KernelLost(Exception):
    """The kernel has died, or does not answer even after an interrupt."""


class Stopped(Exception):
    """The teacher has stopped the grading."""


@dataclass(frozen=True)
class Reply:
    error: str | None  # the name of the exception that the code raised
    value: str | None = None  # the repr of an expression's value

    @property
    def interrupted(self) -> bool:
        return self.error == "KeyboardInterrupt"


class Kernel:
    """Runs code, and interrupts it when its time is up. Raises KernelLost if that is no help.

    It is not nbclient's: that keeps all output, and another thread cannot end its waiting.
    """

    def __init__(self, manager: KernelManager, client: BlockingKernelClient, stop: Event) -> None:
        self._manager = manager
        self._client = client
        self._stop = stop

    def run(self, code: str, seconds: float) -> Reply:
        content = self._execute(code, {}, seconds)
        return Reply(content.get("ename"))

    def evaluate(self, expression: str, seconds: float) -> Reply:
        content = self._execute("", {"value": expression}, seconds)
        if content["status"] != "ok":  # it never came to the expression
            return Reply(content.get("ename"))
        result = content["user_expressions"]["value"]
        return Reply(result.get("ename"), result.get("data", {}).get("text/plain"))

    def _execute(self, code: str, expressions: dict[str, str], seconds: float) -> dict[str, Any]:
        self._client.execute(
            code, user_expressions=expressions, allow_stdin=False, stop_on_error=False
        )
        content = self._wait(seconds)
        if content is None:
            self._manager.interrupt_kernel()
            content = self._wait(WAKE_SECONDS)
        if content is None:
            raise KernelLost
        return content

    def _wait(self, seconds: float) -> dict[str, Any] | None:
        deadline = time.monotonic() + seconds
        while not self._stop.is_set():
            try:
                return dict(self._client.get_shell_msg(timeout=POLL_SECONDS)["content"])
            except Empty:
                if not self._manager.is_alive():
                    raise KernelLost from None
                if time.monotonic() >= deadline:
                    return None
        raise Stopped


@contextmanager
def fresh_kernel(stop: Event) -> Iterator[Kernel]:
    """A kernel in an empty folder of its own. Both are gone afterwards."""
    # With no installed kernel to choose from, Jupyter takes this very Python, which has msw.
    manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    with ExitStack() as afterwards:
        if current_thread() is not main_thread():  # Jupyter makes it a loop, and never closes that
            afterwards.callback(ensure_event_loop().close)
        folder = afterwards.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        manager.start_kernel(
            extra_arguments=[_NO_HISTORY], cwd=folder, stdout=DEVNULL, stderr=DEVNULL
        )
        afterwards.callback(manager.shutdown_kernel, now=True)
        client = manager.blocking_client()
        afterwards.callback(client.stop_channels)
        # Output is not wanted, and may be a flood.
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        yield Kernel(manager, client, stop)
