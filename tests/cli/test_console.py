import os
import subprocess
import sys

import pytest

import msw

FIELD = msw.Field.random(4, 4, 2, seed=0)


@pytest.fixture
def play(monkeypatch, capsys):
    def played(*lines, end=EOFError, **options):
        typed = iter(lines)

        def ask(prompt):
            print(prompt)
            if (line := next(typed, None)) is None:
                raise end
            return line

        monkeypatch.setattr("builtins.input", ask)
        msw.i358(seed=0, **options)
        return capsys.readouterr().out

    return played


def guess(cell):
    return f"{cell[0] + 1},{cell[1] + 1}"


def test_a_win_in_teszt_mode(play):
    game, guesses = msw.Game.on(FIELD), []
    for cell in sorted({(r, c) for r in range(4) for c in range(4)} - FIELD.mine_cells):
        guesses += [guess(cell)] * bool(game.reveal(*cell))
    text = play("4", "2", " TESZT ", *guesses)
    assert text.endswith("Nyertél!\n")
    for heading in ("Aktuális állás", "A rejtett aknák", "A következő lépés"):
        assert text.count(heading) == len(guesses)
    shown = text.split("A rejtett aknák\n")[1].splitlines()[1:5]
    assert msw.Field.from_text("\n".join(line.split("|")[1] for line in shown)) == FIELD
    assert "Ismeretlen mezők száma: 16\nA tipp sorszáma: 1" in text


@pytest.mark.parametrize("mode", ["j", "jatek", "Játék"])
def test_the_first_guess_can_lose_and_jatek_shows_no_mine(play, mode):
    text = play("4", "2", mode, *guess(min(FIELD.mine_cells)).split(","))
    assert text.endswith("Bumm!\n")
    assert "*" not in text


def test_bad_answers_get_a_reason_and_the_question_again(play):
    settings = ["", "x", "1", "9" * 5000, "4", "9", "2", "?", "t"]
    text = play(*settings, "0", "1,5", "3", "²", "1", "3 1", lang="en")
    assert [text.count(word) for word in ("Size of", "Number of", "Mode (", "Row (")] == [
        5,
        2,
        2,
        5,
    ]
    assert (text.count("not a whole"), text.count("out of range")) == (4, 4)
    assert "open already" in text
    assert "Guess number: 3" not in text


def test_ctrl_c_ends_quietly(play):
    assert "Az aknák száma" in play("4", end=KeyboardInterrupt)


def test_a_console_without_accents():
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    typed = "2\n0\nJáték\n1\n1\n".encode()
    text = subprocess.check_output([sys.executable, "-m", "msw", "i358"], input=typed, env=env)
    assert text.strip().endswith(b"Nyertel!")
