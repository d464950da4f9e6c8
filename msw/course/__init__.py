"""The lessons' exercises: one module a lesson, which lists them last, as EXERCISES.
Each is made with `msw.Exercise`, as a teacher would make it.

Students read the references, so those are written as they would write them. They have no comments,
which would be in one language only: the plans in words are in advice.toml.
"""
