import re

import pytest
from playwright.sync_api import expect

from msw.common.language import say
from msw.engine.game import LEVELS
from tests.wording import said

SMALL = 'import msw\nui = msw.play(msw.Field.from_text("*...\\n....\\n...*"))\nui'
WIN = "for r, c in np.argwhere(~ui.game.field.mines): ui.game.reveal(r, c)"
RECORDS = "msw.best-times.v1"
LIGHT_GREEN = "rgb(196, 236, 201)"


def states(notebook, state):
    return notebook.page.locator(f'.msw-board [data-state="{state}"]')


def test_a_win_with_flags_a_chord_and_teszt(lab):
    n = lab(SMALL)
    n.cell(0, 1).click()
    expect(n.cell(0, 1)).to_have_text("1")
    n.cell(0, 0).click(button="right")
    expect(n.cell(0, 0)).to_have_attribute("data-state", "flag")
    expect(n.page.locator(".lm-Menu")).to_have_count(0)
    before = n.page.locator(".msw-board").inner_html()
    n.button("Teszt").click()
    expect(n.page.locator("[data-mine]")).to_have_count(2)
    n.button("Teszt").click()
    expect(n.page.locator("[data-mine]")).to_have_count(0)
    assert n.page.locator(".msw-board").inner_html() == before
    n.cell(0, 1).click()
    expect(n.cell(0, 3)).to_have_attribute("data-state", "open")
    expect(n.cell(0, 3)).to_have_text("")
    expect(n.page.locator(".msw-status")).to_contain_text(re.compile("Guess 3Unknown 5Flags 1"))
    clock = n.page.locator(".msw-counter", has_text="Time")
    expect(clock).not_to_have_text(clock.text_content())  # it runs with no word from the kernel
    n.cell(2, 0).click()
    expect(n.page.locator(".msw-message")).to_contain_text(
        f"{say('board.won')} {say('board.no_best_not_a_random_level')}"
    )
    expect(n.cell(2, 3)).to_have_css("background-color", LIGHT_GREEN)
    plaque = n.page.locator('.msw-ending[data-word="Nyertél!"]').bounding_box()
    cells = n.page.locator(".msw-board").bounding_box()
    assert (plaque["x"], plaque["y"]) == (cells["x"] + cells["width"], cells["y"])


def test_a_loss_with_its_legend_then_undo_quit_and_again(lab):
    n = lab(SMALL)
    n.cell(1, 1).click(modifiers=["Shift"])
    n.cell(0, 0).click()
    expect(n.page.locator(".msw-message")).to_contain_text("Bumm!")
    expect(n.cell(0, 0)).to_have_attribute("data-state", "exploded")
    expect(n.cell(1, 1)).to_have_accessible_name(
        f"{say('board.row', n=1)}, {say('board.col', n=1)}: {say('board.wrong_flag')}"
    )
    expect(n.page.locator("[data-mine]")).to_have_count(2)
    expect(n.page.locator(".msw-key")).to_have_text(
        [say(f"board.{key}") for key in ("mine", "exploded", "wrong_flag")]
    )
    n.button("Undo").click()
    expect(n.page.locator("[data-mine]")).to_have_count(0)
    n.button("Quit").click()
    expect(n.page.locator("[data-mine]")).to_have_count(2)
    n.button("Same board").click()
    expect(states(n, "hidden")).to_have_count(12)


def test_long_touch_flag_mode_and_keyboard(lab):
    n = lab(SMALL)
    n.cell(0, 0).dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(n.cell(0, 0)).to_have_attribute("data-state", "flag")
    n.cell(0, 0).dispatch_event("pointerup", {"pointerType": "touch"})
    n.button("Flag mode").click()
    n.cell(0, 0).click()
    expect(states(n, "hidden")).to_have_count(12)
    n.button("Flag mode").click()
    n.cell(0, 0).focus()
    for key in ["f", "d", "d", "ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Space"]:
        n.page.keyboard.press(key)
    expect(states(n, "open")).to_have_count(7)
    expect(states(n, "flag")).to_have_count(1)
    n.button("Same board").press("Enter")
    expect(states(n, "hidden")).to_have_count(12)
    n.cell(0, 1).press("Shift+Enter")  # still runs the notebook's cell
    expect(n.page.locator(".jp-InputPrompt").first).to_have_text("[2]:")


