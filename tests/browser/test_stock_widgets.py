"""Lessons 05 and 06, whose stock widgets run the student's code."""

from playwright.sync_api import expect

from msw.common.language import say
from tests.lessons import shipped, with_solutions

STOPPED = say("run.steps")


def solved(tab, name):
    [lesson] = [path for path in shipped() if path.name == name]
    (tab.server.folder / f"solved-{name}").write_bytes(with_solutions(lesson.read_bytes()))
    return tab.open(f"solved-{name}").run_all()


def test_the_slider_shows_what_grow_returned_or_else_why_not(tab):
    n = solved(tab, "05_first_click.ipynb")
    mover = n.show("mover")
    mover.get_by_role("button", name="Move the mines").click()
    expect(mover).to_contain_text("Mines on the board: 13")

    cell = n.show("slider")
    handle = cell.locator(".noUi-handle")
    screen = cell.locator(".widget-output")
    blob = screen.locator("img, svg")
    expect(blob).to_have_count(1)
    small = blob.evaluate("(picture) => picture.outerHTML")
    handle.press("End")
    n.page.wait_for_function(
        "([screen, old]) => !screen.innerHTML.includes(old)", arg=[screen.element_handle(), small]
    )
    expect(blob).to_have_count(1)

    for body, reason in [
        ("return 1 / 0", say("run.ZeroDivisionError")),
        ("area = {start}", "returned None"),
        ("while True: pass", STOPPED),
        ("return [(99, 0)]", "ValueError"),
    ]:
        n.python(f"def grow(coins, start, chance):\n    {body}")
        handle.press("ArrowLeft")
        expect(screen).to_contain_text(reason)
        expect(blob).to_have_count(0)

    n.python("grow = model_grow")
    handle.press("ArrowLeft")
    expect(blob).to_have_count(1)
    expect(screen).not_to_contain_text("ValueError")


def test_the_game_of_buttons_shows_errors_under_the_grid_and_can_still_be_won(tab):
    n = solved(tab, "06_build_the_game.ipynb")
    cell = n.show("your-game")
    buttons = cell.locator(".widget-gridbox button")
    teszt = cell.get_by_role("button", name="Teszt")
    errors = cell.locator(".widget-output")
    teszt.click()
    expect(buttons.filter(has_text="*")).to_have_count(3)
    teszt.click()
    expect(buttons.filter(has_text="*")).to_have_count(0)

    n.python("right_click = handle_click")
    n.python("def handle_teszt(change, state):\n    state['<b>oops</b>']")
    teszt.click()
    expect(errors).to_contain_text("state['<b>oops</b>']")
    n.python("def handle_click(counts, cell, state):\n    while True: pass")
    buttons.first.click()
    expect(errors).to_contain_text(STOPPED)

    n.python("handle_click = right_click")
    for row, col in [(0, 0), (1, 4), (2, 4), (3, 1), (3, 2), (3, 4)]:
        buttons.nth(row * 5 + col).click()
    expect(cell.locator(".widget-label")).to_have_text("Nyertél!")
    expect(errors).to_have_text("")

    other = n.show("first-game")
    other.locator(".widget-gridbox button").nth(4).click()
    expect(other.locator(".widget-label")).to_have_text("Bumm!")
