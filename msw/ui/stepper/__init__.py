"""The stepper. Start at watch.py."""
