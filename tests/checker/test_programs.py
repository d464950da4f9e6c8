"""Exercises made from examples, and whole programs that read and print."""

import sys

import nbformat
import pytest
from nbclient import NotebookClient

import msw
from msw.checker.rungs import rungs_for
from msw.checker.view import ReportView
from msw.common.language import say
from msw.running.terminal import MOST_OUTPUT
from tests.oracles import define
from tests.samples import says

TEXTS, SUMS = ["1\n1 2\n", "2\n1 2\n3 4\n"], ["3\n", "3\n7\n"]
RIGHT = "for _ in range(int(input())):\n    print(sum(map(int, input().split())))"


def main():
    for _ in range(int(input())):
        a, b = input().split()
        print(int(a) + int(b))


@pytest.fixture(params=["examples", "reference"])
def sums(request):
    """Makes the exercise, in each of the two ways."""
    if request.param == "examples":
        return lambda **options: msw.Exercise("sums", TEXTS, answers=SUMS, stdin=True, **options)
    return lambda **options: msw.Exercise(main, TEXTS, stdin=True, **options)


@pytest.fixture(params=["file", "function"])
def solution(request, tmp_path):
    """Makes something to check from a program's text, in each of the two ways."""

    def make(code):
        if request.param == "function":
            return define("def main():\n    " + code.replace("\n", "\n    "), "main")
        (tmp_path / "solution.py").write_text(code, encoding="utf-8")
        return str(tmp_path / "solution.py")

    return make


# ---- Examples ----


def test_examples_give_hints_but_no_solution():
    lakes = msw.Exercise("lakes", [["~.~"], ["~~", ".."]], answers=[2, 1], hints="Corners.")
    assert msw.check(lambda pond: 3 - len(pond), exercise=lakes).passed
    report = msw.check(lambda pond: 2, exercise=lakes)
    assert says(report, "check.value_differs", got=2, expected=1)
    assert (report.case.shape, report.hints[-1]) == ((2, 2), "Corners.")
    assert not any(vars(rungs_for(lakes, len)).values())


def test_each_answer_stays_with_its_input_when_they_are_put_in_order():
    sizes = msw.Exercise("size", [(3, ["...", "..."]), (1, [".."])], answers=iter([9, 3]))
    assert msw.check(lambda n, grid: n + len("".join(grid)), exercise=sizes).passed


def test_examples_with_many_right_answers():
    divisor = msw.Exercise("divisor", [6], answers=[2], accepts=lambda got, _, n: n % got == 0)
    assert [msw.check(lambda n, d=d: d, exercise=divisor).passed for d in (3, 4)] == [True, False]


# ---- Programs ----


@pytest.mark.parametrize(
    "code",
    [
        RIGHT,
        f"{RIGHT}\nprint()\nexit()\nprint('never')",
        RIGHT.replace("())))", "())), ' ', end='\\r\\n')"),
        f"import sys\nprint('debugging', file=sys.stderr)\n{RIGHT}",
    ],
)
def test_a_right_program_passes(sums, solution, code, capsys):
    report = msw.check(solution(code), exercise=sums())
    assert (report.status, report.warnings, capsys.readouterr()) == ("passed", [], ("", ""))


@pytest.mark.parametrize(
    ("code", "key", "values"),
    [
        ("for _ in range(int(input())): print(3)", "line_differs", {"number": 2, "got": "'3'"}),
        ("print(3)", "line_missing", {"number": 2, "expected": "'7'"}),
        ("print('3\\n7')", "line_extra", {"number": 2, "got": "'7'"}),
        ("input()", "printed_nothing", {}),
    ],
)
def test_the_report_has_the_input_and_the_first_line_that_differs(
    sums, solution, code, key, values
):
    report = msw.check(solution(code), exercise=sums())
    assert says(report, f"check.{key}", **values)
    assert f"{say('check.input')}:\n{report.case.typed}" in repr(report)
    assert report.mistake is None


def test_accepts_gets_the_printed_text_and_the_input(sums, solution):
    def in_any_order(got, expected, text):
        assert text in TEXTS
        assert sorted(got.split()) == expected.split(), "Other sums."
        return True

    exercise = sums(accepts=in_any_order)
    backwards = "print(*[7, 3][-int(input()):])"
    assert msw.check(solution(backwards), exercise=exercise).passed
    assert "Other sums." in repr(msw.check(solution("print(3)"), exercise=exercise))


def test_a_program_can_have_a_known_mistake(sums, solution):
    once = msw.Mistake("one-sum", lambda: print(3), hints="Loop.")
    report = msw.check(
        solution("input()\nprint(sum(map(int, input().split())))"), exercise=sums(mistakes=[once])
    )
    assert (report.mistake, report.hints) == ("one-sum", ["Loop."])


@pytest.mark.parametrize(
    ("code", "status", "shown"),
    [
        ("n = 1\nif n\n    pass", "failed", "SyntaxError"),
        ("n = 1\0", "failed", "null"),
        ("while True: input()", "failed", "EOFError"),
        ("# Your code.", "todo", "solution.py"),
        ("print(____)", "todo", "print(____)"),
    ],
)
def test_a_broken_file_gets_a_report_and_can_be_watched(sums, tmp_path, code, status, shown):
    (tmp_path / "solution.py").write_text(code)
    report = msw.check(tmp_path / "solution.py", exercise=sums())
    assert (report.status, shown in repr(report)) == (status, True)
    if report.case:
        ReportView(report._verdict, "", []).handle({"do": "watch"})


