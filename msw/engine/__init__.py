"""The rules of Minesweeper. Read in this order: cells, placement, flood, field, game."""
