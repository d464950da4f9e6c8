"""Records a run, finds its turns, and writes the film that the browser plays.

It says only what was seen. It knows no rule of Minesweeper and no right answer, and a variable's
name tells it nothing. The way through: trace.py, then recording/, finding/, and scene.py.
"""
