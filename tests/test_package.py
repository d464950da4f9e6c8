import string
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import msw
from msw.common import language as messages
from tests.wording import pattern

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "msw"
TEXTS = sorted(path for path in PACKAGE.rglob("*.toml") if path.stem != "planted")


def test_nothing_heavy_loads_until_something_is_drawn():
    code = "import msw, sys; msw.play(); msw.watch(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "jinja2", "ipywidgets", "anywidget", "IPython"} & set(loaded)


def test_the_reference_covers_the_public_names():
    reference = (PACKAGE / "README.md").read_text(encoding="utf-8")
    objects = [msw.Field, msw.Game, msw.play(), msw.watch(), msw.check(lambda: 0, exercise="ring")]
    members = {name for thing in objects for name in dir(thing) if not name.startswith("_")}
    assert [name for name in [*msw.__all__, *members] if f".{name}" not in reference] == []


@pytest.mark.parametrize("path", TEXTS, ids=lambda p: p.stem)
def test_both_languages_have_every_text_with_the_same_gaps(path):
    def gaps(text):
        if path.stem.endswith("mistakes"):  # a hint has one kind of gap; other braces are code
            return "".join(text).count("{wanted}")
        return {name for _, name, _, _ in string.Formatter().parse("".join(text)) if name}

    for key, texts in tomllib.loads(path.read_text(encoding="utf-8")).items():
        assert sorted(texts) == sorted(messages.LANGUAGES), key
        assert gaps(texts["en"]) == gaps(texts["hu"]), key


def test_language():
    msw.language("hu")
    assert msw.language() == "hu"
    with pytest.raises(ValueError, match=pattern("common.choice", value="de")):
        msw.language("de")
