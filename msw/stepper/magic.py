"""`%%watch`: the stepper for a whole cell of plain script."""

import sys
from types import FunctionType

from msw.common.language import say
from msw.common.shell import running_shell
from msw.stepper.setting import Names, Setting
from msw.stepper.stepper import Stepper
from msw.stepper.trace import record

_OPTIONS = ("queue", "opened", "grid", "source")


def watch_cell(line: str, cell: str) -> Stepper:
    """Step through this cell. It runs once, and its variables stay, as in any cell."""
    options = _options(line)
    shows_source = options.pop("source", "True") != "False"
    shell = running_shell()
    source = shell.transform_cell(cell)
    filename = shell.compile.cache(source, shell.execution_count)  # so that its lines can be read
    # A function made of a module's code runs in its globals, just as `exec` would run it.
    script = FunctionType(compile(source, filename, "exec"), shell.user_ns, "%%watch")
    trace = record(script, Setting([[]], keeps_changes=True), Names(**options))
    sys.stdout.write(trace.run.printed)
    return Stepper([trace], source=shows_source)


def _options(line: str) -> dict[str, str]:
    given = {}
    for word in line.replace(",", " ").split():
        name, _, value = word.partition("=")
        if name not in _OPTIONS or not value:
            raise ValueError(say("stepper.magic_options", value=word))
        given[name] = value.strip("'\"")
    return given
