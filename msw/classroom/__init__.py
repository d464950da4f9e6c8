"""`msw grade`: check what a class handed in, and write feedback. It runs the students' code.

classroom    the command itself
collecting/  finds the hand-ins in folders and zips, and reads their code
judging/     tells what is the student's own work, and runs and checks it in a separate Python
feedback/    writes a page for each student, and one for the class
table        writes grades.csv
totals       a student's total
names        a name with its accents joined, or left off
output       where the table and the pages go
results      the records that all these hand to each other
"""
