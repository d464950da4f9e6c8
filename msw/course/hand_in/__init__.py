"""`msw.hand_in`: packs a student's console game into a zip, and plays what it has packed.

`packer.py` writes the program, `player.py` plays it, and `hand_in.py` tells what was seen.
"""
