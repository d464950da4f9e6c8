import re

import ipywidgets
import pytest

import msw
from msw.common import assets
from tests.board.screen import displayed
from tests.oracles import define, textbook
from tests.samples import says
from tests.stepper.films import unpacked
from tests.stepper.playing import Played


@pytest.mark.parametrize(
    "entry", ["board/board.js", "stepper/stepper.js", "stepper/player.js", "checker/report.js"]
)
def test_joined_scripts_import_nothing_and_declare_each_name_once(entry):
    script = assets.script(entry)
    names = re.findall(r"(?m)^(?:export )?(?:const|let|function|class) (\w+)", script)
    assert len(names) == len(set(names)) > 5
    assert not re.search(r"(?m)^import |</script", script)


def widget_of(stepper):
    view = displayed(stepper)["application/vnd.jupyter.widget-view+json"]
    return ipywidgets.widget._instances[view["model_id"]]


def film_of(stepper):
    return Played(unpacked(widget_of(stepper).data)["scenes"][0])


def test_a_50x50_run_sends_at_most_half_a_megabyte():
    stepper = msw.watch(textbook, msw.Field.random(50, 50, 0), (0, 0))
    assert len(widget_of(stepper).data["packed"]) < 500_000
    assert len(film_of(stepper).turns) == 2500


def test_editing_hands_back_the_field_and_keeps_a_safe_start():
    stepper = msw.watch(None, msw.Field.from_text(".."), (0, 0))
    for col in (0, 1):
        widget_of(stepper)._handle_custom_msg({"do": "edit", "row": 0, "col": col}, [])
    assert (stepper.field.to_text(), film_of(stepper).turns) == ("*.", [(0, 1)])
    assert says(unpacked(widget_of(stepper).data)["notice"], "stepper.no_safe_cell")


def test_the_source_can_be_hidden():
    stepper = msw.watch("queue", source=False)
    assert (film_of(stepper).source, len(film_of(stepper).turns)) == ([], 34)
    assert "popleft" not in str(unpacked(widget_of(stepper).data))


def test_a_run_on_its_own_arguments_cannot_be_run_again_from_the_player():
    stepper = msw.watch(define("def f(g, r): g[r][r] = 1"), args=([[0, 0]], 0))
    assert (repr(stepper), stepper.field) == ("<Stepper 1x2: f returned>", None)
    assert unpacked(widget_of(stepper).data)["live"] is False
