"""`msw.hand_in`: writes the files, and tells what playing the program showed."""

import io
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import FunctionType
from zipfile import BadZipFile, ZipFile

from msw.checker.check import Status, Verdict, verdict_on
from msw.common.files import write_whole
from msw.common.language import say
from msw.course.catalog import EXERCISES, exercise_named
from msw.course.hand_in.packer import Program, pack
from msw.course.hand_in.player import FILE_NAME, Ending, Played, endings_of, play
from msw.engine.arguments import wrong_kind
from msw.running.functions import Function, takes
from msw.running.run import Reason

_ZIP_NAME, _DRAFTS_NAME, _DESCRIPTION_NAME = "i358.zip", "i358-draft.zip", "i358.txt"
_DRAFT = b"not ready"  # in the zip's comment
_GIVEN_HEADING = "KöMaL I.358, Python 3: python i358.py"  # the lesson's description begins so
_MOST_ANSWERS_SHOWN = 15
_WIDTH = 90
_GOOD, _BAD, _NOTE = "✓", "✗", "!"


def hand_in(main: Function, description: str) -> None:
    """Pack `main`, and what it needs, into i358.py and i358.zip, and play the packed program."""
    if not isinstance(main, FunctionType):
        raise wrong_kind("main", main, "a_function")
    if not isinstance(description, str):
        raise TypeError(say("hand_in.not_text", kind=type(description).__name__))
    program = pack(main)
    if not program.text:
        _tell(_BAD, say("hand_in.nothing", name=main.__name__))
        return
    faults = list(_faults_in_packing(program))
    verdicts = _verdicts_on(program)
    if unwritten := [name for name in verdicts if verdicts[name].status is Status.TODO]:
        faults.append(say("hand_in.unwritten", names=", ".join(unwritten)))
    elif not faults:
        games = play(program.text)
        for ending in Ending:
            if ending in endings_of(games):
                _tell(_GOOD, say("hand_in.reached", ending=ending.value))
        faults += _faults_in_play(games)
    for name, verdict in verdicts.items():
        if verdict.status in (Status.FAILED, Status.UNFINISHED):
            faults.append(say("hand_in.failing", name=name))
    if not re.search(r"\w", description.replace(_GIVEN_HEADING, "")):
        faults.append(say("hand_in.no_description"))
    for fault in faults:
        _tell(_BAD, fault)
    for note in _notes_on(program):
        _tell(_NOTE, note)
    _save(program.text, description, is_ready=not faults)
    print(say("hand_in.mend" if faults else "hand_in.done"))


def _tell(mark: str, text: str) -> None:
    """A notebook would break a long sentence in the middle of a word."""
    sentence, *details = text.split("\n")
    print(textwrap.fill(f"{mark} {sentence}", _WIDTH, subsequent_indent="  "), *details, sep="\n")


def _save(program: str, description: str, *, is_ready: bool) -> None:
    """A draft replaces only a draft, and i358.py is replaced only while it is as it was zipped."""
    zipped = io.BytesIO()
    with ZipFile(zipped, "w") as archive:
        archive.writestr(FILE_NAME, program)
        archive.writestr(_DESCRIPTION_NAME, description)
        archive.comment = b"" if is_ready else _DRAFT
    may_be_ready, earlier = Path(_ZIP_NAME).exists(), None
    with suppress(OSError, BadZipFile, KeyError), ZipFile(_ZIP_NAME) as archive:
        may_be_ready, earlier = archive.comment != _DRAFT, archive.read(FILE_NAME)
    if may_be_ready and not is_ready:
        write_whole(_DRAFTS_NAME, zipped.getvalue())
        print(say("hand_in.kept_zip"))
        return
    write_whole(_ZIP_NAME, zipped.getvalue())  # the larger first: a full disk then changes neither
    if Path(FILE_NAME).exists() and Path(FILE_NAME).read_bytes() not in (earlier, program.encode()):
        _tell(_NOTE, say("hand_in.kept_program"))
        return
    write_whole(FILE_NAME, program.encode())
    print(say("hand_in.written"))


def _verdicts_on(program: Program) -> dict[str, Verdict]:
    """On each function in it that is an exercise of any lesson."""
    verdicts = {}
    for name, fn in program.functions.items():
        exercise = exercise_named(name, fn)
        if exercise and takes(fn, len(exercise.parameters)):
            verdicts[name] = verdict_on(fn, exercise, exercise_named)
    return verdicts


def _faults_in_packing(program: Program) -> Iterator[str]:
    if "msw" in program.left_out + program.libraries:
        yield say("hand_in.uses_msw")
    if others := [name for name in program.left_out if name != "msw"]:
        yield say("hand_in.left_out", names=", ".join(others))


def _faults_in_play(games: list[Played]) -> Iterator[str]:
    last = games[-1]
    if not last.went_well:
        yield _what_went_wrong(last)
        return
    for ending in Ending:
        if ending not in endings_of(games):
            with_mines = [game for game in games if game.setup.mines]
            yield say("hand_in.never", ending=ending.value, games=len(with_mines))


def _what_went_wrong(game: Played) -> str:
    run = game.run
    if run.error:
        sentence = f"{say('hand_in.crashed')} {run.explanation()}"
    elif run.stopped is Reason.STEPS:
        sentence = say("hand_in.endless")
    elif run.stopped not in (None, Reason.EXIT, Reason.MORE_INPUT):
        sentence = run.explanation()
    elif game.ending:
        sentence = say("hand_in.no_mine")
    elif run.stopped is Reason.MORE_INPUT:
        sentence = say("hand_in.asks_on")
    else:
        sentence = say("hand_in.no_ending")
    details = []
    if run.place:
        details.append(run.where())
    if game.typed:
        details.append(say("hand_in.typed", answers=_listed(game.typed)))
    return "\n".join([sentence, *(textwrap.indent(detail, "    ") for detail in details)])


def _listed(answers: list[str]) -> str:
    shown = [f'"{answer}"' for answer in answers[:_MOST_ANSWERS_SHOWN]]
    if len(answers) > _MOST_ANSWERS_SHOWN:
        shown.append("...")
    return " ".join(shown)


def _notes_on(program: Program) -> Iterator[str]:
    model_names = {f"model_{name}" for name in EXERCISES}
    if models := [name for name in program.functions if name in model_names]:
        yield say("hand_in.models", names=", ".join(models))
    if libraries := [name for name in program.libraries if name != "msw"]:
        yield say("hand_in.libraries", names=", ".join(libraries))
