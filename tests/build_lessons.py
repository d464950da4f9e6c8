"""Bring the notebooks up to date after a change: python -m tests.build_lessons [NN ...]

The English notebooks are the source. This fills their `given:` and `model:` cells from
the exercises' references, copies their code into the Hungarian ones by cell id, and runs both.
"""

import re
import sys
import tempfile
from copy import deepcopy
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from msw.classroom.lessons import tagged
from msw.common.files import write_whole
from msw.common.showing import SPARE
from msw.course.catalog import EXERCISES
from msw.course.given_floods import flood_fill
from msw.running.reach import with_helpers
from msw.running.source import source_of

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
SOLUTIONS = {fn.__name__: fn for spec in EXERCISES.values() for fn in with_helpers(spec.reference)}
# There are two floods. A given one must need only `neighbors`; a model is the exercise's own.
GIVEN_CODE = SOLUTIONS | {"flood_fill": flood_fill}
MODEL_CODE = SOLUTIONS | {name: spec.reference for name, spec in EXERCISES.items()}
WIDGET = "application/vnd.jupyter.widget-view+json"

GIVEN = {"en": "ready to use", "hu": "készen kapod"}
MODEL = {"en": "solution", "hu": "megoldás"}


def filled(cell, lang="en"):
    """The code that a cell must have."""
    given, models = tagged(cell, "given"), tagged(cell, "model")
    if not given and not models:
        return cell.source
    functions = [GIVEN_CODE[name] for name in given] + [MODEL_CODE[name] for name in models]
    code = "\n\n\n".join(map(source_of, functions))
    if given:
        return f"# {GIVEN[lang]}: {', '.join(given)}\n{code}"
    code = re.sub(rf"\b({'|'.join(models)})\(", r"model_\1(", code)
    return f"# {MODEL[lang]}: {', '.join(models)}\n{code}"


def in_hungarian(cell):
    if cell.id != "setup":
        return filled(cell, "hu")
    before, after = cell.source.split("import msw\n", 1)
    return f'{before}import msw\n\nmsw.language("hu")\n{after.lstrip()}'


def has_words(cell):
    """Whether each language has its own text for it."""
    return cell.cell_type == "markdown" or "translated" in cell.metadata.get("tags", [])


def translated(english, hungarian):
    own = {cell.id: cell for cell in hungarian.cells}
    notebook = deepcopy(english)
    for cell in notebook.cells:
        if not has_words(cell):
            cell.source = in_hungarian(cell)
        elif cell.id in own:
            cell.source = own[cell.id].source
        else:
            raise SystemExit(f"The cell {cell.id} has no Hungarian text yet.")
    return notebook


def widget_outputs(notebook):
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if WIDGET in output.get("data", {}):
                yield cell.id, output.data


def drop_spares(notebook):
    """A shipped lesson is untrusted and has no widget state, so it shows its pictures anyway."""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [each for each in cell.outputs if SPARE not in each.get("metadata", {})]


def run(notebook):
    """Stock widgets draw no picture of their own, so they keep their screenshots."""
    pictures = {cell: data.get("image/png") for cell, data in widget_outputs(notebook)}
    with tempfile.TemporaryDirectory() as folder:
        options = {"store_widget_state": False, "record_timing": False, "coalesce_streams": True}
        NotebookClient(notebook, resources={"metadata": {"path": folder}}, **options).execute()
    notebook.metadata.language_info = {"name": "python"}
    drop_spares(notebook)
    for cell, data in widget_outputs(notebook):
        data[WIDGET]["model_id"] = "0" * 32  # no state is saved, and a new id is only noise
        if pictures.get(cell):
            data.setdefault("image/png", pictures[cell])


def build(path):
    english = nbformat.read(path, 4)
    for cell in english.cells:
        cell.source = filled(cell)
    run(english)
    write_whole(path, f"{nbformat.writes(english)}\n")
    twin = NOTEBOOKS / "hu" / path.name
    hungarian = translated(english, nbformat.read(twin, 4))
    run(hungarian)
    write_whole(twin, f"{nbformat.writes(hungarian)}\n")


if __name__ == "__main__":
    for lesson in sorted(NOTEBOOKS.glob("*.ipynb")):
        if lesson.name.startswith(tuple(sys.argv[1:]) or ""):
            build(lesson)
            print(lesson.name)
