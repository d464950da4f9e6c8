"""The table and the pages, from results that are made up."""

import csv
import html
import re
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

import msw
from msw.classroom.grading.examiner import blank_result
from msw.classroom.grading.pages import Feedback
from msw.classroom.grading.results import Grade, Mark
from msw.classroom.grading.students import Student
from msw.classroom.grading.syllabus import Syllabus
from msw.classroom.grading.table import GradeTable, Scale
from msw.common.language import say
from msw.course.catalog import EXERCISES

PASSED = Grade(Mark.PASSED)
SCALE = Scale(Syllabus().named(["03"]))


def in_words(text):
    return [{"en": text, "hu": text}]


def result(student, note="", language=None, **grades):
    made = blank_result(student if isinstance(student, Student) else Student(student))
    made.grades, made.notes, made.language = grades, in_words(note) if note else [], language
    return made


def write_pages(folder, *results):
    feedback = Feedback(folder, SCALE, EXERCISES)
    for each in results:
        feedback.add(each)
    return feedback.finish().read_text(encoding="utf-8")


def words(page):
    without_tags = re.sub(r"<style>.*?</style>|<[^>]*>", "", page, flags=re.DOTALL)
    return " ".join(html.unescape(without_tags).split())


@pytest.mark.parametrize("lang", ["en", "hu"])
@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@a", " =1", "a;=1", 'a,"=1', "a\n=1", "\t=1"]
)
def test_no_entry_is_a_formula_with_either_separator(tmp_path, text, lang):
    msw.language(lang)
    table = GradeTable(SCALE, ["spreads"])
    table.add(result(text, text, spreads=Grade(Mark.FAILED, notes=in_words(text))))
    table.save(tmp_path / "grades.csv")
    saved = (tmp_path / "grades.csv").read_text(encoding="utf-8")
    assert saved.startswith("\N{BYTE ORDER MARK}student" + (";" if lang == "hu" else ","))
    for separator in ",;":
        entries = [
            each for row in csv.reader(saved.splitlines(), delimiter=separator) for each in row
        ]
        assert not any(each.strip().startswith(tuple("=+-@")) for each in entries)


def test_a_page_has_one_students_work_in_their_language(tmp_path):
    anna = result("Anna", language="hu", spreads=Grade(Mark.FAILED, code="def spreads(): pass"))
    write_pages(tmp_path, anna, result("Bence", spreads=PASSED))
    page = (tmp_path / "students/Anna.html").read_text(encoding="utf-8")
    assert f"spreads {say('feedback.failed', lang='hu')}" in words(page)
    assert "def spreads(): pass" in words(page)
    assert not re.search(r"Bence|<a |<script", page)
    assert '<html lang="en">' in (tmp_path / "students/Bence.html").read_text(encoding="utf-8")


def test_nothing_that_a_student_typed_is_projected(tmp_path):
    typed = "OM-7291"
    grade = Grade(Mark.FAILED, "four-directions", in_words(typed), f"# {typed}", typed)
    class_page = write_pages(tmp_path, *(result(name, typed, flood_fill=grade) for name in "AB"))
    [example] = (tmp_path / "examples").iterdir()
    assert typed not in class_page + example.read_text(encoding="utf-8")
    assert f"2 {say('feedback.students')} flood_fill four-directions" in words(class_page)


def test_names_code_and_notes_stay_text_and_each_link_finds_its_page(tmp_path):
    text = '<i>"{{ 1 }}" &amp; #50%?'
    grade = Grade(Mark.FAILED, "", in_words(text), code=f"x = '{text}'")
    names = [text, text.upper(), "Éva"]
    class_page = write_pages(tmp_path, *(result(name, text, spreads=grade) for name in names))
    links = set(re.findall(r'href="(students/[^"]*)"', class_page))
    assert len(links) == len(names)
    pages = [(tmp_path / unquote(link)).read_text(encoding="utf-8") for link in links]
    for page in [class_page, *pages]:
        assert "<i>" not in page.lower()
        assert text in words(page)


def test_each_student_gets_a_file_of_their_own_that_windows_accepts(tmp_path):
    names = ["Szőke Éva", "szőke éva", "Szőke Éva (2)", "9a/anna", "9a:anna", "../a\\b?"]
    names += ["Con", " aux.txt", "...", "\N{GRINNING FACE}" * 99, "\N{GRINNING FACE}" * 98]
    write_pages(tmp_path, *map(result, names))
    files = [path.name for path in (tmp_path / "students").iterdir()]
    assert len({file.lower() for file in files}) == len(names)
    assert "Szőke Éva.html" in files
    assert not any(re.search(r'(?i)[<>:"/\\|?*]|^ |^(con|aux)\.', file) for file in files)


def test_moodle_finds_each_student_in_the_zip_of_feedback(tmp_path):
    write_pages(tmp_path, *(result(Student("Kiss Anna", id, True)) for id in ("11", "12")))
    with ZipFile(tmp_path / "for-moodle.zip") as archive:
        parts = [name.split("_")[:4] for name in archive.namelist()]
    assert parts == [["Kiss Anna", id, "assignsubmission", "file"] for id in ("11", "12")]
