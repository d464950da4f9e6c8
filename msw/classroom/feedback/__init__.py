"""The pages that grading writes: one for each student, and one for the class.

pages      where to begin: it takes the students one at a time, and fills in the templates
mistakes   counts the class's mistakes, and saves an example of each
anonymity  keeps the student's name out of an example
"""
