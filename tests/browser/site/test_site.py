"""The course in JupyterLite, with real Pyodide. It is one file, so that the site is built once."""

import json
import os
import re
import shutil
import time
import zipfile
from pathlib import Path

import nbformat
import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL
from playwright.sync_api import expect

from msw.classroom.lessons import tagged
from msw.common.language import say
from msw.course.catalog import EXERCISES
from msw.running.source import source_of
from tests.browser.lab import PATIENCE_MS
from tests.browser.player import assert_shows, cells
from tests.browser.site.lite import FIRST_LESSON, LAN_NAME, build
from tests.browser.site.runaways import EVERY_RUNAWAY, FLOOD, GUARD, SEEDS, SETUP
from tests.browser.test_stepper import SCRIPT
from tests.lessons import shipped, with_solutions
from tests.oracles import define
from tests.running.test_guard import as_function

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
NEEDS_MATPLOTLIB = {("01_mines.ipynb", "heat-map")}  # npm's Pyodide and PyPI have no build of it
ENDS_WITH_A_CHECK = re.compile(r"^msw\.check\((\w+)\)\Z", re.MULTILINE)
EDIT = "# my own work"
A_MONTH = 30 * 24 * 3600
HAND_IN = """
def main():
    print("Bumm!")

msw.hand_in(main, "It loses at once.")
msw.watch().save_html("flood.html")"""
RIGHT = """
def all_cells(rows, cols):
    return [(row, col) for row in range(rows) for col in range(cols)]
msw.check(all_cells)"""
ENDLESS = """
def all_cells(rows, cols):
    while True:
        pass
msw.check(all_cells)"""

SLOW_SAVING = """() => {
    const contents = jupyterapp.serviceManager.contents;
    const save = contents.save.bind(contents);
    contents.save = async (...words) => {
        const saved = await save(...words);
        await new Promise((done) => setTimeout(done, 2500));
        return saved;
    };
}"""


def become(n, sources):
    """Give the open notebook other cells. A new notebook would wait for a new kernel."""
    script = f"""(cells) => {{
        const model = {n.PANEL}.model.sharedModel;
        const old = model.cells.length;
        model.insertCells(old, cells.map((source) => ({{
            cell_type: "code", source, metadata: {{trusted: true}}
        }})));
        model.deleteCellRange(0, old);
    }}"""
    n.page.evaluate(script, sources)
    return n


def run(n, source):
    become(n, [source]).run_all()
    return n.page.locator(".jp-OutputArea")


def download_from_the_file_list(n, name):
    n.command("filebrowser:refresh")
    n.page.locator(".jp-DirListing-item", has_text=name).click(button="right")
    with n.page.expect_download() as download:
        n.page.locator('.lm-Menu-item[data-command="filebrowser:download"]').click()
    return download.value.path()


def assert_is_the_hand_in(path):
    with zipfile.ZipFile(path) as archive:
        assert b'print("Bumm!")' in archive.read("i358.py")


def edit_and_wait_for_autosave(n):
    n.page.locator(".jp-CodeCell .cm-content").first.click()
    n.page.keyboard.press("Control+Home")
    n.page.keyboard.insert_text(f"{EDIT}\n")
    n.page.wait_for_function(f"!{n.PANEL}.context.model.dirty")


def requests_to_elsewhere(student):
    here = ("http://127.0.0.1:", "blob:", "data:")
    return [url for url in student.requests if not url.startswith(here)]


def first_code_cell(n):
    return n.page.locator(".jp-CodeCell .cm-content").first


