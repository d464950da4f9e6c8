"""Calls a student's function safely, and finds its source and its helpers. Start at guard.py."""
