"""The board, the stepper and the report, when their kernel is busy, far away or gone."""

import re

import pytest
from playwright.sync_api import expect

from msw.common.language import say
from tests.browser.lab import Notebook, Server, Tab
from tests.wording import pattern

pytestmark = pytest.mark.slow

BOARD = 'import msw\nui = msw.play(msw.Field.from_text("*...\\n....\\n...*"))\nui'
STEPPER = "msw.watch()"
REPORT = "def flood_fill(counts, start):\n    return [start]\nmsw.check(flood_fill)"
LONG_CELL = "import time\nprint('asleep')\ntime.sleep(600)"
ENDINGS = {
    "shut down": f"{Notebook.PANEL}.sessionContext.shutdown()",
    "restarted": f"{Notebook.PANEL}.sessionContext.restartKernel()",
    "crashed": f"void {Notebook.KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})",
}
# What the page sends is held back for a while, in order.
SLOW_LINK = """(delay) => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), delay) };
}"""


def notices(notebook, state):
    return notebook.page.locator(f'[data-kernel="{state}"]')


def make_a_move(notebook):
    notebook.cell(0, 1).click()
    expect(notebook.cell(0, 1)).to_have_text("1")


def fall_asleep(notebook, index):
    """Run a long cell in place of this empty one."""
    cell = f"{Notebook.PANEL}.model.cells.get({index})"
    notebook.page.evaluate(f"(code) => {cell}.sharedModel.setSource(code)", LONG_CELL)
    notebook.start(index)
    expect(notebook.page.locator(".jp-OutputArea", has_text="asleep")).to_have_count(1)


def press(element):
    """As a user does, who is not kept from it by its looking disabled."""
    element.click(force=True)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_board_says_that_its_kernel_is_gone(own_tab, ending):
    n = own_tab.new_notebook(BOARD).run_all()
    make_a_move(n)
    n.page.evaluate(f"async () => {{ await {ENDINGS[ending]} }}")
    expect(notices(n, "gone")).to_contain_text(say("kernel.ended"))
    if ending == "crashed":
        n.page.locator(".jp-Dialog").get_by_role("button").last.click()
    expect(n.page.get_by_text(say("board.help"))).to_be_hidden()

    clock = n.page.locator(".msw-counter", has_text="Time")
    stopped_at = clock.text_content()
    press(n.button("Teszt"))
    n.page.wait_for_timeout(1500)
    assert clock.text_content() == stopped_at
    expect(n.button("Teszt")).to_have_attribute("aria-pressed", "false")


def test_a_board_says_that_its_server_has_stopped_and_its_steps_bring_it_back(browser, tmp_path):
    with Server(tmp_path) as server:
        tab = Tab(browser, server)
        n = tab.new_notebook(BOARD).run_all()
        make_a_move(n)
        name = n.page.evaluate(f"{n.PANEL}.context.path")
    expect(notices(n, "gone")).to_contain_text(
        re.compile(f"{pattern('kernel.ended')}|{pattern('kernel.cut_off')}")
    )
    with Server(tmp_path, port=server.port):
        n.page.on("dialog", lambda dialog: dialog.accept())
        n.page.reload()
        make_a_move(tab.notebook(name).run_all())
        tab.context.close()


def test_a_busy_kernel_gets_no_clicks_that_were_made_blind(lab):
    n = lab(BOARD, "")
    make_a_move(n)
    fall_asleep(n, 1)
    n.cell(0, 0).evaluate("""(mine) => {
        mine.dispatchEvent(new MouseEvent("contextmenu", {bubbles: true}));
        mine.dispatchEvent(new MouseEvent("contextmenu", {bubbles: true}));
        mine.click();
    }""")
    expect(notices(n, "waiting")).to_contain_text(say("kernel.busy"))
    for element in (n.cell(2, 3), n.button("Teszt"), n.button("Quit")):
        press(element)
    expect(n.button("Teszt")).to_have_attribute("aria-pressed", "false")

    n.command("notebook:interrupt-kernel")
    expect(n.cell(0, 0)).to_have_attribute("data-state", "flag")
    expect(notices(n, "waiting")).to_have_count(0)
    assert n.python("print(ui.game.status, ui.teszt)") == "playing False"
    n.button("Teszt").click()
    expect(n.page.locator("[data-mine]")).to_have_count(2)


def test_buttons_pressed_blind_are_dropped_like_clicks(lab):
    n = lab(BOARD, "")
    make_a_move(n)
    fall_asleep(n, 1)
    n.button("Undo").evaluate("""(undo) => {
        const mine = document.querySelector(".msw-board button");
        mine.dispatchEvent(new MouseEvent("contextmenu", {bubbles: true}));
        for (let i = 0; i < 3; i++) undo.click();
    }""")
    expect(notices(n, "waiting")).to_be_visible()
    n.command("notebook:interrupt-kernel")
    expect(notices(n, "waiting")).to_have_count(0)
    assert n.python("print(ui.game.flags.sum(), ui.game.opened.sum())") == "1 1"


def test_fast_clicking_over_a_slow_link_loses_no_move(own_tab):
    n = own_tab.new_notebook("import msw\nmsw.play(msw.Field([[0] * 20, [1] * 20] * 2))").run_all()
    n.page.evaluate(SLOW_LINK, 400)
    n.cell(0, 0).evaluate("""async (first) => {
        for (const cell of first.parentElement.querySelectorAll("button")) {
            cell.click();
            await new Promise((resolve) => setTimeout(resolve, 100));
        }
    }""")
    expect(n.page.locator('.msw-board [data-state="open"]')).to_have_count(20)


def test_a_stepper_and_a_report_keep_what_needs_no_kernel(lab):
    n = lab("import msw", STEPPER, REPORT, "")
    fall_asleep(n, 3)
    n.button("Stack").click()
    n.button(say("check.watch")).click()
    expect(notices(n, "waiting")).to_have_count(2)
    expect(n.button("Stack")).to_have_attribute("aria-pressed", "false")

    n.page.evaluate(f"async () => {{ await {ENDINGS['shut down']} }}")
    expect(notices(n, "gone")).to_have_count(2)
    for name in ("Stack", "Queue", "Edit mines", say("check.watch")):
        expect(n.button(name)).to_be_disabled()
    n.button("Play").click()
    expect(n.page.locator(".msw-sentence")).to_contain_text(" is a ")
    n.button(say("check.rung_plan")).click()
    n.button(say("check.rung_puzzle")).click()
    expect(n.page.locator(".msw-puzzle")).to_be_visible()
    expect(n.page.locator(".msw-running")).to_be_hidden()
