"""The pages that grading writes: one for each student, and one for the class.

pages       where to begin: it takes the students one at a time
mistakes    counts the class's mistakes, and saves an example of each
anonymity   keeps the student's name out of an example
templates   fills in the .jinja and .css files
file_names  names the pages
"""
