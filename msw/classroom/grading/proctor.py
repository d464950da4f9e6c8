"""Runs one hand-in, and judges its functions as the student saw them. It works in the sandbox.

- Each top-level statement runs on its own, so one that fails costs only itself.
- An untouched starter never replaces a definition.
- A function is judged where the notebook checks it, and if it fails there, again at the end.
- A helper that fails its own check is replaced by the right one, so one slip costs one point.
"""

import ast
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from msw.checker.attempt import attempt_at
from msw.checker.check import Status, Verdict, verdict_on
from msw.checker.exercise import Exercise
from msw.checker.helpers import Helper, named_helpers, no_exercise, replaced, stand_in_for
from msw.classroom.grading.cells import MODEL_PREFIX, Author, SentCell, TopStatement, defined_in
from msw.classroom.grading.results import NOT_DEFINED, SYNTAX_ERROR, TOO_SLOW, Mark
from msw.common.language import Phrase
from msw.course.catalog import EXERCISES, exercise_named
from msw.running.display import text_of
from msw.running.functions import Function, is_ours, name_of, plain, takes
from msw.running.programs import is_program, program_in
from msw.running.reach import helpers_by_name, names_used, used_globals, with_helpers
from msw.running.run import Stop
from msw.running.source import file_text, source_of
from msw.running.surroundings import NOTHING, swapped

_ONLY_SHOW = ("watch", "trace", "play", "hand_in", "guarded", "i358")
_SAMPLE = 12  # cases, on which it shows whose answer a function gives


@dataclass
class Judgment:
    mark: Mark
    mistake: str = ""
    notes: list[Phrase] = field(default_factory=list)
    code: str = ""  # the student's own that was judged
    verdict: Verdict | None = None


