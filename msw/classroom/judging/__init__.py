"""Gives each exercise of one hand-in its grade.

examiner       where to begin: a hand-in goes in, and its grades come out
own_exercises  loads the file of `--exercises`
wording        words what was found, and carries grades out of the kernel

From the code alone:
pieces         cuts a notebook or a program into pieces, and reads what each defines
authorship     tells the student's functions from the lessons'
survey         tells which exercises are there, and which are untouched

By running it:
exam           runs the pieces and the checks, and goes on after a hang or a crash
kernel         the separate Python in which they run

In that Python:
proctor        answers the exam's calls, and judges one exercise at a time
history        what each name meant after each piece, and which meanings a function has lost
borrowing      finds out whether a function's answer is really a model solution's
"""