def test_f_flags_under_the_mouse_until_an_arrow_moves_the_focus(lab):
    n = lab(SMALL)
    n.cell(2, 3).hover()  # the focus is still JupyterLab's
    n.page.keyboard.press("f")
    expect(n.cell(2, 3)).to_have_attribute("data-state", "flag")
    n.cell(0, 1).click()
    n.cell(2, 0).hover()
    n.page.keyboard.press("f")
    expect(n.cell(2, 0)).to_have_attribute("data-state", "flag")
    n.page.keyboard.press("ArrowLeft")
    n.page.keyboard.press("f")
    expect(n.page.locator(".msw-message")).to_contain_text(say("board.no_flags"))
    expect(states(n, "flag")).to_have_count(2)


def test_a_button_that_goes_hands_the_focus_to_the_grid(lab):
    n = lab(SMALL)
    grid = n.page.locator(".msw-game .msw-board")
    n.cell(0, 1).click()
    n.button("Replay flood").click()
    for label in (say("board.close"), "Quit"):
        n.button(label).press("Enter")
        expect(grid).to_be_focused()
    n.button("Undo").press("Enter")
    expect(n.button("Quit")).to_be_enabled()
    expect(n.button("Undo")).to_be_focused()
    n.page.keyboard.press("Enter")
    expect(grid).to_be_focused()
    n.page.keyboard.press("ArrowDown")
    expect(n.cell(0, 1)).to_be_focused()


@pytest.mark.parametrize("width", [1366, 1024])
@pytest.mark.slow
def test_the_first_board_of_lesson_00_is_whole_on_screen(own_tab, width):
    own_tab.page.set_viewport_size({"width": width, "height": 768})
    n = own_tab.open("00_play.ipynb")
    n.page.locator(".jp-CodeCell .cm-content").first.click()
    n.page.keyboard.press("Shift+Enter")
    expect(n.page.locator(".msw-board")).to_be_in_viewport(ratio=1)
    for label in ("Teszt", "Undo"):
        expect(n.button(label)).to_be_in_viewport(ratio=1)


def test_two_boards_one_shown_twice_and_moves_from_python(own_tab):
    own_tab.page.set_viewport_size({"width": 1024, "height": 1600})
    n = own_tab.new_notebook(SMALL, "ui", "msw.language('hu'); msw.play(ui.game.field)").run_all()
    n.cell(0, 3, board=1).click()
    n.python("ui.game.flag(0, 0)")
    for board, opened, flagged in [
        (0, "open", "flag"),
        (1, "open", "flag"),
        (2, "hidden", "hidden"),
    ]:
        expect(n.cell(0, 2, board)).to_have_attribute("data-state", opened)
        expect(n.cell(0, 0, board)).to_have_attribute("data-state", flagged)
    expect(n.button("Új játék")).to_be_visible()


def test_fast_clicking_on_50x50_loses_no_move(lab):
    n = lab("import msw\nui = msw.play(msw.Field([[0] * 50, [1] * 50] * 25))\nui")
    n.cell(48, 49).click()
    n.page.evaluate("""() => document.querySelectorAll('[data-row="0"], [data-row="2"]')
        .forEach((cell) => cell.click())""")
    expect(states(n, "open")).to_have_count(101)
    assert n.python("print(ui.game.guess_number)") == "102"


@pytest.mark.slow
def test_every_level_fits_the_projector(lab):
    n = lab("import msw\nmsw.play()")
    for name, (rows, cols, _) in LEVELS.items():
        n.page.locator(".msw-panel select").select_option(label=f"{name.title()} {rows}x{cols}")
        n.button("New game").click()
        n.button("Quit").click()
        expect(n.page.locator(".msw-board button")).to_have_count(rows * cols)
        expect(n.page.locator(".msw-key")).to_have_count(2)
        room = n.page.locator(".jp-WindowedPanel-outer").bounding_box()
        assert n.page.locator(".msw-panel").bounding_box()["height"] <= room["height"]
        assert n.page.locator(".msw-frame").evaluate("e => e.scrollWidth <= e.clientWidth")
    n.page.locator(".msw-panel select").select_option(label="Custom")
    n.page.get_by_label("Rows", exact=True).fill("7")
    n.button("New game").click()
    expect(n.page.locator(".msw-board button")).to_have_count(7 * 30)


