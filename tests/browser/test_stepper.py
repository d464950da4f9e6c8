"""The stepper in JupyterLab. What needs no kernel is in test_saved_page.py."""

import pytest
from playwright.sync_api import expect

import msw
from msw.common.language import say
from msw.course.boards import DEMO, DEMO_START
from tests.browser.lab import Notebook
from tests.browser.player import STATES, assert_shows, cells, faults

WATCH = "import msw\nstepper = msw.watch()\nstepper"


def test_restart_edit_and_stack_record_the_run_again(lab):
    n = lab(WATCH)
    n.button("Step forward").click()
    for turn in range(3):
        n.page.keyboard.press("ArrowRight")
        assert_shows(n.page, turn)

    n.button("Edit mines").click()
    n.cell(5, 0).click()
    expect(n.page.locator("[data-mine]")).to_have_count(DEMO.mine_count + 1)
    expect(n.cell(5, 0)).to_be_focused()
    assert n.python("print(stepper.field.mines[5, 0])") == "True"
    n.button("Edit mines").click()

    n.cell(5, 3).click()
    expect(n.page.locator(".msw-sentence")).to_contain_text("(5, 3)")
    n.button("Stack").click()
    expect(n.page.locator(".msw-name")).to_have_text("stack")
    expect(n.button("Stack")).to_be_focused()


@pytest.mark.slow
def test_it_fits_a_projector_alone_and_side_by_side(own_tab):
    runs = ['"queue"', '["queue", "stack"]', '["queue", "stack", "distances"]']
    n = own_tab.new_notebook(*[f"import msw\nmsw.watch({run})" for run in runs]).run_all()
    players = n.page.locator(".msw-player")
    expect(players).to_have_count(len(runs))

    for width, theme in [(1024, "JupyterLab Light"), (1366, "JupyterLab Dark")]:
        n.page.set_viewport_size({"width": width, "height": 768})
        n.command("apputils:change-theme", theme=theme)
        expect(n.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        for player in players.all():
            player.get_by_role("button", name="Rings").click()
            assert faults(player) == []
    n.command("apputils:change-theme", theme="JupyterLab Light")  # the server remembers it
    expect(n.page.locator("body")).to_have_attribute("data-jp-theme-light", "true")

    players.first.get_by_role("button", name="Full screen").click()
    n.page.wait_for_function("document.fullscreenElement")
    assert faults(players.first) == []
    players.first.get_by_role("button", name="Full screen").click()
    n.page.wait_for_function("!document.fullscreenElement")


SCRIPT = """%%watch
maze = ["..#", "#..", ".#."]
seen = {(0, 0)}
todo = [(0, 0)]
while todo:
    row, col = todo.pop(0)
    for r, c in [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]:
        if 0 <= r < 3 and 0 <= c < 3 and maze[r][c] == "." and (r, c) not in seen:
            seen.add((r, c))
            todo.append((r, c))
print("reached", len(seen))"""


def test_a_cell_of_plain_script_is_watched_and_keeps_its_variables(lab):
    n = lab("import msw", SCRIPT)
    player = n.page.locator(".msw-player")
    expect(player.locator(".msw-name")).to_have_text("todo")
    expect(player.locator(".msw-printed")).to_have_text("Printed:")
    expect(n.button("Edit mines")).to_have_count(0)
    assert cells(player, ".msw-solid") == {(0, 2), (1, 0), (2, 1)}
    assert faults(player) == []

    player.press("End")
    assert cells(player, ".msw-seen") == {(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)}
    expect(player.locator(".msw-printed")).to_have_text("Printed: reached 5")
    assert n.python("print(len(seen))") == "5"


LOG_SIZES = f"""() => {{
    const sizes = [];
    {Notebook.KERNEL}.iopubMessage.connect((_, {{content, buffers}}) => {{
        sizes.push(JSON.stringify(content).length, ...buffers.map((buffer) => buffer.byteLength));
    }});
    return sizes;
}}"""


def test_a_50x50_run_sends_at_most_half_a_megabyte_and_fits(tab):
    n = tab.new_notebook('import msw\nmsw.watch("queue", msw.Field.random(50, 50, 0), (0, 0))')
    sizes = n.page.evaluate_handle(LOG_SIZES)
    n.run_all()
    expect(n.page.locator(".msw-board button")).to_have_count(2500)
    assert 100_000 < sum(sizes.json_value()) <= 500_000
    assert faults(n.page.locator(".msw-player"), samples=2) == []


ENDLESS = 'import time\nprint("working", flush=True)\nwhile True:\n    time.sleep(0.1)'
LOG_WIDGET_MESSAGES = f"""() => {{
    const sent = [];
    {Notebook.KERNEL}.anyMessage.connect((_, {{direction, msg}}) => {{
        if (direction === "send" && msg.header.msg_type === "comm_msg") sent.push(msg.content.data);
    }});
    return sent;
}}"""


def test_two_runs_play_on_while_the_kernel_is_busy(tab):
    n = tab.new_notebook('import msw\nmsw.watch(["queue", "stack"])', ENDLESS)
    n.run(0)
    expect(n.page.locator(".msw-sentence")).to_have_count(2)
    n.start(1)
    endless = n.page.locator(".jp-CodeCell").nth(1)
    expect(endless.locator(".jp-OutputArea")).to_contain_text("working")
    sent = n.page.evaluate_handle(LOG_WIDGET_MESSAGES)

    n.page.get_by_label("Speed").select_option("64")
    n.page.locator(".msw-player").press("Space")
    done = say("stepper.done_cells", n=len(STATES))
    expect(n.page.locator(".msw-sentence")).to_have_text([done, done])

    expect(endless.locator(".jp-InputPrompt")).to_have_text("[*]:")
    assert n.page.evaluate(f"{n.KERNEL}.status") == "busy"
    assert sent.json_value() == []  # a busy kernel may still answer widgets, on another thread


def test_a_game_replays_its_last_flood_and_keeps_its_mines(lab):
    n = lab("import msw\nmsw.play(msw.watch().field)")
    n.cell(*DEMO_START).click()
    n.button("Replay flood").click()
    n.page.locator(".msw-player").press("End")
    assert cells(n.page.locator(".msw-player"), '[data-state="open"]') == STATES[-1][2]
    expect(n.button("Teszt")).to_have_count(1)  # the game's own: the player has none
    expect(n.page.locator("[data-mine]")).to_have_count(0)


def test_in_labs_own_viewer_a_saved_page_says_what_to_do_and_that_works(tab):
    msw.watch().save_html(tab.server.folder / "saved.html")
    Notebook(tab.page).command("docmanager:open", path="saved.html")
    viewer = tab.page.frame_locator(".jp-HTMLViewer iframe")
    expect(viewer.get_by_text(say("player.no_scripts"))).to_be_visible()

    tab.page.get_by_text("Trust HTML", exact=True).click()
    expect(viewer.locator(".msw-player")).to_be_visible()
    expect(viewer.get_by_text(say("player.no_scripts"))).to_have_count(0)
    Notebook(tab.page).command("application:close")
    assert all("Blocked script execution" in error for error in tab.errors)
    tab.errors.clear()
