"""Lets `python -m msw` stand for the `msw` command."""

from msw.cli import main

raise SystemExit(main())
