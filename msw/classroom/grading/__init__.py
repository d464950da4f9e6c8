"""`msw grade`.

grade     the command. Start here
syllabus  which exercises there are, and in which lessons
files     finds the files in folders and zips
students  tells whose they are
teachers  loads a teacher's own exercises
examiner  reads one student's files, and says which copy counts
runtime   fetches and keeps what the sandbox runs on
sandbox   starts one for a student, limits it, and reads what comes out of it
results   what comes of that, and how it adds up
table     writes grades.csv
pages     writes the feedback

These run inside the sandbox:

inside    makes it look like a notebook's Python, and reports each step
cells     cuts a hand-in into statements, and tells whose each is
proctor   runs them, and judges each function as the student saw it
"""