def test_a_student_plays_steps_checks_types_and_downloads(student, tmp_path):
    n = student.visit()
    with n.page.expect_navigation():  # Ctrl+F5, which bypasses the service worker
        student.context.new_cdp_session(n.page).send("Page.reload", {"ignoreCache": True})
    n = student.notebook(FIRST_LESSON)
    first_code_cell(n).click()
    n.page.keyboard.press("Shift+Enter")
    expect(n.page.locator(".msw-board button")).to_have_count(100, timeout=PATIENCE_MS)

    output = run(n, 'msw.play(msw.Field.from_text("*...\\n....\\n...*"))')
    n.button("Teszt").click()
    expect(output.locator("[data-mine]")).to_have_count(2)
    assert cells(n.page, "[data-mine]") == {(0, 0), (2, 3)}
    n.button("Teszt").click()
    n.cell(0, 3).click()
    n.cell(2, 0).click()
    expect(output).to_contain_text("Nyertél!")

    assert n.python("import exercises; print(exercises.ANSWER)") == "42"
    run(n, "msw.watch()")
    n.button("Step forward").click()
    for turn in range(3):
        n.page.keyboard.press("ArrowRight")
        assert_shows(n.page, turn)
    output = run(n, SCRIPT)
    output.locator(".msw-player").press("End")
    expect(output.locator(".msw-printed")).to_have_text("Printed: reached 5")

    output = run(n, "def flood_fill(counts, start):\n    return [start]\nmsw.check(flood_fill)")
    expect(output).to_contain_text(say("check.missing", cells=(0, 1)))
    n.button(say("check.watch")).click()
    expect(output.locator(".msw-stage")).to_be_visible()
    for source, status in [(ENDLESS, "failed"), (RIGHT, "passed")]:
        expect(run(n, source).locator(".msw-report")).to_be_visible()
        assert n.python("print(_.status)") == status

    become(n, ['print(int(input("Sor: ")) * 6)']).start(0)
    n.page.locator(".jp-Stdin-input").fill("7")
    n.page.keyboard.press("Enter")
    expect(output).to_contain_text("42")

    run(n, HAND_IN)
    assert_is_the_hand_in(download_from_the_file_list(n, "i358.zip"))
    saved = shutil.copy(download_from_the_file_list(n, "flood.html"), tmp_path / "flood.html")
    assert requests_to_elsewhere(student) == []

    become(n, ["while True: pass"]).start(0)
    n.page.evaluate("() => { jupyterapp.commands.execute('kernelmenu:restart') }")
    n.page.locator(".jp-Dialog .jp-mod-accept").click()
    n.page.wait_for_function(f"{n.KERNEL}?.status === 'idle'")
    expect(run(n, "print(6 * 7)")).to_have_text("42")

    n.page.goto(saved.as_uri())
    n.page.get_by_role("button", name="Step forward").click()
    n.page.keyboard.press("ArrowRight")
    assert_shows(n.page, 0)


def test_every_solved_lesson_runs_to_its_end(student):
    n = student.visit()
    not_passed = {}
    for lesson in shipped():
        notebook = json.loads(with_solutions(lesson.read_bytes()))
        exercises = {name for cell in notebook["cells"] for name in tagged(cell, "exercise")}
        sources = ["%reset -f", "reports = {}"]
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code" and (lesson.name, cell["id"]) not in NEEDS_MATPLOTLIB:
                source = "".join(cell["source"])
                sources.append(source)
                if check := ENDS_WITH_A_CHECK.search(source):
                    sources.append(f"reports[{check[1]!r}] = Out[max(Out)]")
        become(n, sources).run_all()
        for name in exercises:
            if n.python(f"print(reports[{name!r}].status)") != "passed":
                not_passed[lesson.name, name] = n.python(f"print(reports[{name!r}])")
    assert not_passed == {}


def test_work_survives_a_reload_and_a_newer_site_which_brings_a_newer_msw(student, site, tmp_path):
    other_site = shutil.copytree(site, site.with_name("other"))
    long_ago = time.time() - A_MONTH  # the older a file, the longer a browser trusts its copy
    for path in other_site.rglob("*"):
        os.utime(path, (long_ago, long_ago))
    other_url = f"{student.url}../other/"
    n = student.visit(other_url)
    n.page.evaluate(SLOW_SAVING)
    edit_and_wait_for_autosave(n)
    expect(n.page.locator(".jp-Dialog")).to_have_count(0)
    n.page.reload()
    expect(first_code_cell(n)).to_contain_text(EDIT, timeout=PATIENCE_MS)

    for name in ["msw", "notebooks"]:
        shutil.copytree(ROOT / name, tmp_path / name)
    (tmp_path / "msw" / "news.py").write_text("print('a newer msw')")
    for lesson in (tmp_path / "notebooks").glob("0[01]*.ipynb"):
        lesson.write_bytes(lesson.read_bytes().replace(b"import msw", b"import msw  # newer"))
    build(other_site, "--pyodide", site / "static" / "pyodide", checkout=tmp_path)

    n = student.visit(other_url)
    expect(first_code_cell(n)).to_contain_text(EDIT)
    expect(first_code_cell(n)).not_to_contain_text("# newer")
    assert n.python("import msw.news") == "a newer msw"
    read = "(name) => jupyterapp.serviceManager.contents.get(name, {content: true})"
    assert "# newer" in str(n.page.evaluate(read, "01_mines.ipynb"))

    n.page.goto(student.url)
    expect(first_code_cell(n)).to_contain_text("import msw", timeout=PATIENCE_MS)
    expect(first_code_cell(n)).not_to_contain_text(EDIT)


