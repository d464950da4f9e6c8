"""A kernel for running one handed-in notebook, which may hang or crash at any point."""

import time
from queue import Empty
from subprocess import DEVNULL
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

START_SECONDS, WAKE_SECONDS, POLL_SECONDS = 60, 3, 0.25


class Lost(Exception):
    """The kernel has died, or does not answer even after an interrupt."""


class Kernel:
    def __init__(self, folder: str) -> None:
        this_python = KernelSpecManager(kernel_dirs=[])
        self.manager = KernelManager(kernel_spec_manager=this_python)
        self.manager.start_kernel(cwd=folder, stdout=DEVNULL, stderr=DEVNULL)
        self.client = self.manager.client()

    def connect(self) -> None:
        self.client.start_channels()
        self.client.wait_for_ready(timeout=START_SECONDS)
        self.client.iopub_channel.close()  # outputs are not wanted, and may be a flood

    def run(self, code: str, seconds: float, **expressions: str) -> dict[str, Any]:
        """The kernel's reply. Code that overruns is interrupted, and the kernel lives on."""
        self.client.execute(
            code, allow_stdin=False, stop_on_error=False, user_expressions=expressions
        )
        reply = self._reply(seconds)
        if reply is None and self.manager.is_alive():
            self.manager.interrupt_kernel()
            reply = self._reply(WAKE_SECONDS)
        if reply is None:
            raise Lost
        return reply

    def _reply(self, seconds: float) -> dict[str, Any] | None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and self.manager.is_alive():
            try:
                message = self.client.get_shell_msg(timeout=POLL_SECONDS)
            except Empty:
                continue
            if message["msg_type"] == "execute_reply":
                return dict(message["content"])
        return None

    def close(self) -> None:
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)
