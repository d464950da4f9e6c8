"""Finds the searches in a Log, and the cells that their items stand for. Start at findings.py.

Everything here is a guess that the run must confirm. A guess that any turn refutes is dropped.
"""