def test_a_hungarian_site_that_takes_pyodide_from_the_cdn(student, site):
    """The tests' own Pyodide answers in the CDN's place."""
    build(site.with_name("hu"), "--lang", "hu")
    asked_for = []

    def answer(route):
        name = route.request.url.removeprefix(f"{PYODIDE_CDN_URL}/")
        asked_for.append(name)
        headers = {"Access-Control-Allow-Origin": "*"}
        route.fulfill(path=site / "static" / "pyodide" / name, headers=headers)

    student.context.route(f"{PYODIDE_CDN_URL}/*", answer)
    n = student.visit(f"{student.url}../hu/")
    expect(n.page.locator(".lm-MenuBar-itemLabel").first).to_have_text("Fájl")
    for command in ["docmanager:download", "filebrowser:download"]:  # the lessons name these
        assert n.page.evaluate("(name) => jupyterapp.commands.label(name)", command) == "Letöltés"
    first_code_cell(n).click()
    n.page.keyboard.press("Shift+Enter")
    expect(n.page.locator(".msw-status")).to_contain_text("Ismeretlen", timeout=PATIENCE_MS)
    assert "pyodide-lock.json" in asked_for
    assert all(url.startswith(PYODIDE_CDN_URL) for url in requests_to_elsewhere(student))

    n.save()
    n.page.reload()
    expect(n.page.get_by_alt_text(say("common.picture", lang="hu").splitlines()[0])).to_be_visible(
        timeout=PATIENCE_MS
    )
    expect(n.page.get_by_text("■")).to_have_count(0)  # that button stops nothing here


def test_over_plain_http_input_says_why_it_cannot_work_and_files_come_as_links(student):
    n = student.visit(student.url.replace("127.0.0.1", LAN_NAME))
    assert not n.page.evaluate("isSecureContext")
    edit_and_wait_for_autosave(n)
    n.page.reload()
    n = student.notebook(FIRST_LESSON)
    expect(first_code_cell(n)).to_contain_text(EDIT)

    run(n, "import msw\nmsw.play()")
    n.cell(4, 4).click()
    expect(n.cell(4, 4)).to_have_attribute("data-state", "open")
    assert n.python("import exercises; print(exercises.ANSWER)") == "42"
    assert say("site.no_input") in n.python("input()")
    n.python(source_of(EXERCISES["read_number"].reference))
    assert n.python("print(msw.check(read_number).status)") == "passed"

    output = run(n, HAND_IN)
    expect(output.get_by_role("link", name="Download flood.html")).to_be_visible()
    with n.page.expect_download() as download:
        output.get_by_role("link", name="Download i358.zip").click()
    assert_is_the_hand_in(download.value.path())
    expect(run(n, "print(1)")).to_have_text("1")


def test_runaways_are_stopped_results_are_native_and_a_board_knows_its_kernel(student, capsys):
    n = student.visit()
    n.python(SETUP)
    for body, reason in EVERY_RUNAWAY.items():
        assert n.python(as_function(body) + GUARD) == f"{reason} True", body

    for code in (FLOOD.format(reach=2), FLOOD.format(reach=1), SEEDS):
        define(f"import msw\n{code}", "msw")
        assert n.python(code) == capsys.readouterr().out.strip()

    become(n, ["import msw\nmsw.play()", "while True: pass"]).run(0)
    count_widgets = "import comm\nprint(len(comm.get_comm_manager().comms))"
    at_first = n.python(count_widgets)
    n.run(0)
    n.run(0)
    expect(n.cell(4, 4)).to_be_visible()
    n.python("pass")  # the old board's view has gone by now
    assert n.python(count_widgets) == at_first

    n.start(1)
    n.cell(4, 4).click()
    expect(n.page.locator('[data-kernel="waiting"]')).to_contain_text("restart it")


def test_an_upload_replaces_an_open_notebook_and_endless_printing_is_capped(student, tmp_path):
    n = student.visit()
    edit_and_wait_for_autosave(n)
    cells = [nbformat.v4.new_code_cell("# from home\nwhile True:\n    print('again')")]
    kernel = {"name": "python", "display_name": "Python"}
    brought = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(brought, tmp_path / "00_play.ipynb")
    with n.page.expect_file_chooser() as chooser:
        n.page.locator('[data-jp-item-name="uploader"]').click()
    chooser.value.set_files(tmp_path / "00_play.ipynb")
    n.page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(first_code_cell(n)).to_contain_text("# from home")

    edit_and_wait_for_autosave(n)
    n.page.keyboard.press("Control+Enter")
    expect(n.page.locator(".jp-OutputArea")).to_contain_text(
        say("site.too_much"), timeout=2 * PATIENCE_MS
    )
    n.page.keyboard.press("Enter")
    edit_and_wait_for_autosave(n)
    n.page.reload()
    expect(first_code_cell(n)).to_contain_text(f"{EDIT}{EDIT}# from home", timeout=PATIENCE_MS)
