"""The `msw` command. Start at `commands.py`."""

from msw.cli.commands import main

__all__ = ["main"]
