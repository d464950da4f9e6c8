"""Model-written functions that a student might give to a board, right and wrong."""

import random
from itertools import product


def touching(row, col, rows, cols):
    block = product(range(row - 1, row + 2), range(col - 1, col + 2))
    return [(r, c) for r, c in block if 0 <= r < rows and 0 <= c < cols and (r, c) != (row, col)]


def place_mines(rows, cols, k):
    return random.sample(list(product(range(rows), range(cols))), k)


def count_neighbors(mines, rows, cols):
    counts = [[0] * cols for _ in range(rows)]
    for mine in mines:
        for row, col in touching(*mine, rows, cols):
            counts[row][col] += 1
    for row, col in mines:
        counts[row][col] = -1
    return counts


def all_sevens(mines, rows, cols):
    return [[7] * cols for _ in range(rows)]


def all_zeros(mines, rows, cols):
    return [[0] * cols for _ in range(rows)]


def only_the_click(counts, start):
    return [start]


def four_ways(counts, start):
    opened = [start]
    for row, col in opened:
        if counts[row][col] == 0:
            for r, c in touching(row, col, len(counts), len(counts[0])):
                if (r == row or c == col) and (r, c) not in opened:
                    opened.append((r, c))
    return opened


def peeks(counts, start):
    """It reads the whole board, so a replay on the true counts would show every mine."""
    total = 0
    for row, col in product(range(len(counts)), range(len(counts[0]))):
        total = 3 * total + counts[row][col]
    return [start]
