"""The commands' arguments. A command's own module is imported only when it runs."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from msw.board.console import forgive_input, forgiving_output
from msw.common.language import LANGUAGES, language, say

VERSION = "0.3.0"  # pyproject.toml reads it from here

# Exit codes
SUCCESS = 0
FAILURE = 1
BAD_COMMAND = 2  # as argparse has it
INTERRUPTED = 130


class Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(add_help=False, **options)
        self.arguments = self.add_argument_group(say("cli.arguments"))
        self.arguments.add_argument("-h", "--help", action="help", help=say("cli.help"))

    def format_usage(self) -> str:
        return super().format_usage().replace("usage: ", say("cli.usage"), 1)

    def format_help(self) -> str:
        return super().format_help().replace("usage: ", say("cli.usage"), 1)

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(BAD_COMMAND, say("cli.bad_command", words=message) + "\n")


def main(arguments: list[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    forgive_input()
    with forgiving_output():
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        language(options.lang)
        try:
            exit_code: int = options.run(options)
        except OSError as error:
            print(f"msw: {say('cli.system_error', words=error)}", file=sys.stderr)
            return FAILURE
        except ValueError as error:
            print(f"msw: {error}", file=sys.stderr)
            return FAILURE
        except KeyboardInterrupt:
            return INTERRUPTED
        return exit_code


def _parse(words: list[str]) -> Namespace:
    for_jupyterlab = []
    if "--" in words and words[0] == "lab":
        dashes = words.index("--")
        for_jupyterlab = words[dashes + 1 :]
        words = words[:dashes]
    language(_language_asked_for(words))  # for the help, and for a mistake in the words
    options = _parser().parse_args(words)
    options.for_jupyterlab = for_jupyterlab
    return options


def _language_asked_for(words: list[str]) -> str:
    """What --lang says, whether or not the other words make sense."""
    parser = ArgumentParser(add_help=False)
    parser.add_argument("--lang", nargs="?")
    known, _ = parser.parse_known_args(words)
    return known.lang if known.lang in LANGUAGES else "en"


def _parser() -> Parser:
    parser = Parser(prog="msw", description=say("cli.about"))
    parser.arguments.add_argument(
        "--version", action="version", version=f"msw {VERSION}", help=say("cli.version")
    )
    commands = parser.add_subparsers(title=say("cli.commands"), dest="command", required=True)

    def add_command(name: str, run: Callable[[Namespace], int], lang: str = "en") -> Parser:
        about = say(f"cli.{name}")
        command = commands.add_parser(name, help=about, description=about)
        command.arguments.add_argument("--lang", choices=LANGUAGES, default=lang)
        command.set_defaults(run=run)
        return command

    def add_course_command(name: str, run: Callable[[Namespace], int]) -> Parser:
        command = add_command(name, run)
        command.arguments.add_argument(
            "--from", dest="course", type=Path, metavar="COURSE", help=say("cli.from")
        )
        return command

    lab = add_course_command("lab", _lab)
    lab.arguments.add_argument("folder", nargs="?", type=Path, default=Path("msw-lessons"))

    game = add_command("i358", _i358, lang="hu")
    game.arguments.add_argument("--seed", type=int, help=say("cli.seed"))

    lessons = add_course_command("lessons", _lessons)
    lessons.arguments.add_argument("folder", type=Path)
    lessons.arguments.add_argument("--solved", action="store_true", help=say("cli.solved"))

    site = add_course_command("site", _site)
    site.arguments.add_argument("folder", type=Path)
    site.arguments.add_argument("--pyodide", type=Path, metavar="PATH", help=say("site.pyodide"))

    serve = add_command("serve", _serve)
    serve.arguments.add_argument("folder", type=Path)
    serve.arguments.add_argument("--port", type=int, default=8000)
    serve.arguments.add_argument("--bind", default="", metavar="ADDRESS")

    grade = add_course_command("grade", _grade)
    grade.arguments.add_argument("path", type=Path)
    grade.arguments.add_argument(
        "--exercises", type=Path, metavar="FILE.py", help=say("cli.exercises")
    )
    grade.arguments.add_argument("--seconds", type=int, default=120, help=say("cli.seconds"))
    grade.arguments.add_argument("--only", default="", metavar="03,04", help=say("cli.only"))
    grade.arguments.add_argument("--pyodide", type=Path, metavar="PATH", help=say("cli.pyodide"))
    return parser


def _lab(options: Namespace) -> int:
    from msw.classroom.lab import open_lab

    return open_lab(options.folder, options.lang, options.course, options.for_jupyterlab)


def _i358(options: Namespace) -> int:
    from msw.board.console import i358

    i358(seed=options.seed, lang=options.lang)
    return SUCCESS


def _lessons(options: Namespace) -> int:
    from msw.classroom.handing_out import copy_lessons

    copy_lessons(options.folder, options.lang, source=options.course, solved=options.solved)
    return SUCCESS


def _site(options: Namespace) -> int:
    from msw.classroom.site.build import build_site

    build_site(options.folder, options.lang, options.pyodide, options.course)
    return SUCCESS


def _serve(options: Namespace) -> int:
    from msw.classroom.site.serving import serve

    serve(options.folder, options.bind, options.port)
    return SUCCESS


def _grade(options: Namespace) -> int:
    from msw.classroom.grading.grade import grade_class

    grade_class(
        options.path,
        source=options.course,
        seconds=options.seconds,
        exercises_file=options.exercises,
        only=options.only.replace(",", " ").split(),
        pyodide=options.pyodide,
    )
    return SUCCESS
