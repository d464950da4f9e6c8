"""Running a student's function: safely (guard), step by step (tracing), and against the rules."""
