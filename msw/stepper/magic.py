"""`%%watch`: the stepper for a whole cell of plain script."""

import sys
from types import FunctionType

from msw.common.language import say
from msw.common.shell import running_shell
from msw.stepper.setting import Names
from msw.stepper.stepper import Stepper
from msw.stepper.trace import own_setting, record

_OPTIONS = ("queue", "opened", "grid", "source", "stdin")


def watch_cell(line: str, cell: str) -> Stepper:
    """Step through this cell. It runs once, and its variables stay, as in any cell."""
    options = _options(line)
    shows_source = options.pop("source", "True") != "False"
    shell = running_shell()
    name = options.pop("stdin", None)
    if name is not None and name not in shell.user_ns:
        raise ValueError(say("stepper.no_such_text", name=name))
    setting = own_setting((), shell.user_ns.get(name), None, None)
    source = shell.transform_cell(cell)
    filename = shell.compile.cache(source, shell.execution_count)  # so that its lines can be read
    # A function made of a module's code runs in its globals, just as `exec` would run it.
    script = FunctionType(compile(source, filename, "exec"), shell.user_ns, "%%watch")
    trace = record(script, setting, Names(**options))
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