def test_enter_in_a_size_box_deals_or_explains(lab):
    n = lab(SMALL)
    rows = n.page.get_by_label("Rows", exact=True)
    rows.fill("0")
    rows.press("Enter")
    expect(n.page.locator(".msw-message")).to_have_text(said("board.bad_size", high=100, value=0))
    rows.fill("5")
    rows.press("Enter")
    expect(states(n, "hidden")).to_have_count(5 * 4)
    expect(n.page.locator(".msw-message")).to_contain_text(say("board.help"))


def test_the_controls_say_what_they_are_and_lose_nothing(lab):
    n = lab("import msw\nui = msw.play('medium', seed=1)\nui")
    expect(n.page.locator(".msw-panel :is(.jupyter-button, [title=null])")).to_have_count(0)
    n.cell(0, 0).click()
    n.page.get_by_label("Level").press("ArrowDown")
    expect(n.page.locator(".msw-message")).to_have_text(say("board.press_new"))
    assert n.python("print(ui.game.seed, ui.game.guess_number)") == "1 2"
    n.page.get_by_label("Level").select_option(label="Custom")
    rows = n.page.get_by_label("Rows", exact=True)
    rows.clear()
    rows.press_sequentially("5.5\n")
    expect(n.page.locator(".msw-message")).to_have_text(said("board.bad_size", value="5.5"))
    n.button("Teszt").click()
    expect(n.button("Teszt")).to_have_attribute("aria-pressed", "true")


def test_a_no_guess_game_with_a_hint_the_odds_and_a_replay_in_sight(lab):
    n = lab("import msw\nui = msw.play('expert')\nui")
    n.page.get_by_label("No guessing").check()
    expect(n.page.locator(".msw-message")).to_have_text(say("board.no_guess_on"))
    n.cell(8, 15).click()
    n.button("Hint").click()
    expect(n.page.locator(".msw-advice")).to_contain_text(said("board.is_safe"))
    expect(n.page.locator(".msw-board .msw-proof").first).to_be_visible()
    n.button("Odds").click()
    safe = n.page.locator(".msw-board .msw-sure_safe")
    expect(safe).to_have_text("0")
    safe.click()
    expect(safe).to_have_count(0)
    assert n.python("print(ui.game.status, ui.game.guess_number)") == "playing 3"
    n.button("Replay flood").click()
    expect(n.page.locator(".msw-stage")).to_be_in_viewport(ratio=0.9)


def test_an_error_in_the_kernel_shows_under_the_board_until_the_next_move(lab):
    n = lab(SMALL)
    problem = n.page.locator(".msw-panel").get_by_role("alert")
    n.python("ui.game.state.listeners.append(lambda: 1 / 0)")
    n.cell(0, 1).click()
    expect(problem).to_contain_text("ZeroDivisionError")
    n.python("ui.game.state.listeners.pop()")
    n.cell(1, 1).click()
    expect(problem).to_be_hidden()


CONTRASTS = """() => [...document.querySelectorAll(".msw-cell[data-state=open]")].map((cell) => {
    const style = getComputedStyle(cell);
    const [a, b] = [style.color, style.backgroundColor].map((color) => color.match(/\\d+/g)
        .map((n) => n / 255).map((n) => n <= 0.04045 ? n / 12.92 : ((n + 0.055) / 1.055) ** 2.4)
        .reduce((sum, n, i) => sum + n * [0.2126, 0.7152, 0.0722][i], 0.05));
    return [cell.textContent, style.color, Math.max(a / b, b / a)];
})"""


