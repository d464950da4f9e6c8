"""The pages that grading writes: one for each student, and one for the class."""
