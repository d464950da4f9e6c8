"""What a teacher's commands do: hand the lessons out, open them, host them, and grade them.

lessons        `msw lessons` copies the lessons to a folder
fingerprints   tell a copy that nobody has edited
lab            `msw lab` copies the lessons, and opens the first in JupyterLab
hungarian_lab  JupyterLab's menus in Hungarian
site/          `msw site` writes them as a static site
grade          `msw grade` runs the students' code, by way of all that follows

collecting/    finds the hand-ins in folders and zips, and reads their code
judging/       tells what is the student's own work, and has it checked in a separate Python
results        the records that these hand to each other, and a student's total
table          writes grades.csv
feedback/      writes a page for each student, and one for the class
"""
