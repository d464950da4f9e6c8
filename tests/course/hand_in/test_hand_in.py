import subprocess
import sys
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient

import msw
from msw.common.language import say
from msw.course.hand_in import hand_in, player
from msw.course.hand_in.packer import pack
from tests.console_game import ALSO_ON_ONE_LINE, AXES, ONLY_ON_ONE_LINE, SOLVED, definitions, lesson
from tests.oracles import define


def told(key, **values):
    return say(f"hand_in.{key}", **values)


def reached(ending):
    return f"✓ {told('reached', ending=ending)}\n"


def never(ending):
    return told("never", ending=ending, games=64)


BOTH_ENDINGS = reached("Bumm!") + reached("Nyertél!")
READY = f"{BOTH_ENDINGS}{told('written')}\n{told('done')}\n"


@pytest.fixture
def handed_in(tmp_path, monkeypatch, capsys):
    """Checking a whole game takes seconds, so only the tests of that ask for it."""
    monkeypatch.chdir(tmp_path)

    def report(code, description="It floods.", *, checked=False):
        with monkeypatch.context() as patch:
            if not checked:
                patch.setattr(hand_in, "_verdicts_on", lambda program: {})
            msw.hand_in(define(code, "main"), description)
        return capsys.readouterr().out.replace("\n  ", " ")

    return report


def won_without_msw(folder):
    with zipfile.ZipFile(folder / "i358.zip") as archive:
        assert archive.namelist() == ["i358.py", "i358.txt"]
        assert archive.read("i358.py") == (folder / "i358.py").read_bytes()
    command = [sys.executable, "-S", "-X", "utf8", folder / "i358.py"]
    played = subprocess.check_output(command, input="x\n3\n0\nt\n2\n2\n", encoding="utf-8")
    return "A rejtett aknák" in played and played.endswith("Nyertél!\n")


IN_A_KERNEL = """
from dataclasses import dataclass
ask, plain = input, board_text
@dataclass
class Look:
    edge: str = "|"
look = "|"
def board_text(counts, opened):
    if not counts:
        ask(open)
        exit()
    return plain(counts, opened) + Look(look).edge[1:]
description = "Árvíztűrő"
"""


def test_the_solved_lesson_hands_in_a_program_that_plays(tmp_path):
    notebook = lesson("hu")
    for source in (IN_A_KERNEL, "msw.hand_in(main, description)"):
        notebook.cells.append(nbformat.v4.new_code_cell(source))
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    printed = {
        c.id: "".join(o.get("text", "") for o in c.get("outputs", ())) for c in notebook.cells
    }
    as_solved, as_changed = printed["hand-in"], printed[notebook.cells[-1].id]
    assert (as_solved.count("✓"), as_solved.count("✗")) == (2, 1)
    assert told("no_description", lang="hu") in as_solved
    assert (as_changed.count("✓"), as_changed.count("✗")) == (2, 0)
    assert won_without_msw(tmp_path)


OFFERS_ANOTHER_GAME = """
one_game = main
def main():
    print("Bumm! is a loss, and Nyertél! a win.")
    one_game()
    while input("Again? ") != "no":
        one_game()
"""


@pytest.mark.parametrize("extra", ["", AXES[1], ALSO_ON_ONE_LINE, OFFERS_ANOTHER_GAME])
def test_a_right_program_reaches_both_endings(handed_in, extra):
    assert handed_in(SOLVED + extra, checked=True) == READY


READS_ALL_AT_ONCE = """
import io, sys
one_game = main
def main():
    sys.stdin = io.StringIO(sys.stdin.read())
    one_game()
"""


def test_a_program_may_read_all_its_input_at_once(handed_in):
    assert handed_in(SOLVED + READS_ALL_AT_ONCE) == READY


def test_guesses_only_on_one_line_are_played_but_fail_their_check(handed_in):
    report = handed_in(SOLVED + ONLY_ON_ONE_LINE, checked=True)
    assert BOTH_ENDINGS in report
    assert told("failing", name="read_guess") in report


def test_a_model_solution_is_packed_and_named(handed_in, tmp_path):
    report = handed_in(SOLVED + "board_text = model_board_text")
    assert f"{BOTH_ENDINGS}! {told('models', names='model_board_text')}" in report
    assert won_without_msw(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('mode == "t"))', 'mode == "t") + 1)', told("crashed")),
        ("    mines = set(", "    while n: pass\n    mines = set(", told("endless")),
        ("    print(play_game(", "    (play_game(", told("no_ending")),
        ("place_mines(n, n, k)", "[]", never("Bumm!")),
        ('return "Nyertél!"', 'return "Bumm!"', told("no_mine")),
        ("> mines:", "> 0:", never("Nyertél!")),
        ('not in ("t", "j")', '!= "x"', told("asks_on")),
        ("place_mines(n, n, k)", "msw.Field.random(n, n, k).mine_cells", told("uses_msw")),
        ("    mines = set(", "    import msw\n    mines = set(", told("uses_msw")),
    ],
)
def test_what_went_wrong_is_told(handed_in, monkeypatch, old, new, said):
    monkeypatch.setattr(player, "_STEPS", 300_000)
    assert old in SOLVED
    report = handed_in("import msw\n" + SOLVED.replace(old, new))
    assert said in report
    assert told("mend") in report


def test_a_crash_on_a_large_board_shows_its_line_in_the_file(handed_in, tmp_path):
    line = 'print("123456789"[n - 1])'
    report = handed_in(SOLVED.replace("    mines = set(", f"    {line}\n    mines = set("))
    number = (tmp_path / "i358.py").read_text(encoding="utf-8").split("\n").index(f"    {line}") + 1
    assert say("run.line", number=number, code=line) in report
    assert told("typed", answers='"12" "72" "Teszt"') in report