class Proctor:
    """`may_begin` is told of each step, and says no to one that has ended an earlier sandbox."""

    def __init__(
        self,
        exercises: dict[str, Exercise],
        may_begin: Callable[[str, str], bool],
        report: Callable[[str, Judgment], None],
    ) -> None:
        self.notes: list[Phrase] = []
        self._exercises = exercises
        self._may_begin = may_begin
        self._report = report
        self._main = ModuleType("__main__")
        self._names = vars(self._main)
        self._authors: dict[FunctionType, Author] = {}
        self._own: dict[str, Function] = {}  # the student's latest function for each exercise
        self._just_checked: list[str] = []
        self._judgments: dict[str, Judgment] = {}
        self._judged_as: dict[str, list[object]] = {}
        self._lacking: dict[str, str] = {}  # a name whose import failed, and the module
        self._never_made: set[str] = set()  # the names that a failed statement would have set
        self._expected: set[str | None] = set()  # the functions that the file is meant to define

    def judge_as_a_whole(self, path: Path, name: str) -> None:
        """A contest program."""
        self._own[name] = program_in(path.name)
        self._judge(name, "at the end")

    def run(self, path: Path, statements: list[TopStatement], cells: list[SentCell]) -> None:
        asked = [name for cell in cells for name in cell.asks]
        self._expected = {*asked, *(each.defines for each in statements if each.node is None)}
        started = [each.defines for each in statements if each.author is Author.STARTER]
        in_place_of_msws = dict.fromkeys(_ONLY_SHOW, NOTHING) | {"check": self._note_a_check}
        msw = vars(sys.modules["msw"])
        with swapped(msw, in_place_of_msws), swapped(sys.modules, {"__main__": self._main}):
            for number, statement in enumerate(statements):
                self._run(path, number, statement)
                while self._just_checked:
                    self._judge(self._just_checked.pop(), f"after {number}")
            for name in self._exercises:
                if name in self._own:
                    self._judge(name, "at the end")
                elif name in asked or name in started or self._is_broken(name, statements):
                    self._report(name, self._without_work(name, statements, cells))
        unknown = [name for name in asked if name not in self._exercises]
        self.notes[:0] = [Phrase("grading.unknown_exercise", name=name) for name in unknown]

    # Running.

    def _run(self, path: Path, number: int, statement: TopStatement) -> None:
        if statement.author is Author.STARTER and callable(
            self._names.get(statement.defines or "")
        ):
            return
        if not self._may_begin("statement", str(number)):
            self.notes.append(Phrase("grading.statement_hung", place=statement.place))
            return
        filename = f"{path.name}, cell {statement.cell.number}"
        code = statement.cell.code
        linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
        before = dict(self._names)
        try:
            source = ast.Module([statement.node], []) if statement.node else statement.text
            exec(compile(source, filename, "exec"), self._names)
        except (Stop, SystemExit):  # it has begun a game, or ended one
            pass
        except BaseException as error:
            self._note_error(statement, error)
        for name, value in list(self._names.items()):
            if callable(value) and value is not NOTHING and before.get(name) is not value:
                self._note_function(name, value, statement.author)

    def _note_error(self, statement: TopStatement, error: BaseException) -> None:
        """What only follows from an earlier failure is not noted again."""
        follows = isinstance(error, NameError) and error.name in self._never_made
        self._never_made.update(statement.binds)
        if isinstance(error, ModuleNotFoundError):
            self._lacking |= dict.fromkeys(statement.binds, str(error.name))
        if statement.author is not Author.STUDENT or follows:
            return
        if isinstance(error, ModuleNotFoundError):
            note = Phrase("grading.import_lacking", place=statement.place, module=error.name)
        else:
            note = Phrase("grading.statement_failed", **_place_and_cause(statement, error))
        self.notes.append(note)

    def _missing_module(self, error: BaseException | None) -> str | None:
        if isinstance(error, ModuleNotFoundError):
            return str(error.name)
        return self._lacking.get(str(error.name)) if isinstance(error, NameError) else None

    def _note_function(self, name: str, fn: Function, author: Author) -> None:
        if inner := plain(fn):
            self._authors.setdefault(inner, Author.LESSON if is_ours(inner.__code__) else author)
        is_meant = name in self._exercises and (
            self._exercises[name] is not EXERCISES.get(name) or exercise_named(name, fn)
        )
        if is_meant and author is Author.STUDENT and self._is_own(fn):
            self._own[name] = fn

    def _is_own(self, fn: Function) -> bool:
        inner = plain(fn)
        return inner is not None and self._authors.get(inner, Author.STUDENT) is Author.STUDENT

    def _note_a_check(self, fn: Any, *, exercise: str | Exercise | None = None) -> object:
        """This is `msw.check` while the notebook runs."""
        name = exercise.name if isinstance(exercise, Exercise) else exercise
        is_a_copy = isinstance(fn, str | Path) and name in self._names  # of a function here
        if name in self._exercises and not is_a_copy:
            if isinstance(fn, str | Path):
                fn = program_in(fn)
            if self._is_own(fn) and fn is not getattr(exercise, "reference", None):
                self._own[name] = fn
        self._just_checked += [name for name in self._own if self._own[name] is fn]
        return NOTHING

    # Judging.

    def _judge(self, name: str, moment: str) -> None:
        fn, earlier = self._own[name], self._judgments.get(name)
        if earlier and (earlier.mark is Mark.PASSED or self._is_as_it_was_judged(name, fn)):
            return
        self._judged_as[name] = _state_of(fn)
        if self._may_begin("check", f"{name} {moment}"):
            try:
                with swapped(self._names, {name: fn}):  # it may call itself
                    judgment = self._judgment_on(fn, self._exercises[name])
            except Exception as error:  # a teacher's reference may fail, or msw itself
                judgment = Judgment(
                    Mark.ERROR, notes=[Phrase("grading.our_fault", why=repr(error))]
                )
        else:
            judgment = Judgment(Mark.ERROR, notes=[Phrase("grading.check_hung")])
        judgment.code = self._own_code(fn)
        self._judgments[name] = judgment
        self._report(name, judgment)

    def _judgment_on(self, fn: Function, exercise: Exercise) -> Judgment:
        if model := self._model_behind(fn, exercise):
            return Judgment(Mark.TODO, notes=[Phrase("grading.borrowed", model=name_of(model))])
        notes = [Phrase("grading.uses_msw")] if "msw" in names_used(fn) else []
        verdict = verdict_on(fn, exercise, no_exercise)
        if verdict.status is not Status.PASSED and (
            mended := self._with_right_helpers(fn, exercise)
        ):
            verdict, names = mended
            notes.append(Phrase("grading.right_helper", names=", ".join(names)))
        if verdict.failure and (module := self._missing_module(verdict.failure.run.error)):
            return Judgment(Mark.ERROR, notes=[Phrase("grading.needs_module", module=module)])
        if verdict.status is Status.UNFINISHED:
            return Judgment(Mark.ERROR, TOO_SLOW, notes, verdict=verdict)
        return Judgment(
            Mark(verdict.status.value), verdict.mistake_name or "", notes, verdict=verdict
        )

    def _with_right_helpers(
        self, fn: Function, exercise: Exercise
    ) -> tuple[Verdict, list[str]] | None:
        """If it passes once those that are wrong or missing are replaced. It also names them."""

        def may_stand_in(other: Exercise) -> bool:
            return other is not exercise and not _solves(other.reference, exercise)

        helpers = [] if is_program(fn) else named_helpers(fn, exercise_named)
        doubtful = [each for each in helpers if not self._has_passed_as_it_is(each)]
        wrong = [each for each in doubtful if each.own_failure() and may_stand_in(each.exercise)]
        missing = {
            name: stand_in_for(EXERCISES[name])
            for name in self._expected.intersection(names_used(fn), EXERCISES)
            if name and name not in self._names and may_stand_in(EXERCISES[name])
        }
        if not wrong and not missing:
            return None
        with replaced(wrong, fn), swapped(self._names, missing):
            verdict = verdict_on(fn, exercise, no_exercise)
        passed = [name for name, each in self._judgments.items() if each.mark is Mark.PASSED]
        names = [each.name for each in wrong if each.name not in passed] + sorted(missing)
        return (verdict, names or [wrong[0].name]) if verdict.status is Status.PASSED else None

    def _has_passed_as_it_is(self, helper: Helper) -> bool:
        judgment = self._judgments.get(helper.name)
        has_passed = judgment and judgment.mark is Mark.PASSED and not judgment.notes
        return bool(has_passed) and self._is_as_it_was_judged(helper.name, helper.fn)

    def _is_as_it_was_judged(self, name: str, fn: Function) -> bool:
        return list(map(id, _state_of(fn))) == list(map(id, self._judged_as.get(name, [])))

    def _model_behind(self, fn: Function, exercise: Exercise) -> Function | None:
        """A ready-made solution of this very exercise, without which the function goes wrong."""
        ready = [each for each in self._authors if self._authors[each] is Author.LESSON]
        in_the_notebook = [each for each in self._names.values() if isinstance(each, Exercise)]
        references = [each.reference for each in [exercise, *in_the_notebook] if each.reference]
        ready += filter(None, map(plain, references))
        solutions = [each for each in dict.fromkeys(ready) if _solves(each, exercise)]
        if not _solves(fn, exercise):  # which also has the right answers worked out, and kept
            return None
        for solution in solutions:
            with _emptied(solution, fn):
                if not _solves(fn, exercise):
                    return solution
        return None

    def _own_code(self, fn: Function) -> str:
        if is_program(fn):
            return file_text(fn.__code__.co_filename)
        own = [source_of(each) for each in with_helpers(fn) if self._is_own(each)]
        return "\n\n\n".join(filter(None, own))

    def _is_broken(self, name: str, statements: list[TopStatement]) -> bool:
        """The student has a `def` of that name, which did not run."""
        own = [each for each in statements if each.author is Author.STUDENT]
        return name not in self._names and any(each.defines == name for each in own)

    def _without_work(
        self, name: str, statements: list[TopStatement], cells: list[SentCell]
    ) -> Judgment:
        for cell in cells:
            if not cell.is_code and (name in cell.asks or name in defined_in(cell.source)):
                return Judgment(Mark.ERROR, notes=[Phrase("grading.not_code", cell=cell.number)])
        own = [each.defines or "" for each in statements if each.author is Author.STUDENT]
        others = [other for other in own if other and other not in self._exercises]
        notes = [
            Phrase("grading.near_name", other=other) for other in get_close_matches(name, others)
        ]
        for statement in reversed(statements):
            if statement.defines == name and (error := statement.syntax_error):
                note = Phrase("grading.syntax_error", **_place_and_cause(statement, error))
                return Judgment(Mark.FAILED, SYNTAX_ERROR, [note], statement.text.strip())
        present = self._names.get(name)
        is_emptied = any(name in cell.asks and not cell.source.strip() for cell in cells)
        if name in own or not (callable(present) or is_emptied):
            return Judgment(Mark.FAILED, NOT_DEFINED, [Phrase("grading.not_defined"), *notes])
        if present and name_of(present).startswith(MODEL_PREFIX):
            notes.append(Phrase("grading.borrowed", model=name_of(present)))
        return Judgment(Mark.TODO, notes=notes)


