"""Limits that the board and the stepper share."""

MAX_BOARD_SIDE = 100  # each cell is a button in the browser, so larger boards would crawl
