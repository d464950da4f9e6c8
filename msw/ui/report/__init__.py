"""The report of a check. Start at report.py."""
