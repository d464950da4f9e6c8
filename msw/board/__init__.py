"""The clickable board.

A click goes from board.js to `panel`, which asks the `table` to make the move. The game then tells
the table, the table tells the panel, and the panel sends a new `view` to board.js.

controls.js catches the clicks on the two toggles and on New game, and sends them the same way.

A new button needs a method of `Table`, a label in board.toml, and a line in
`Panel.__init__`, where it must also join a row. If it helps the player, it must set
`state.had_help`. A button that needs no kernel goes in status.js instead.
"""
