"""The notebook's IPython shell."""

import sys
from typing import Any


def running_shell() -> Any:
    """None outside a notebook. A script need not load IPython just to find that out."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None
