"""argparse, with its headings and its complaints in the chosen language."""

import sys
from argparse import ArgumentParser
from typing import Any, NoReturn

from msw.messages import LANGUAGES, say

BAD_COMMAND = 2  # argparse's own exit code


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


def language_asked_for(words: list[str]) -> str:
    """What --lang says, whether or not the other words make sense."""
    parser = ArgumentParser(add_help=False)
    parser.add_argument("--lang", nargs="?")
    known, _ = parser.parse_known_args(words)
    return known.lang if known.lang in LANGUAGES else "en"
