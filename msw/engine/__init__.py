"""The rules of Minesweeper.

Read in this order: flood, cells, placement, field, state, moves, game.
text/ reads a board from a file, and picture/ draws one.
"""
