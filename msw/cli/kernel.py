"""A kernel for running one handed-in notebook, which may hang or crash at any point."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

START_SECONDS, WAKE_SECONDS, POLL_SECONDS = 60, 3, 0.25


class Lost(Exception):
    """The kernel has died, or does not answer even after an interrupt."""


@contextmanager
def kernel() -> Iterator[Callable[..., Any]]:
    """Gives `run`, which returns the reply. Code that overruns is interrupted."""

    def reply(seconds: float) -> Any:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and manager.is_alive():
            with suppress(Empty):
                sent = client.get_shell_msg(timeout=POLL_SECONDS)
                if sent["msg_type"] == "execute_reply":
                    return sent["content"]
        raise Lost

    def run(code: str, seconds: float, **expressions: str) -> Any:
        client.execute(code, allow_stdin=False, stop_on_error=False, user_expressions=expressions)
        with suppress(Lost):
            return reply(seconds)
        manager.interrupt_kernel()
        return reply(WAKE_SECONDS)

    manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))  # this Python
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as afterwards:
        manager.start_kernel(cwd=folder, stdout=DEVNULL, stderr=DEVNULL)
        afterwards.callback(manager.shutdown_kernel, now=True)
        client = manager.client()
        afterwards.callback(client.stop_channels)
        client.start_channels()
        client.wait_for_ready(timeout=START_SECONDS)
        client.iopub_channel.close()  # outputs are not wanted, and may be a flood
        yield run