def test_the_unsolved_lesson_says_what_is_missing(handed_in):
    notebook = lesson(solved=False)
    [cell] = [cell for cell in notebook.cells if cell.id == "description"]
    report = handed_in(definitions(notebook), cell.source.split('"""')[1], checked=True)
    assert told("unwritten", names="read_number, play_game, board_text") in report
    assert told("no_description") in report
    assert "✓" not in report


def test_bad_arguments_write_nothing(handed_in, tmp_path):
    with pytest.raises(TypeError, match="list"):
        handed_in(SOLVED, ["a"])
    with pytest.raises(TypeError, match="main"):
        msw.hand_in(None, "a")
    assert told("nothing", name="main") in handed_in("exec('def main(): pass')")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("room", [0, 1], ids=["for nothing", "for the program but not the zip"])
def test_a_failing_write_leaves_the_earlier_files(handed_in, tmp_path, room):
    resource = pytest.importorskip("resource")
    earlier = {"i358.py": b"old program", "i358.zip": b"old zip"}
    for name, content in earlier.items():
        (tmp_path / name).write_bytes(content)
    main = define(SOLVED, "main")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room * len(pack(main).text.encode()), limits[1]))
    try:
        with pytest.raises(OSError, match="i358"):
            msw.hand_in(main, "It floods.")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == earlier


def with_main_beginning(line, above=""):
    return f"{SOLVED}\n{above}\none_game = main\ndef main():\n    {line}\n    one_game()\n"


ALIASES = """
Cell = tuple[int, ...]
def first(cells: list[Cell]) -> Cell | None:
    return cells[0]
"""


@pytest.mark.parametrize(
    ("line", "above"),
    [("global games; games += 1", "games = 0"), ("first([(0, 0)])", ALIASES)],
)
def test_counters_and_type_aliases_are_packed(handed_in, tmp_path, line, above):
    assert BOTH_ENDINGS in handed_in(with_main_beginning(line, above))
    assert won_without_msw(tmp_path)


@pytest.mark.parametrize("line", ["display(1)", "import msw", "open('logo.txt').close()"])
def test_what_only_runs_beside_the_notebook_gets_no_tick(handed_in, tmp_path, line):
    (tmp_path / "logo.txt").touch()
    report = handed_in(with_main_beginning(line))
    assert "✓" not in report
    assert told("mend") in report


def test_trial_games_leave_the_students_files_alone(handed_in, tmp_path):
    (tmp_path / "score.txt").write_text("12")
    assert BOTH_ENDINGS in handed_in(with_main_beginning("open('score.txt', 'w').close()"))
    assert (tmp_path / "score.txt").read_text() == "12"


WARNS_BUT_NEVER_LOSES = """
def play_game(counts, teszt):
    opened = set()
    while len(opened) < len(counts) ** 2:
        print("Careful, or Bumm!")
        opened |= flood_fill(counts, read_guess(len(counts), opened))
    return "Nyertél!"
"""


def test_a_warning_in_each_turn_is_no_ending(handed_in):
    report = handed_in(SOLVED + WARNS_BUT_NEVER_LOSES)
    assert reached("Bumm!") not in report
    assert never("Bumm!") in report


@pytest.mark.parametrize("reading", ["sys.stdin.readline()", "next(sys.stdin)"])
def test_a_program_may_read_stdin_itself(handed_in, tmp_path, reading):
    program = SOLVED.replace('input("Teszt / Játék: ")', reading)
    assert reading in program
    assert BOTH_ENDINGS in handed_in(f"import sys\n{program}")
    assert won_without_msw(tmp_path)


@pytest.mark.parametrize("line", ["sys.stdin.reconfigure(encoding='utf-8')", "sys.stdin.buffer"])
def test_stdin_has_what_a_real_one_has(handed_in, tmp_path, line):
    assert BOTH_ENDINGS in handed_in(with_main_beginning(line, "import sys"))
    assert won_without_msw(tmp_path)


def test_a_draft_never_replaces_a_zip_that_was_ready(handed_in, tmp_path):
    handed_in(SOLVED, "")
    handed_in(SOLVED + "WIDE = 1", "")  # a draft does replace a draft
    assert not (tmp_path / "i358-draft.zip").exists()
    assert handed_in(SOLVED) == READY
    ready = {path: path.read_bytes() for path in tmp_path.iterdir()}
    unwritten = SOLVED + "def board_text(counts, opened): ..."
    assert told("kept_zip") in handed_in(unwritten, checked=True)
    assert {path: path.read_bytes() for path in ready} == ready
    assert (tmp_path / "i358-draft.zip").exists()


def test_an_edited_program_stays(handed_in, tmp_path):
    (tmp_path / "i358.py").write_text("# my evening's work")
    assert told("kept_program") in handed_in(SOLVED)
    assert (tmp_path / "i358.py").read_text() == "# my evening's work"


def test_an_exercise_of_another_lesson_is_checked_too(handed_in):
    wrong = SOLVED.replace("(r, c) != (row, col)", "(r == row) != (c == col)")
    report = handed_in(wrong, checked=True)
    assert told("failing", name="neighbors") in report
    assert told("mend") in report


def test_a_game_that_plays_but_miscounts_fails_its_check(handed_in):
    report = handed_in(SOLVED.replace("guess += 1", "guess += 2"), checked=True)
    assert told("failing", name="play_game") in report
    assert told("mend") in report