def test_a_long_input_and_a_long_output(solution):
    text = "".join(f"{number}\n" for number in range(100_000))
    echo = msw.Exercise("echo", [text], answers=[text], stdin=True)
    assert msw.check(solution("print(open(0).read())"), exercise=echo).passed
    report = msw.check(solution("print(open(0).read().replace('99999', '0'))"), exercise=echo)
    assert says(report, "check.line_differs", number=100_000)
    assert len(report._repr_html_()) < 20_000


IN_A_KERNEL = f"""
import sys, msw
sums = msw.Exercise("sums", {TEXTS}, answers={SUMS}, stdin=True)
def by_input():
    for _ in range(int(input())): print(sum(map(int, input().split())))
    exit()
def by_open():
    for line in open(0).readlines()[1:]: print(sum(map(int, line.split())))
    sys.stdout.close()
read, write = sys.stdin.buffer.readline, sys.stdout.write
def by_kept_methods():
    for _ in range(int(read())): write(f"{{sum(map(int, read().split()))}}\\n")
def writes_bytes():
    sys.stdout.buffer.write(b"3\\n7"[:2 * int(sys.stdin.readline())])
with open("solution.py", "w") as file:
    file.write({RIGHT!r} + "\\nopen(0).read()\\nquit()")
before = open, exit, input, sys.stdout, read
solutions = [by_input, by_open, by_kept_methods, writes_bytes, "solution.py"]
print(*[msw.check(each, exercise=sums).status for each in solutions])
def to_cell(number, cols):
    sys.stdout.close(); sys.stderr = None; exit()
msw.watch(to_cell)._repr_mimebundle_(), msw.check(to_cell)._repr_mimebundle_()
"""


def test_in_a_kernel_which_has_its_own_open_exit_and_input(tmp_path):
    sources = [IN_A_KERNEL + "None", "print(before == (open, exit, input, sys.stdout, read))"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    where = {"metadata": {"path": tmp_path}}
    NotebookClient(notebook, timeout=60, resources=where, coalesce_streams=True).execute()
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    printed = [output.text for output in outputs if output.output_type == "stream"]
    assert printed == ["passed passed passed passed passed\n", "True\n"]


# ---- The teacher's own mistakes ----


@pytest.mark.parametrize(
    ("reference", "inputs", "options", "key"),
    [
        ("f", [1, 2], {"answers": [1]}, "answer_count"),
        ("f", [1], {}, "reference_or_answers"),
        (abs, [1], {"answers": [1]}, "reference_or_answers"),
        ("f", [1], {"answers": [1], "larger": [2]}, "reference_or_answers"),
        ("f", [], {"answers": []}, "no_inputs"),
        ("f", ["1"], {"answers": [[1]], "stdin": True}, "answer_not_text"),
        ("f", [1], {"answers": ["1"], "stdin": True}, "input_not_text"),
        ("f", ["1"], {"answers": ["x" * MOST_OUTPUT], "stdin": True}, "prints_much"),
        ("f", [1], {"answers": [1], "returns": "cells"}, "bad_result"),
        (main, TEXTS, {}, "needs_stdin"),
        (main, [()], {}, "needs_stdin"),
        (lambda n: sys.stdin.read(), [1], {}, "needs_stdin"),
        (main, TEXTS, {"returns": "dialogue"}, "dialogue_needs"),
        (lambda: input(), TEXTS, {"stdin": True}, "prints_nothing"),
        (main, ["2\n1 2\n"], {"stdin": True}, "reference_fails"),
        (lambda n: 1 // n, [0], {}, "reference_fails"),
    ],
)
def test_a_mistake_in_the_definition_is_named(reference, inputs, options, key):
    with pytest.raises(ValueError) as refusal:
        msw.check(lambda *args: 1, exercise=msw.Exercise(reference, inputs, **options))
    assert says(refusal.value, f"teacher.{key}")


@pytest.mark.parametrize("exercise", [None, "flood_fill", msw.Exercise(abs, [1])])
def test_a_file_needs_an_exercise_that_reads(exercise):
    with pytest.raises(ValueError) as refusal:
        msw.check("solution.py", exercise=exercise)
    assert says(refusal.value, "teacher.file_needs_stdin")


@pytest.mark.parametrize(("code", "passes"), [("0", True), ("1", False), ("'no input'", False)])
def test_a_program_must_end_as_a_judge_wants(sums, solution, code, passes):
    report = msw.check(solution(f"{RIGHT}\nexit({code})"), exercise=sums())
    assert report.passed == passes
    assert says(report, "run.failure") != passes


def test_a_question_that_spoils_the_output_is_pointed_out(sums, solution):
    report = msw.check(solution(RIGHT.replace("input()", "input('n? ')", 1)), exercise=sums())
    assert report.hints[0] == say("check.hint_prompt")


def test_samples_with_no_stdin_say_what_is_missing():
    def main():
        print(input())

    report = msw.check(main, exercise=msw.Exercise("main", ["1"], answers=[1]))
    assert say("check.needs_stdin") in repr(report)
