"""Writes down what a run does, without asking what it means. Start at recorder.py."""
