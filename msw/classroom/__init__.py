"""What a teacher's commands do: hand the lessons out, open them, host them, and grade them.

lessons        `msw lessons` copies the lessons to a folder
fingerprints   tell a copy that nobody has edited
lab            `msw lab` copies the lessons, and opens the first in JupyterLab
hungarian_lab  JupyterLab's menus in Hungarian
site/          `msw site` writes them as a static site
grading/       `msw grade` runs the students' code in a sandbox, and writes grades and feedback
"""