def _place_and_cause(statement: TopStatement, error: BaseException) -> dict[str, object]:
    if isinstance(error, SyntaxError) and statement.node is None:
        place, cause = replace(statement, line=error.lineno or statement.line).place, error.msg
    else:
        place, cause = statement.place, text_of(error)
    return {"place": place, "why": f"{type(error).__name__}: {cause}"[:200]}


def _state_of(fn: Function) -> list[object]:
    return [fn, *used_globals(fn).values()]


def _solves(fn: Function | None, exercise: Exercise) -> bool:
    cases = exercise.probes[:: len(exercise.probes) // _SAMPLE + 1]
    if fn is None or not takes(fn, len(cases[0].args)):
        return False
    return not any(attempt_at(exercise, fn, case).fault for case in cases)


def _nothing(*args: object, **options: object) -> None:
    return None


@contextmanager
def _emptied(solution: FunctionType, caller: Function) -> Iterator[None]:
    """Its code is swapped, so that it does nothing under any of its names."""
    caches = [
        each for each in [caller, *helpers_by_name(caller).values()] if hasattr(each, "cache_clear")
    ]
    with ExitStack() as afterwards:
        for cached in caches:
            cached.cache_clear()
            afterwards.callback(cached.cache_clear)
        if not solution.__closure__:  # Python swaps only like for like
            afterwards.callback(setattr, solution, "__code__", solution.__code__)
            solution.__code__ = _nothing.__code__
        yield
