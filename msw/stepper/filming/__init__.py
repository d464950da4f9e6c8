"""Writes the Film of a trace: what the player shows at each step. Start at ../scene.py."""
