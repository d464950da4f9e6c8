"""A whole program under the guard does what it does under plain Python."""

import subprocess
import sys

import pytest

from msw.running.guard import guarded
from msw.running.programs import program_in, program_of

TEXT = "2\n1 é  \r\n\n3 4"
PROGRAMS = [
    "print(input(), input(), sep='|')",
    "print(input('N? '))",
    "print(open(0).read().split())",
    "with open(0, 'rb') as file: print(file.read())",
    "print(open(0, encoding='utf-8').readlines())",
    "print(sys.stdin.buffer.read().split())",
    "input = sys.stdin.readline\nprint([input() for _ in range(6)])",
    "input = sys.stdin.buffer.readline\nprint(int(input()))",
    "for line in sys.stdin: sys.stdout.write(line.upper())",
    "import fileinput\nprint(list(fileinput.input()))\nfileinput.close()",
    "try:\n    while True: print(input().strip())\nexcept EOFError: print('end')",
    "sys.stdout.buffer.write(b'bytes')",
    "sys.stdout.writelines(['a', 'b']); sys.stdout.close()",
    "with open(1, 'w') as out: print('a', file=out)",
    "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\nprint('é')",
    "sys.stdin = io.StringIO('own')\nprint(input())",
    "sys.stdout.reconfigure(encoding='utf-8')\nprint('noise', file=sys.stderr)",
    "print(1)\nexit()\nprint(2)",
    "try: quit(0)\nfinally: print(1)",
    "def main(): print(__name__); sys.exit(0)\nif __name__ == '__main__': main()",
    "print('seen' in globals())\nseen = True",
    "total: int = 0\ndef add():\n    global total\n    total += 1\nadd()\nprint(total)",
    "from dataclasses import dataclass\n@dataclass\nclass P: x: int\nprint(P(1))",
    "sys.setrecursionlimit(10**6)\nf = lambda n: n and 1 + f(n - 1)\nprint(f(5000))",
    "import threading\nthreading.Thread(target=lambda: print(input())).start()",
]


@pytest.mark.parametrize("code", PROGRAMS)
def test_it_prints_what_plain_python_prints_each_time(code, tmp_path):
    path = tmp_path / "solution.py"
    path.write_text(f"import io, sys\n{code}\n", encoding="utf-8")
    text = TEXT if "buffer" in code or "'rb'" in code else TEXT.replace("\r", "")
    command = [sys.executable, "-X", "utf8", path]
    expected = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    program = program_in(path)
    for _ in range(2):
        run = guarded(program, (), 99_999, text)
        assert (run.returned, run.printed.splitlines()) == (True, expected.decode().splitlines())


def test_any_line_ends_are_read():
    run = guarded(program_of("print([input(), input()])", "a.py"), (), 99, "a\r\nb\r\n")
    assert run.printed == "['a', 'b']\n"


@pytest.mark.parametrize(
    ("code", "error", "line"),
    [
        ("x = 1\nif x\n    pass", SyntaxError, 2),
        ("x = 1\n\n  y = 2", IndentationError, 3),
        ("input()\ninput()", EOFError, 2),
    ],
)
def test_an_error_has_its_line(code, error, line):
    run = guarded(program_of(code, "broken.py"), (), 99, "one line")
    assert (type(run.error), run.place.line) == (error, line)
