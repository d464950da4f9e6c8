import re

import pytest

import msw
from msw.exercises.topics.placing import solutions
from msw.ui import assets
from tests.oracles import textbook


@pytest.mark.parametrize("entry", ["board", "stepper", "player", "report"])
def test_joined_scripts_import_nothing_and_declare_each_name_once(entry):
    script = assets.script(entry)
    names = re.findall(r"(?m)^(?:export )?(?:const|let|function|class) (\w+)", script)
    assert len(names) == len(set(names)) > 5
    assert not re.search(r"(?m)^import |</script", script)


def test_a_saved_50x50_is_under_3_mb(tmp_path):
    msw.watch(textbook, msw.Field.random(50, 50, 0), (0, 0)).save_html(tmp_path / "big.html")
    assert (tmp_path / "big.html").stat().st_size < 3_000_000


def test_editing_hands_back_the_field_and_keeps_a_safe_start():
    stepper = msw.watch(None, msw.Field.from_text(".."), (0, 0))
    for col in (0, 1):
        stepper._on_message({"do": "edit", "row": 0, "col": col})
    assert (stepper.field.to_text(), stepper._start) == ("*.", (0, 1))


def test_placing_and_counting_play_in_the_same_player():
    field = msw.Field.from_text("*..\n..*")
    [placing], [counting] = (
        msw.watch(fn, field)._scenes for fn in (solutions.place_mines, "count_neighbors")
    )
    assert [c[1] for step in placing["steps"] for c in step[1:] if c[0] == "mark"] == ["mine"] * 2
    faces = [
        change for step in counting["steps"][:-1] for change in step[1:] if change[0] == "face"
    ]
    written = {counting["cells"][cell]: int(counting["texts"][text]) for _, cell, text in faces}
    assert list(written.values()) == field.counts.ravel().tolist()
    assert len(counting["stops"]["cell"]) > 6


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((None, msw.Field.from_text("*."), (0, 0)), "is a mine"),
        ((None, None, (9, 0)), "0 to 5, not 9"),
        (("heap",), "queue, stack"),
        (([],), "1 to 3 functions"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises(ValueError, match=words):
        msw.watch(*arguments)
