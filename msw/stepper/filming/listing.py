"""The source of the functions that ran, with Pygments' colors."""

from types import CodeType

from msw.running.run import Place
from msw.running.source import source_lines
from msw.stepper.filming.film import NONE
from msw.stepper.recording.log import CodeLine, Log

Token = tuple[str, str]  # its class, and its text

_CLASSES = {
    "Token.Keyword": "keyword",
    "Token.Operator.Word": "keyword",
    "Token.Operator": "operator",
    "Token.Name.Builtin": "builtin",
    "Token.Name.Function": "function",
    "Token.Name.Class": "function",
    "Token.Literal.String": "string",
    "Token.Literal.Number": "number",
    "Token.Comment": "comment",
}


class Listing:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._texts: list[str] = []
        self._places: dict[tuple[str, int], int] = {}
        ran = {id(call.code): call.code for call in log.calls}
        for code in ran.values():
            is_listed = (code.co_filename, code.co_firstlineno) in self._places
            if not is_listed:
                self._add(code)

    def tokens(self) -> list[list[Token]]:
        from pygments.lexers.python import PythonLexer  # here, so that `import msw` stays light

        lines: list[list[Token]] = [[]]
        for kind, text in PythonLexer(stripnl=False).get_tokens("\n".join(self._texts)):
            first, *others = text.split("\n")
            lines[-1].append((_class_of(str(kind)), first))
            lines += [[(_class_of(str(kind)), other)] for other in others]
        return [[token for token in line if token[1]] for line in lines[: len(self._texts)]]

    def line_of_each_step(self, ending: Place | None) -> list[int]:
        def place_of(line: CodeLine) -> int:
            return self._places.get((line.code.co_filename, line.number), NONE)

        places = {line: place_of(line) for line in self._log.lines}
        lines = [places[line] for line in self._log.steps] or [NONE]
        if ending:
            return [*lines, self._places.get((ending.filename, ending.line), lines[-1])]
        return [*lines, lines[-1]]

    def _add(self, code: CodeType) -> None:
        lines = source_lines(code)
        if not lines:
            return
        if self._texts:
            self._texts.append("")
        first = 1 if code.co_name == "<module>" else code.co_firstlineno
        indent = lines[0][: len(lines[0]) - len(lines[0].lstrip())]
        for number, line in enumerate(lines, first):
            self._places[code.co_filename, number] = len(self._texts)
            self._texts.append(line.removeprefix(indent))


def _class_of(kind: str) -> str:
    return next((name for prefix, name in _CLASSES.items() if kind.startswith(prefix)), "")
