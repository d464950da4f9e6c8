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
    asked = [text.count(question) for question in ("Size of", "Number of", "Mode (", "Row (")]
    assert asked == [5, 2, 2, 5]
    assert (text.count("not a whole"), text.count("out of range")) == (4, 4)
    assert "open already" in text
    assert "Guess number: 3" not in text


def test_ctrl_c_ends_quietly(play):
    assert "Az aknák száma" in play("4", end=KeyboardInterrupt)


def test_the_limits_are_in_the_questions(play):
    text = play("\N{BYTE ORDER MARK}5", "2 2", lang="en")
    assert "N (2-50)" in text
    assert "K (0-12): \nThat is not a whole number" in text


def test_the_columns_line_up_on_a_board_with_two_digit_labels(play):
    lines = play("10", "0", "t").split("A rejtett aknák\n")[1].splitlines()
    assert lines[0] == "   |  1  2  3  4  5  6  7  8  9 10"
    assert lines[1] == " 1 |  .  .  .  .  .  .  .  .  .  ."
    assert lines[10] == "10 |  .  .  .  .  .  .  .  .  .  ."


def test_an_opened_cell_shows_its_count(play):
    text = play("4", "2", "j", "3 1")
    third_row = text.split("Aktuális állás\n")[2].splitlines()[3]
    assert third_row.startswith(f"3 | {FIELD.counts[2, 0]}")
