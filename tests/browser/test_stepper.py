from playwright.sync_api import expect

import msw
from msw.exercises.boards import DEMO, DEMO_START
from tests.browser.lab import Notebook
from tests.oracles import bfs_states, define

STATES = list(bfs_states(DEMO.counts, DEMO_START))
WATCH = "import msw\nstepper = msw.watch()\nstepper"


def cells(page, selector):
    script = "all => all.map((cell) => [+cell.dataset.row, +cell.dataset.col])"
    return {tuple(cell) for cell in page.locator(f".msw-board {selector}").evaluate_all(script)}


def assert_shows(page, turn):
    current, queue, seen = STATES[turn]
    assert cells(page, ".msw-current") == {current}
    assert cells(page, ".msw-waiting") == set(queue)
    assert cells(page, '[data-state="open"]') == seen
    chips = page.locator(".msw-chip").all_inner_texts()
    assert chips == [str(cell) for cell in (queue if len(queue) <= 12 else queue[:5] + queue[-5:])]


def test_forward_and_back_match_an_independent_bfs(lab):
    n = lab(WATCH)
    n.button("Step forward").click()
    for turn in range(len(STATES)):
        n.page.keyboard.press(["ArrowRight", "PageDown"][turn % 2])
        assert_shows(n.page, turn)
    longest = max(len(queue) for _, queue, _ in STATES)
    expect(n.page.locator(".msw-counters")).to_have_text(
        f"Cells taken {len(STATES)}Longest queue {longest}"
    )
    for turn in reversed(range(len(STATES) - 1)):
        n.page.keyboard.press(["ArrowLeft", "PageUp"][turn % 2])
        assert_shows(n.page, turn)
    n.page.get_by_label("Step by").select_option("ring")
    n.button("Step forward").click()
    assert_shows(n.page, 8)
    n.page.get_by_label("Step by").select_option("line")
    n.button("Step forward").click()
    expect(n.page.locator(".msw-now")).to_contain_text("queue.popleft()")
    expect(n.page.locator(".msw-variables")).to_contain_text(f"row = {STATES[9][0][0]}")


def test_quiz_restart_edit_stack_and_full_screen(lab):
    n = lab(WATCH)
    n.button("Quiz").click()
    n.cell(5, 5).click()
    expect(n.page.locator(".msw-player")).to_contain_text("No, not (5, 5)")
    for turn in range(3):
        n.cell(*STATES[turn][0]).click()
        assert_shows(n.page, turn)
    n.button("Edit mines").click()
    n.cell(5, 0).click()
    expect(n.page.locator("[data-mine]")).to_have_count(DEMO.mine_count + 1)
    assert n.python("print(stepper.field.mines[5, 0])") == "True"
    n.button("Edit mines").click()
    n.cell(5, 3).click()
    expect(n.page.locator(".msw-sentence")).to_have_text("The click is on (5, 3).")
    n.button("Stack").click()
    expect(n.page.locator(".msw-name")).to_have_text("stack")
    n.button("Full screen").click()
    n.page.wait_for_function("document.fullscreenElement")
    assert n.page.evaluate("document.fullscreenElement.scrollHeight") <= 768
    n.button("Full screen").click()
    n.page.wait_for_function("!document.fullscreenElement")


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
    done = f"Done. Cells returned: {len(STATES)}."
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


def test_the_saved_page_plays_offline_and_text_stays_text(browser, tmp_path):
    nasty = "</script><img src=x onerror=alert(1)><!--"
    msw.watch().save_html(tmp_path / "bfs.html")
    msw.watch(define(f"def f(a, b):\n    s = '{nasty}'\n    return s")).save_html(
        tmp_path / "x.html"
    )
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        requests = []
        errors = []
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "bfs.html").as_uri())
        for _ in range(4):
            page.locator(".msw-player:focus").press("PageDown")
        assert_shows(page, 2)
        expect(page.get_by_text("Edit mines")).to_have_count(0)
        page.goto((tmp_path / "x.html").as_uri())
        page.locator(".msw-player").press("End")
        expect(page.locator(".msw-source")).to_contain_text(nasty)
        expect(page.locator(".msw-variables")).to_contain_text("</script><img")
        assert page.locator("img").count() == 0
        assert len(requests) == 2  # the two pages themselves
        assert errors == []
