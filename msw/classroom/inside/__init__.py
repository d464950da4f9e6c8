"""The part of grading that runs in the student's kernel.

proctor    answers the exam's calls, and judges one exercise at a time
history    what each name meant after each piece of the hand-in
borrowing  finds out whether a function's answer is really a model solution's
rebinding  finds out whether a function fails only as a name that it needs was overwritten
reporting  words a verdict as notes and as HTML, with no line of a solution
"""
