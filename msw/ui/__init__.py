"""What a notebook shows: the board, the stepper and the report, each in its own folder."""
