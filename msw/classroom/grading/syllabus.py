"""What there is to grade: a course's lessons, their exercises, and which of those are extras."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msw.checker.exercise import Exercise
from msw.classroom.grading.cells import defined_in
from msw.classroom.grading.teachers import proven_exercises_in
from msw.classroom.lessons import EXERCISES_FILE, course_in, read_notebook, tagged
from msw.common.language import LANGUAGES, language, say
from msw.course.catalog import EXERCISES

COLUMNS = ("student", "id", "core", "out_of", "percent", "total", "notes", "notebook")


@dataclass(frozen=True)
class Lesson:
    name: str  # such as 03_flood_fill
    core: list[str]
    extras: list[str]
    given: list[str]  # the code of its ready-to-use cells

    def is_called(self, word: str) -> bool:
        """By its whole name, or by its number, with or without the zero."""
        number = self.name.partition("_")[0]
        return word == self.name or word.lstrip("0") == number.lstrip("0")


class Syllabus:
    def __init__(self, exercises_file: Path | None = None, source: Path | None = None) -> None:
        self.course = course_in(source, str(language()))
        self.exercises: dict[str, Exercise] = dict(EXERCISES)
        self.teachers_files: dict[Path, list[Path]] = {}  # each with the files that it needs
        self.lessons: list[Lesson] = []
        self.starters: list[str] = []
        self.other_cells: set[str] = set()  # the code of all that ask nothing
        own = self.course.folder / EXERCISES_FILE
        if own.is_file():
            self._add_exercises(own)
        if exercises_file:
            self._add_exercises(exercises_file.resolve())
        courses = dict.fromkeys(course_in(source, lang) for lang in LANGUAGES)
        for path in [path for course in courses for path in course.notebooks]:
            self._add_lesson(path)
        taught = {name for lesson in self.lessons for name in lesson.core + lesson.extras}
        others = [name for name in self.exercises if name not in taught]
        if others := [name for name in others if self.exercises[name] is not EXERCISES.get(name)]:
            self.lessons.append(Lesson((exercises_file or own).name, others, [], []))

    @property
    def in_order(self) -> list[str]:
        """The exercises, as a student meets them."""
        taught = [name for lesson in self.lessons for name in lesson.core + lesson.extras]
        return [name for name in dict.fromkeys(taught) if name in self.exercises]

    def named(self, words: list[str]) -> list[Lesson]:
        """The lessons of `--only`."""
        for word in words:
            if not any(lesson.is_called(word) for lesson in self.lessons):
                names = ", ".join(lesson.name for lesson in self.lessons)
                raise ValueError(say("grading.no_such_lesson", word=word, lessons=names))
        return [lesson for lesson in self.lessons if any(map(lesson.is_called, words))]

    def holding(self, exercises: set[str]) -> list[Lesson]:
        return [each for each in self.lessons if exercises.intersection(each.core + each.extras)]

    def given_in_a_program(self, source: str) -> list[str]:
        """A program has no tags. It may have what was given by the lessons of its exercises."""
        return [code for lesson in self.holding(set(defined_in(source))) for code in lesson.given]

    def _add_exercises(self, path: Path) -> None:
        exercises, self.teachers_files[path] = proven_exercises_in(path)
        for name in exercises.keys() & COLUMNS:
            raise ValueError(say("grading.file_heading", path=path, name=name))
        self.exercises |= exercises

    def _own_exercises_in(self, cell: dict[str, Any]) -> list[str]:
        """A cell that defines one of the teacher's exercises needs no tag."""
        if cell["cell_type"] != "code" or tagged(cell, "given") or tagged(cell, "model"):
            return []
        names = [name for name in defined_in("".join(cell["source"])) if name in self.exercises]
        return [name for name in names if self.exercises[name] is not EXERCISES.get(name)]

    def _add_lesson(self, path: Path) -> None:
        lesson = Lesson(path.stem, [], [], [])
        part = lesson.core
        try:
            cells = read_notebook(path.read_bytes())["cells"]
        except ValueError:
            raise ValueError(say("grading.no_notebook", file=path)) from None
        for cell in cells:
            source = "".join(cell["source"]).strip()
            if cell.get("id") == "extras":
                part = lesson.extras
            if asked := tagged(cell, "exercise") or self._own_exercises_in(cell):
                part += [name for name in asked if name in self.exercises]
                self.starters.append(source)
            elif cell["cell_type"] == "code":
                self.other_cells.add(source)
            if tagged(cell, "given"):
                lesson.given.append(source)
        is_new = all(lesson.name != other.name for other in self.lessons)  # and no translation
        if is_new and (lesson.core or lesson.extras):
            self.lessons.append(lesson)
