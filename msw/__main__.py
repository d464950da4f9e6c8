"""Lets `python -m msw` stand for the `msw` command."""

import os
import sys

if __name__ == "__main__":
    if sys.path[0] == os.getcwd():  # a student's queue.py there would hide Python's own
        del sys.path[0]

    from msw.cli import main

    raise SystemExit(main())
