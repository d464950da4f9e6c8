"""The `msw` command."""

import argparse
import io
import sys
from pathlib import Path

from msw.cli import lessons
from msw.cli.console import i358
from msw.messages import LANGUAGES, language, say

INTERRUPTED = 130


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="msw", description=say("cli.about"))
    commands = top.add_subparsers(dest="command", required=True)

    def command(name: str, lang: str = "en") -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=say(f"cli.{name}"), description=say(f"cli.{name}"))
        sub.add_argument("--lang", choices=LANGUAGES, default=lang)
        return sub

    command("lab").add_argument("folder", nargs="?", type=Path, default=Path("msw-lessons"))
    command("i358", "hu").add_argument("--seed", type=int, help=say("cli.seed"))
    copy = command("lessons")
    copy.add_argument("folder", type=Path)
    copy.add_argument("--solved", action="store_true", help=say("cli.solved"))
    grade = command("grade")
    grade.add_argument("folder", type=Path)
    grade.add_argument("--seconds", type=int, default=120, help=say("cli.seconds"))
    return top


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    words = sys.argv[1:] if arguments is None else arguments
    split = words.index("--") if "--" in words and words[0] == "lab" else len(words)
    options = parser().parse_args(words[:split])
    language(options.lang)
    try:
        if options.command == "lab":
            return lessons.lab(options.folder, options.lang, words[split + 1 :])
        if options.command == "lessons":
            lessons.write(options.folder, options.lang, solved=options.solved)
        elif options.command == "i358":
            i358(seed=options.seed, lang=options.lang)
        else:
            from msw.cli.grade import grade  # it needs Jupyter, which `import msw` must not load

            grade(options.folder, options.seconds)
    except (OSError, ValueError) as error:
        print(f"msw: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
