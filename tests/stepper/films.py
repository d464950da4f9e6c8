"""Reads what the stepper's widget is sent, as the browser does."""

import gzip
import json


def unpacked(data):
    """The show in a widget's `data`: its words, scenes and controls."""
    return json.loads(gzip.decompress(data["packed"]))
