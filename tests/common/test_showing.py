"""Cells that run again in a real kernel, with the requests that JupyterLab sends."""

import sys
from types import SimpleNamespace

import pytest
from IPython.core.formatters import DisplayFormatter
from jupyter_client.manager import start_new_kernel

import msw
from msw.common.showing import MOST_COPIES

WIDGET = "application/vnd.jupyter.widget-view+json"
SETUP = """import gc, msw
from ipywidgets import Output
from ipywidgets.widgets.widget import _instances as live
game = msw.Game.level("easy")
def flood_fill(counts, start):
    return [start]
def census():
    gc.collect()
    kinds = [type(each).__name__ for each in gc.get_objects()]
    kept = [kinds.count(kind) for kind in ("Play", "Table", "Stepper", "Report", "Drawing")]
    hooks = get_ipython().events.callbacks["post_run_cell"]
    return len(live), kept, len(hooks), len(game.state.listeners)"""
WITH_ALL_PARTS = """ui = msw.play(rows=4, cols=4, mines=0)
display(ui)
ui.game.reveal(0, 0)
board = [w for w in live.values() if "faces" in getattr(w, "data", {})][-1]
board._answer(None, {"do": "replay"}, None)
assert "close" not in board.data["disabled"]
ui.game.undo()"""


class Kernel:
    def __init__(self, client):
        self.client = client

    def run(self, code, **metadata):
        """Returns the data of what it displayed, and keeps what it printed."""
        request = self.client.session.msg("execute_request", {"code": code, "silent": False})
        request["metadata"] = metadata
        self.client.shell_channel.send(request)
        shown, self.printed = [], ""
        while True:
            message = self.client.get_iopub_msg(timeout=120)
            content = message["content"]
            if message["parent_header"].get("msg_id") != request["header"]["msg_id"]:
                continue
            assert message["msg_type"] != "error", content
            self.printed += content.get("text", "")
            if WIDGET in content.get("data", {}):
                shown.append(content["data"][WIDGET]["model_id"])
            if content.get("execution_state") == "idle":
                return shown

    def value(self, expression):
        self.run(f"print({expression})")
        return self.printed.strip()

    def are_live(self, models):
        return [self.value(f"{model!r} in live") == "True" for model in models]


@pytest.fixture(scope="module")
def kernel():
    manager, client = start_new_kernel()
    running = Kernel(client)
    running.run(SETUP)
    yield running
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize(
    "code",
    [
        "msw.play()",
        "msw.play(game, flood_fill=flood_fill)",
        "display(msw.play(), msw.play())",
        WITH_ALL_PARTS,
        "msw.watch()",
        "%%watch\ngrid = [[0, 0]]\ngrid[0][1] = 1",
        "msw.check(flood_fill)",
    ],
)
def test_a_cell_that_runs_again_leaves_nothing_behind(kernel, code):
    def census_after_runs():
        for _ in range(4):  # IPython's _, __ and ___ hold the last three results
            shown = kernel.run(code, cellId="again")
        assert set(kernel.are_live(shown)) == {True}
        return kernel.value("census()")

    assert census_after_runs() == census_after_runs()


def test_a_board_in_two_cells_lives_until_both_are_gone(kernel):
    shown = kernel.run("twice = msw.play(); twice", cellId="one")
    assert kernel.run("twice", cellId="two") == shown
    kernel.run("pass", cellId="one")
    assert kernel.are_live(shown) == [True]
    kernel.run("pass", cellId="other", deletedCells=["two"])
    assert kernel.are_live(shown) == [False]


@pytest.mark.parametrize("code", ["msw.play()", "msw.watch()", "msw.check(flood_fill)"])
def test_what_a_variable_holds_can_be_displayed_again(kernel, code):
    first = kernel.run(f"held = {code}\nheld", cellId="made")
    kernel.run("pass", cellId="made")
    second = kernel.run("held", cellId="shown")
    assert kernel.are_live(first + second) == [False, True]


def test_a_stepper_whose_widget_is_closed_can_be_saved(kernel, tmp_path):
    before, after = tmp_path / "before.html", tmp_path / "after.html"
    kernel.run(f"held = msw.watch()\nheld.save_html({str(before)!r})\nheld", cellId="saved")
    kernel.run("pass", cellId="saved")
    kernel.run(f"held.save_html({str(after)!r})")
    assert after.read_bytes() == before.read_bytes()


def test_a_cell_that_was_cut_and_pasted_survives_run_all(kernel):
    shown = kernel.run("msw.play()", cellId="moved", deletedCells=["moved"])
    kernel.run("pass", cellId="next", deletedCells=["moved"])
    assert kernel.are_live(shown) == [True]


def test_with_no_cell_id_nothing_is_closed(kernel):
    shown = kernel.run("msw.play()") + kernel.run("msw.play()")
    kernel.run("pass", cellId="any")
    assert kernel.are_live(shown) == [True, True]


def test_a_board_in_an_output_widget_outlasts_the_cell_that_put_it_there(kernel):
    kernel.run("box = Output(); box", cellId="box")
    shown = kernel.run("with box:\n    display(msw.play())", cellId="filler")
    kernel.run("pass", cellId="filler")
    assert kernel.are_live(shown) == [True]


def test_only_the_newest_are_kept_on_a_browsers_word(kernel):
    shown = []
    for _ in range(MOST_COPIES + 2):
        shown += kernel.run("msw.watch()", cellId="copied")
        kernel.run(f"live[{shown[-1]!r}].set_state({{'_view_count': 1}})")
    assert kernel.are_live(shown) == [False] + [True] * (MOST_COPIES + 1)


@pytest.mark.parametrize(
    "make", [msw.play, msw.watch, lambda: msw.check(max, exercise="distances")]
)
def test_colab_is_told_to_use_its_custom_widget_manager(monkeypatch, make):
    installed = SimpleNamespace(_installed_url="manager.js")
    colab = SimpleNamespace(enable_custom_widget_manager=lambda: None, _widgets=installed)
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    data, metadata = DisplayFormatter().format(make())
    assert metadata[WIDGET] == {"colab": {"custom_widget_manager": {"url": "manager.js"}}}
    assert WIDGET in data
    assert "image/png" in data or "text/html" in data
