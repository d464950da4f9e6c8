"""The rules of Minesweeper.

Read in this order: flood, cells, placement, field, rules, state, moves, game.
"""
