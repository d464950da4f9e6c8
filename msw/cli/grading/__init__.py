"""`msw grade`: check the functions in a folder of handed-in notebooks. It runs their code.

classroom   the command itself: one row for each hand-in, then the table and a summary
hand_ins    finds the notebooks, and reads their code
survey      tells from the code alone which exercises are there, and which are untouched
exam        runs the code and the checks, and goes on after a hang or a crash
kernel      the separate Python in which they run
results     the records that these hand to each other
table       writes grades.csv
"""
