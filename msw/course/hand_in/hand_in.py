"""`msw.hand_in`: writes the files, and tells what playing the program showed."""

import io
import re
import textwrap
import zipfile
from collections.abc import Iterator
from types import FunctionType
from typing import Any

from msw.checker.check import Status, Verdict, verdict_on
from msw.common.files import write_whole
from msw.common.language import say
from msw.course import console_game
from msw.course.catalog import EXERCISES, exercise_named
from msw.course.hand_in.packer import Program, pack
from msw.course.hand_in.player import FILE_NAME, Ending, Played, endings_of, play
from msw.engine.arguments import wrong_kind
from msw.running.functions import Function, plain, valid_function
from msw.running.run import Reason
from msw.running.source import source_of

_ZIP_NAME, _DESCRIPTION_NAME = "i358.zip", "i358.txt"
_GIVEN_HEADING = "KöMaL I.358, Python 3: python i358.py"  # the lesson's description begins so
_MOST_ANSWERS_SHOWN = 15
_WIDTH = 90
_GOOD, _BAD, _NOTE = "✓", "✗", "!"


def hand_in(main: Function, description: str) -> None:
    """Pack `main`, and what it needs, into i358.py and i358.zip. Then play the packed program."""
    valid_function("main", main)
    if not isinstance(main, FunctionType):
        raise wrong_kind("main", main, "a_function")
    if not isinstance(description, str):
        raise TypeError(say("hand_in.not_text", kind=type(description).__name__))
    program = pack(main)
    if not program.text:
        _tell(_BAD, say("hand_in.nothing", name=main.__name__))
        return
    _write_files(program.text, description)
    print(say("hand_in.written"))
    faults = list(_faults_in_packing(program))
    verdicts = _verdicts_on_exercises(main.__globals__, program)
    if unwritten := _unwritten(verdicts, main.__globals__):
        faults.append(say("hand_in.unwritten", names=", ".join(unwritten)))
    else:
        games = play(program.text)
        if not faults:  # or else the kernel may have lent it what the zip lacks
            _tell_endings(games)
        faults += _faults_in_play(games)
    for name, verdict in verdicts.items():
        if verdict.status in (Status.FAILED, Status.UNFINISHED):
            faults.append(say("hand_in.failing", name=name))
    if not _is_filled_in(description):
        faults.append(say("hand_in.no_description"))
    for fault in faults:
        _tell(_BAD, fault)
    for note in _notes_on(program):
        _tell(_NOTE, note)
    print(say("hand_in.mend" if faults else "hand_in.done"))


def _tell(mark: str, text: str) -> None:
    """A notebook would break a long sentence in the middle of a word."""
    sentence, *details = text.split("\n")
    print(textwrap.fill(f"{mark} {sentence}", _WIDTH, subsequent_indent="  "))
    for line in details:
        print(line)


def _tell_endings(games: list[Played]) -> None:
    for ending in Ending:
        if ending in endings_of(games):
            _tell(_GOOD, say("hand_in.reached", ending=ending.value))


def _write_files(program: str, description: str) -> None:
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr(FILE_NAME, program)
        archive.writestr(_DESCRIPTION_NAME, description)
    write_whole(_ZIP_NAME, zipped.getvalue())  # the larger first: a full disk then changes neither
    write_whole(FILE_NAME, program)


def _verdicts_on_exercises(notebook: dict[str, Any], program: Program) -> dict[str, Verdict]:
    """On those that the program uses, or will use once the rest of it is written."""
    verdicts = {}
    packed = []
    for exercise in console_game.EXERCISES:
        fn = notebook.get(exercise.name)
        if callable(fn):
            verdicts[exercise.name] = verdict_on(fn, exercise, exercise_named)
            if plain(fn) in program.functions:
                packed.append(exercise.name)
    if any(verdicts[name].status is Status.TODO for name in packed):
        return verdicts
    return {name: verdicts[name] for name in packed}


def _unwritten(verdicts: dict[str, Verdict], notebook: dict[str, Any]) -> list[str]:
    """A "todo" verdict names the empty helper, if there is one. Its caller may be unwritten too."""
    names = []
    for name, verdict in verdicts.items():
        if verdict.status is Status.TODO:
            names.append(verdict.exercise.name)
            if "raise NotImplementedError" in source_of(notebook[name]):
                names.append(name)
    return list(dict.fromkeys(names))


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


def _is_filled_in(description: str) -> bool:
    own_words = description.replace(_GIVEN_HEADING, "")
    return re.search(r"\w", own_words) is not None


def _notes_on(program: Program) -> Iterator[str]:
    model_names = {f"model_{name}" for name in EXERCISES}
    if models := [fn.__name__ for fn in program.functions if fn.__name__ in model_names]:
        yield say("hand_in.models", names=", ".join(models))
    if libraries := [name for name in program.libraries if name != "msw"]:
        yield say("hand_in.libraries", names=", ".join(libraries))
