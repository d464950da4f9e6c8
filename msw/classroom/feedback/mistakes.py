"""The class's mistakes: who made each, what it means, and one example to project."""

from dataclasses import dataclass, field
from pathlib import Path

from pathvalidate import sanitize_filename

from msw.classroom.feedback.anonymity import anonymous, words_in
from msw.classroom.lessons import shipped
from msw.classroom.results import Grade, GradedHandIn, Mark, best_marks
from msw.common.language import language, say, topic
from msw.course.catalog import EXERCISES
from msw.stepper.scene import Scene
from msw.stepper.screen import save_page

EXAMPLES = "examples"


@dataclass(frozen=True, order=True)
class Drawbacks:
    """What makes a run hard for a class to follow, the worst first."""

    is_in_another_language: bool
    lines_of_code: int


@dataclass(frozen=True)
class ExamplePage:
    path: str  # from the class page
    drawbacks: Drawbacks


@dataclass
class SharedMistake:
    exercise: str
    name: str  # empty for the failures that fit no known mistake
    students: list[str] = field(default_factory=list)
    example: ExamplePage | None = None

    def label(self) -> str:
        return self.name or say("feedback.unnamed")

    def meaning(self) -> str:
        if not self.name:
            return say("feedback.unnamed_meaning")
        if f"means-{self.name}" in topic("feedback"):
            return say(f"feedback.means-{self.name}")
        if self.name in topic("mistakes") | topic("general_mistakes"):
            return say("feedback.quote", hint=self._cause())
        return say("feedback.see_pages")

    def _cause(self) -> str:
        _, cause = (topic("mistakes") | topic("general_mistakes"))[self.name]
        known = EXERCISES.get(self.exercise)
        parameters = ", ".join(known.parameters) if known else "..."
        return str(cause).replace("{wanted}", f"{self.exercise}({parameters})")


class MistakeTally:
    """It saves an example as soon as it finds a better one, so no run is kept in memory."""

    def __init__(self, folder: Path, exercises: list[str]) -> None:
        self._folder = folder
        self._exercises = exercises
        self._mistakes: dict[tuple[str, str], SharedMistake] = {}

    def add(self, graded: list[GradedHandIn]) -> None:
        """Count one student. What they got right in another hand-in is no mistake any more."""
        marks = best_marks(graded)
        for one in graded:
            for exercise, grade in one.grades.items():
                if _is_a_mistake(grade) and marks[exercise] is not Mark.PASSED:
                    self._count(exercise, grade, one)

    def commonest_first(self) -> list[SharedMistake]:
        return sorted(self._mistakes.values(), key=lambda mistake: -len(mistake.students))

    def _count(self, exercise: str, grade: Grade, graded: GradedHandIn) -> None:
        key = (exercise, grade.mistake)
        mistake = self._mistakes.setdefault(key, SharedMistake(exercise, grade.mistake))
        if graded.hand_in.student not in mistake.students:
            mistake.students.append(graded.hand_in.student)
        if grade.scene:
            self._offer_example(mistake, grade.scene, graded)

    def _offer_example(self, mistake: SharedMistake, scene: Scene, graded: GradedHandIn) -> None:
        is_in_another_language = graded.language not in (None, language())
        drawbacks = Drawbacks(is_in_another_language, len(scene["source"]))
        if mistake.example and mistake.example.drawbacks <= drawbacks:
            return
        unsigned = anonymous(scene, self._names_in(graded.hand_in.student))
        if unsigned is None:
            return
        title = f"{mistake.exercise} {mistake.name}".strip()
        page = f"{EXAMPLES}/{sanitize_filename(title)}.html"
        (self._folder / EXAMPLES).mkdir(exist_ok=True)
        save_page(self._folder / page, [unsigned], teszt=False)
        mistake.example = ExamplePage(page, drawbacks)

    def _names_in(self, student: str) -> set[str]:
        """A student may be known only by a file's name, such as 03_flood_fill_anna."""
        lessons = [path.stem for path in shipped()]
        return words_in(student) - words_in(" ".join([*lessons, *self._exercises]))


def _is_a_mistake(grade: Grade) -> bool:
    if grade.mark is Mark.ERROR:
        return bool(grade.mistake)
    return grade.mark is Mark.FAILED
