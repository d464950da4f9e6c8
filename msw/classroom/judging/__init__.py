"""Gives each exercise of one hand-in its grade.

examiner       where to begin: a hand-in goes in, and its grades come out
pieces         cuts a notebook or a program into the pieces that are run one by one
syntax         reads what a piece defines
lesson_code    knows the code that the lessons come with
authorship     tells the student's functions from the lesson's
survey         tells from the code alone which exercises are there, and which are untouched
near_names     finds a function that may be an exercise under another name
exam           runs the pieces and the checks, and goes on after a hang or a crash
kernel         the separate Python in which they run
inside/        the part that runs in that Python
own_exercises  loads the file of `--exercises`
wording        makes notes, and carries grades out of the kernel
"""
