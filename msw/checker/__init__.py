"""Finds the smallest input that breaks a function, and the cause. Start at check.py."""
