import io
import os
import re
import subprocess
import sys

import pytest

import msw
from msw.board.console import forgiving_output
from msw.cli import main
from msw.common.language import say, without_accents
from tests.wording import pattern, says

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


def times_said(text, key):
    return len(re.findall(pattern(f"console.{key}"), text))


def guess(cell):
    return f"{cell[0] + 1},{cell[1] + 1}"


def test_a_win_in_teszt_mode(play):
    game, guesses = msw.Game.on(FIELD), []
    for cell in sorted({(r, c) for r in range(4) for c in range(4)} - FIELD.mine_cells):
        if game.reveal(*cell):
            guesses.append(guess(cell))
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
    asked = [times_said(text, key) for key in ("size", "mines", "mode", "row")]
    assert asked == [5, 2, 2, 5]
    assert [times_said(text, key) for key in ("not_number", "out_of_range")] == [4, 4]
    assert times_said(text, "is_open") == 1
    assert not says(text, "console.guess", n=3)


def test_ctrl_c_ends_quietly(play):
    assert times_said(play("4", end=KeyboardInterrupt, lang="en"), "mines") == 1


def test_the_limits_are_in_the_questions(play):
    text = play("\N{BYTE ORDER MARK}5", "2 2", lang="en")
    assert says(text, "console.size", low=2, high=50)
    assert says(text, "console.mines", low=0, high=12)
    assert times_said(text, "not_number") == 1


def test_the_columns_line_up_on_a_board_with_two_digit_labels(play):
    lines = play("10", "0", "t").split("A rejtett aknák\n")[1].splitlines()
    assert lines[0] == "   |  1  2  3  4  5  6  7  8  9 10"
    assert lines[1] == " 1 |  .  .  .  .  .  .  .  .  .  ."
    assert lines[10] == "10 |  .  .  .  .  .  .  .  .  .  ."


def test_an_opened_cell_shows_its_count(play):
    text = play("4", "2", "j", "3 1")
    third_row = text.split("Aktuális állás\n")[2].splitlines()[3]
    assert third_row.startswith(f"3 | {FIELD.counts[2, 0]}")


def use_console(monkeypatch, encoding):
    console = io.TextIOWrapper(io.BytesIO(), encoding=encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    return console


@pytest.mark.parametrize(
    ("encoding", "shown"), [("ascii", "lepo ?"), ("cp1252", "lépo ?"), ("utf-8", "lépő ☃")]
)
def test_only_what_the_console_lacks_is_changed(monkeypatch, encoding, shown):
    console = use_console(monkeypatch, encoding)
    with forgiving_output():
        print("lépő ☃", end="")
    assert console.buffer.getvalue().decode(encoding) == shown
    assert console.errors == "strict"


def test_the_game_called_from_python(monkeypatch):
    console = use_console(monkeypatch, "ascii")
    monkeypatch.setattr(sys, "stdin", io.StringIO("2\n0\nj\n1 1\n"))
    msw.i358()
    assert console.buffer.getvalue().endswith(b"Nyertel!\n")


def test_another_command(monkeypatch, tmp_path):
    console = use_console(monkeypatch, "ascii")
    main(["lessons", str(tmp_path), "--lang", "hu"])
    written = say("cli.written", lang="hu", folder=tmp_path.resolve())
    assert without_accents(written) in console.buffer.getvalue().decode()


def test_a_whole_game_with_accents_typed_in():
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    typed = "2\n0\nJáték\n1\n1\n".encode()
    text = subprocess.check_output([sys.executable, "-m", "msw", "i358"], input=typed, env=env)
    assert text.strip().endswith(b"Nyertel!")
