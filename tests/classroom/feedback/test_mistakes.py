import gzip
import json
import re
from base64 import b64decode

import pytest
from msw.classroom.feedback.mistakes import SharedMistake
from msw.classroom.results import Grade, Mark

import msw
from msw.common.language import say, topic
from tests.classroom.feedback.graded import FOUR_WAYS, flood, sent, write_pages


def examples(folder):
    """The scenes in the saved pages, as text."""
    found = []
    for path in folder.glob("examples/*"):
        packed = re.search(r'atob\("([^"]+)"\)', path.read_text(encoding="utf-8"))[1]
        show = json.loads(gzip.decompress(b64decode(packed)))
        found.append(json.dumps(show["scenes"], ensure_ascii=False))
    return found


def beginning_with(lines):
    return flood(FOUR_WAYS.replace("    n, m =", f"    {lines}\n    n, m ="))


def test_mistakes_are_counted_by_students_who_have_not_mended_them(tmp_path, capsys):
    wrong, unnamed = Grade(Mark.FAILED, "no-bounds"), Grade(Mark.FAILED)
    feedback = write_pages(
        tmp_path,
        [sent("Anna", ring=wrong), sent("Anna", ring=wrong, own=unnamed)],
        [sent("Bence", ring=wrong, own=unnamed), sent("Bence", ring=Grade(Mark.PASSED))],
        [sent("Cili", ring=Grade(Mark.TODO), own=Grade(Mark.ERROR))],
    )
    feedback.print_common_mistakes()
    lines = capsys.readouterr().out.splitlines()
    assert lines[1:] == ["   2  own: " + say("feedback.unnamed"), "   1  ring: no-bounds"]


@pytest.mark.parametrize("lang", ["en", "hu"])
def test_every_mistake_has_a_meaning_of_its_own_with_no_gap_left(lang):
    msw.language(lang)
    unknown = SharedMistake("own", "never-heard-of").meaning()
    hints = topic("mistakes") | topic("general_mistakes")
    names = [key for key in hints if " " not in key]  # "NAME with start" only rewords NAME
    for exercise in ("flood_fill", "own"):
        for name in ["", "broken-helper", "not-defined", "too-slow", *names]:
            meaning = SharedMistake(exercise, name).meaning()
            assert meaning != unknown
            assert "{wanted}" not in meaning


def test_an_example_loses_its_comments_and_docstrings(tmp_path):
    grade = beginning_with('"""By Panni,\n    with Bence."""\n    pass  # Kovács Anna, 9.b')
    write_pages(tmp_path, [sent("Kovács Anna", flood_fill=grade)])
    [example] = examples(tmp_path)
    assert "popleft" in example
    assert not re.search("Panni|Bence|Anna", example)


@pytest.mark.parametrize(
    ("student", "line", "is_shown"),
    [
        ("Kovács Anna", "print('ANNA was here')", False),
        ("Kovács Anna", "kovacs_list = []", False),
        ("Kovács Anna", "kovacsanna = 1", False),
        ("KovacsAnna_03", "annaQueue = []", False),
        ("Kovács Anna", "print('annA'[::-1])", False),
        ("Kovács Anna", "annalista = []", False),
        ("Tom Brown", "tomsQueue = []", False),
        ("Li Wei", "print('by Li')", False),
        ("Li Wei", "liwei = 1", False),
        ("Li Wei", "limit = 1", True),
        ("Kovács Anna", "pass; 'by Anna'", True),
        ("17", "s = 1", True),
        ("Kovács Anna", "vannak = 1", True),
        ("Max", "max(1, 2)", True),
        ("03_flood_fill_anna", "pass", True),
    ],
)
def test_a_run_that_shows_the_students_name_is_no_example(tmp_path, student, line, is_shown):
    write_pages(tmp_path, [sent(student, flood_fill=beginning_with(line))])
    assert bool(examples(tmp_path)) == is_shown


def test_the_example_is_the_shortest_in_the_teachers_language(tmp_path):
    write_pages(
        tmp_path,
        [sent("Anna", "hu", flood_fill=flood(lang="hu"))],
        [sent("Bence", "en", flood_fill=beginning_with("longer = 1\n    pass"))],
        [sent("Cili", "en", flood_fill=beginning_with("shorter = 1"))],
        [sent("Dani", "hu", flood_fill=flood(lang="hu"))],
    )
    [example] = examples(tmp_path)
    assert "shorter" in example
