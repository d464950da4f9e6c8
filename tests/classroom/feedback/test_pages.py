import gc
import html
import re
import weakref
from urllib.parse import unquote

from msw.classroom.collecting.found import COMPANION
from msw.classroom.feedback.pages import Feedback
from msw.classroom.results import Grade, GradedHandIn, HandIn, Mark, Note

import msw
from msw.common.language import say
from tests.classroom.feedback.graded import flood, sent, write_pages

PASSED, FAILED = Grade(Mark.PASSED), Grade(Mark.FAILED)
NOTE = Note("feedback.rarer", {"count": 77})  # any text with a gap will do


def source(path):
    return path.read_text(encoding="utf-8")


def words(page):
    without_tags = re.sub(r"<style>.*?</style>|<[^>]*>", "", page, flags=re.DOTALL)
    return " ".join(html.unescape(without_tags).split())


def said(key, lang="en"):
    return say(f"feedback.{key}", lang=lang)


def photo(student):
    return GradedHandIn(HandIn(f"{student}/photo.jpg", student, refusal=NOTE), notes=[NOTE])


def test_a_page_has_all_of_one_students_work_in_their_language_and_nobody_elses(tmp_path):
    grade = flood(lang="hu")
    anna = [sent("Anna", "hu", flood_fill=grade), photo("Anna")]
    write_pages(tmp_path, [sent("Bence", ring=PASSED)], anna)
    page = source(tmp_path / "students/Anna.html")
    assert '<html lang="hu">' in page
    assert f"flood_fill {said('failed', 'hu')}" in words(page)
    assert words(html.escape(grade.code)) in words(page)
    assert grade.report.replace("<details", "<details open") in page
    assert f"photo.jpg {said('nothing_graded', 'hu')} {NOTE.text('hu')}" in words(page)
    assert not re.search(r"Bence|<a |<script", page)
    assert f"ring {said('passed')}" in words(source(tmp_path / "students/Bence.html"))
    assert msw.language() == "en"


def test_what_the_report_says_is_a_note_for_the_teacher_alone(tmp_path):
    told = Note("feedback.rarer", {"count": 88}, is_in_the_report=True)
    write_pages(tmp_path, [sent("Anna", ring=Grade(Mark.FAILED, notes=[told, NOTE]))])
    page = source(tmp_path / "students/Anna.html")
    assert NOTE.text() in page
    assert told.text() not in page
    assert told.text() in source(tmp_path / "class.html")


def test_the_teachers_language_serves_where_a_hand_in_tells_none(tmp_path):
    msw.language("hu")
    write_pages(tmp_path, [sent("Anna", ring=PASSED)], [sent("Ben", "en", ring=PASSED)])
    assert f"ring {said('passed', 'hu')}" in words(source(tmp_path / "students/Anna.html"))
    assert f"ring {said('passed')}" in words(source(tmp_path / "students/Ben.html"))
    assert said("marks", "hu") in source(tmp_path / "class.html")


def test_the_table_has_totals_out_of_what_anyone_handed_in(tmp_path):
    anna = [sent("Anna", ring=FAILED, own=PASSED), sent("Anna", ring=PASSED, own=PASSED)]
    write_pages(tmp_path, anna, [sent("Bence", ring=PASSED, grow=FAILED)], [photo("Cili")])
    page = words(source(tmp_path / "class.html"))
    assert f"ring grow own {said('passed_by')} 2 0 1 Anna 2 / 3 Bence 1 / 3 Cili 0 / 3" in page


def test_what_was_not_graded_comes_before_the_other_notes(tmp_path):
    write_pages(
        tmp_path,
        [sent("Anna", ring=Grade(Mark.PASSED, notes=[NOTE]))],
        [sent("Bence", ring=Grade(Mark.ERROR))],
        [photo("Cili")],
        [sent("Dani", ring=FAILED)],
    )
    _, ungraded, noted = re.split('id="ungraded"|id="noted"', source(tmp_path / "class.html"))
    assert f"Bence/work.ipynb ring {said('error')}" in words(ungraded)
    assert f"Cili/photo.jpg {NOTE.text()}" in words(ungraded)
    assert words(noted).endswith(f"{said('about_noted')} AnnaAnna/work.ipynb ring {NOTE.text()}")


def test_a_description_needs_an_eye_only_if_it_came_alone(tmp_path):
    def description(student):
        hand_in = HandIn(f"{student}/i358.txt", student, refusal=COMPANION)
        return GradedHandIn(hand_in, notes=[COMPANION])

    write_pages(tmp_path, [sent("Anna", ring=PASSED), description("Anna")], [description("Bence")])
    page = source(tmp_path / "class.html")
    assert "Bence/i358.txt" in page
    assert "Anna/i358.txt" not in page + source(tmp_path / "students/Anna.html")


def test_names_code_and_notes_stay_text_and_each_link_finds_its_page(tmp_path):
    text = '<i>"{{ 1 }}" &amp; #50%?'
    note = Note("feedback.rarer", {"count": text})
    grade = Grade(Mark.FAILED, text, [note], code=f"x = '{text}\udcff'", report="<i>")
    names = [text, text.upper(), "Éva"]
    write_pages(tmp_path, *([sent(name, notes=[note], own=grade)] for name in names))
    class_page = source(tmp_path / "class.html")
    links = set(re.findall(r'href="(students/[^"]*)"', class_page))
    assert len(links) == len(names)
    for page in [class_page, *(source(tmp_path / unquote(link)) for link in links)]:
        assert "<i>" not in page.lower()
        assert text in words(page)


def test_each_student_gets_a_file_of_their_own_that_windows_accepts(tmp_path):
    names = ["Szőke Éva", "szőke éva", "Szőke Éva (2)", "9a/anna", "9a:anna", "../a\\b?"]
    names += ["Con", " aux.txt", "COM¹", "...", "\N{GRINNING FACE}" * 99, "\N{GRINNING FACE}" * 98]
    write_pages(tmp_path, *([photo(name)] for name in names))
    files = [path.name for path in (tmp_path / "students").iterdir()]
    assert len({file.lower() for file in files}) == len(names)
    assert "Szőke Éva.html" in files
    for file in files:
        assert not re.search(r'[<>:"/\\|?*]|^ |^(con|aux|com¹)\.', file, re.IGNORECASE)


def test_a_page_is_written_at_once_and_its_grades_are_let_go(tmp_path):
    feedback = Feedback(tmp_path, ["flood_fill"])
    grade = flood()
    kept = weakref.ref(grade)
    feedback.add([sent("Anna", flood_fill=grade)])
    del grade
    gc.collect()
    assert kept() is None
    assert (tmp_path / "students/Anna.html").exists()


def test_a_class_page_is_written_even_if_nobody_was_graded(tmp_path):
    assert said("no_mistakes") in source(Feedback(tmp_path, ["ring"]).finish())