def test_numbers_are_legible_and_distinct_in_both_themes(lab):
    n = lab(
        f"import msw, numpy as np\nui = msw.play(msw.Field.random(30, 30, 450, seed=0))\n{WIN}\nui"
    )
    expect(n.page.locator(".msw-message")).to_contain_text("Nyertél!")
    for scheme in ("light", "dark"):
        expect(n.page.locator(".msw-game")).to_have_css("color-scheme", scheme)
        cells = [cell for cell in n.page.evaluate(CONTRASTS) if cell[0]]
        assert len({text for text, _, _ in cells}) == len({color for _, color, _ in cells}) == 8
        assert min(contrast for _, _, contrast in cells) >= 4.5
        n.button(say("board.theme")).click()


@pytest.mark.slow
def test_follows_the_theme_of_jupyterlab(own_tab):
    n = own_tab.new_notebook(SMALL).run_all()
    for theme in ("Dark", "Light"):
        n.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(n.page.locator(".msw-game")).to_have_css("color-scheme", theme.lower())


SPIES = """() => {
    window.tones = 0;
    window.covers = new Set();
    OscillatorNode.prototype.start = () => { window.tones++ };
    OscillatorNode.prototype.stop = () => {};
    new MutationObserver(() => document.querySelectorAll(".msw-cover").forEach(
        (cover) => window.covers.add(cover)
    )).observe(document, {childList: true, subtree: true});
}"""


def test_spreading_and_sound(own_tab):
    n = own_tab.new_notebook(SMALL).run_all()
    n.page.evaluate(SPIES)

    def covers_after_a_flood():
        n.button("Same board").click()
        expect(states(n, "open")).to_have_count(0)
        n.cell(0, 3).click()
        expect(states(n, "open")).to_have_count(6)
        expect(n.page.locator(".msw-cover")).to_have_count(0)
        return n.page.evaluate("covers.size")

    n.page.emulate_media(reduced_motion="reduce")
    assert covers_after_a_flood() == 0
    n.page.emulate_media(reduced_motion="no-preference")
    assert covers_after_a_flood() == 1

    assert n.page.evaluate("tones") == 0
    n.button(say("board.sound")).click()
    n.cell(0, 0).click()
    expect(n.cell(0, 0)).to_have_attribute("data-state", "exploded")
    assert n.page.evaluate("tones") == 3


def test_best_times_whatever_the_storage_holds(own_tab):
    board = "ui = msw.play('medium')\nui"  # one lucky click can win an easy one
    n = own_tab.new_notebook("import msw, numpy as np", board).run_all()
    best = n.page.locator(".msw-counter", has_text="Best")

    def store(text):
        n.page.evaluate(f"(text) => localStorage.setItem('{RECORDS}', text)", text)

    def records_after_a_win():
        n.button("New game").click()
        expect(states(n, "open")).to_have_count(0)
        n.cell(5, 5).click()
        expect(n.cell(5, 5)).to_have_attribute("data-state", "open")
        n.python(WIN)
        expect(n.page.locator(".msw-message")).to_contain_text("Nyertél!")
        return n.page.evaluate(f"JSON.parse(localStorage.getItem('{RECORDS}'))")

    store('{"medium": 999, "hard": 70.5}')
    records = records_after_a_win()
    assert records["medium"] < 999
    assert records["hard"] == 70.5
    expect(best).to_be_visible()
    assert float(best.locator("b").text_content()) == records["medium"]

    store("[not json")
    assert list(records_after_a_win()) == ["medium"]

    store("{}")
    n.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('blocked') } }")
    assert records_after_a_win() == {}
    expect(best).to_be_hidden()
    expect(n.page.locator(".msw-message")).to_contain_text(say("board.no_best_storage"))


def test_a_students_flood_its_note_and_its_redefinition(lab):
    mine = "def mine(counts, start):\n    return [start]"
    n = lab(mine, "import msw\nmsw.play(msw.Field.random(3, 3, 0), flood_fill=mine)")
    expect(n.page.locator(".msw-banner")).to_contain_text("mine")
    n.cell(1, 1).click()
    expect(states(n, "open")).to_have_count(1)
    n.button(say("check.watch")).click()
    expect(n.page.locator(".msw-source")).to_contain_text("return [start]")
    n.run(0)
    expect(n.page.locator(".msw-game")).to_contain_text(say("stand_ins.redefined", name="mine"))
