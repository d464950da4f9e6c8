"""Finds the searches in a Log, and then the cells that their items stand for. Start at findings.py.

A visit is a fact of the run. A reading of its item as a cell is a guess that the run must confirm.
"""
