"""The reference solutions for the console game."""

from msw.course.flooding.solutions import flood_fill
from msw.engine.cells import Cell, Grid


def read_number(question: str, low: int, high: int) -> int:
    while True:
        text = input(question).strip()
        if text.isdecimal() and low <= int(text) <= high:
            return int(text)
        print(f"{low} ... {high}!")


def board_text(counts: Grid, opened: set[Cell]) -> str:
    lines = []
    for row in range(len(counts)):
        marks = []
        for col in range(len(counts[0])):
            marks.append(str(counts[row][col]) if (row, col) in opened else "#")
        lines.append(" ".join(marks))
    return "\n".join(lines)


def read_guess(n: int, opened: set[Cell]) -> Cell:
    while True:
        row = read_number("Sor: ", 1, n) - 1
        col = read_number("Oszlop: ", 1, n) - 1
        if (row, col) not in opened:
            return (row, col)
        print("Ez már nyitva van.")


def play_game(counts: Grid, teszt: bool) -> str:
    n = len(counts)
    mines = sum(line.count(-1) for line in counts)
    opened: set[Cell] = set()
    guess = 1
    while n * n - len(opened) > mines:
        show_state(counts, opened, guess, teszt)
        row, col = read_guess(n, opened)
        if counts[row][col] == -1:
            return "Bumm!"
        opened.update(flood_fill(counts, (row, col)))
        guess += 1
    return "Nyertél!"


def show_state(counts: Grid, opened: set[Cell], guess: int, teszt: bool) -> None:
    print("Aktuális állás")
    print(board_text(counts, opened))
    print("Ismeretlen mezők:", len(counts) ** 2 - len(opened))
    print("Tipp sorszáma:", guess)
    if teszt:
        print("A rejtett aknák")
        for line in counts:
            print(" ".join("*" if count == -1 else "." for count in line))
    print("A következő lépés")
