import threading
import time

import nbformat
import pytest
from nbclient import NotebookClient

import msw
from msw.common.language import say
from msw.running.guard import guarded
from tests.oracles import define


@pytest.mark.parametrize(
    ("head", "call"),
    [
        ("import time", "time.sleep(3600)"),
        ("from time import sleep as wait", "wait(3600)"),
        ("", "__import__('time').sleep(3600)"),
    ],
)
def test_sleeping_takes_no_time(head, call):
    assert guarded(define(f"{head}\ndef f(): {call}", "f"), (), steps=99).returned


def test_another_thread_and_a_kept_import_get_the_real_sleep(monkeypatch):
    naps = []
    monkeypatch.setattr(time, "sleep", lambda seconds: naps.append(seconds))

    def student():
        time.sleep(1)
        other = threading.Thread(target=time.sleep, args=(2,))
        other.start()
        other.join()
        return time.sleep

    guarded(student, (), steps=99).value(3)
    assert naps == [2, 3]


@pytest.mark.parametrize("call", ["check", "watch"])
def test_a_check_inside_the_function_is_stopped_and_named(call):
    fn = define(f"import msw\ndef flood_fill(g, s):\n    msw.{call}(flood_fill)\n    return [s]")
    text = repr(msw.check(fn))
    assert say("run.nested", call=f"msw.{call}") in text
    assert say("run.line", number=3, code=f"msw.{call}(flood_fill)") in text
    assert msw.trace(fn, args=(0, 0)).outcome == "stopped"


NOISY = """
import IPython, msw
import matplotlib.pyplot as plt
from IPython.display import HTML, clear_output, display
def to_cell(n, cols):
    clear_output(wait=True)
    display(HTML("<b>hi</b>"))
    IPython.display.display_html("<i>hi</i>", raw=True)
    figure, axes = plt.subplots()
    axes.imshow([[n]])
    if n == 0:
        plt.bar([1], [2])
    plt.show()
    return divmod(n, cols)
print("before")
print(msw.check(to_cell).status)
"""


def test_no_drawing_escapes_a_check_or_wipes_its_cell():
    sources = [NOISY, "display(HTML('<b>after</b>'))"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    checking, after = NotebookClient(notebook, coalesce_streams=True).execute().cells
    assert [output.get("text") for output in checking.outputs] == ["before\npassed\n"]
    assert after.outputs[0].data["text/html"] == "<b>after</b>"
