import nbformat
from nbclient import NotebookClient

from msw.common.language import say

SCRIPT = """%%watch
todo = [(0, 0)]
while todo:
    r, c = todo.pop()
    if c < 3 and maze[r][c] == ".":
        maze[r][c] = "o"
        todo.append((r, c + 1))
print("at", c)"""
ASK = """from tests.stepper.playing import Played
film = Played(_._scenes[0])
print(maze, c, film.turns, film.source[0], film.notes, film.ending.sentence, sep="|")"""


def test_a_cell_of_script_is_stepped_and_keeps_its_variables(pytestconfig):
    sources = ["import msw\nmaze = [list('..#')]", SCRIPT, ASK, "%%watch speed=2\n1"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    home = {"metadata": {"path": pytestconfig.rootpath}}
    NotebookClient(notebook, allow_errors=True, resources=home).execute()
    _, watched, asked, refused = (cell.outputs for cell in notebook.cells)
    assert watched[0].text == "at 2\n"
    assert watched[-1].data["text/plain"] == "<Stepper 1x3: %%watch returned>"
    assert "".join(output.text for output in asked).strip().split("|") == [
        "[['o', 'o', '#']]",
        "2",
        "[(0, 0), (0, 1), (0, 2)]",
        "todo = [(0, 0)]",
        str([say("stepper.changed", names="maze")]),
        say("stepper.done_script"),
    ]
    assert "speed=2" in refused[0].evalue
