"""The clickable board.

A click goes from board.js to `panel`, which asks the `table` to make the move. The game then tells
the table, the table tells the panel, and the panel sends a new `view` to board.js.

A new button is one line in `Panel.__init__`, a method of `Table` for what it does, and its label
in messages/board.toml.
"""
