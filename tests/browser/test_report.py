import re

from playwright.sync_api import expect

from msw.common.language import say
from msw.course import placing
from msw.running.source import source_of


def test_hints_open_one_at_a_time_and_the_case_opens_in_the_stepper(lab):
    n = lab("def flood_fill(counts, start):\n    return [start]\nimport msw\nmsw.check(flood_fill)")
    expect(n.page.locator(".msw-report")).to_contain_text(say("check.missing", cells=(0, 1)))
    expect(n.page.get_by_text("Hint 2 of 2")).to_be_hidden()
    n.page.get_by_text("Hint 1 of 2").click()
    expect(n.page.get_by_text("Hint 2 of 2")).to_be_visible()
    n.button(say("check.watch")).click()
    expect(n.page.locator(".msw-board button")).to_have_count(2)
    expect(n.page.locator(".msw-stage")).to_be_in_viewport(ratio=0.95)
    for selector, display in [(".msw-stage", "grid"), (".msw-help .msw-bar", "flex")]:
        expect(n.page.locator(selector)).to_have_css("display", display)
    expect(n.page.locator(".msw-help .msw-bar")).to_have_css("margin-top", "6px")  # both are styled


def test_the_rungs_from_a_stub_to_the_solution(lab):
    n = lab("def all_cells(rows, cols): ...\nimport msw\nmsw.check(all_cells)")
    lines = source_of(placing.all_cells).splitlines()
    n.button(say("check.rung_plan")).click()
    expect(n.page.locator(".msw-rung")).to_have_count(1)
    n.button(say("check.rung_puzzle")).click()
    items = n.page.locator(".msw-puzzle li")

    def place(line):
        return items.locator("code").all_text_contents().index(line)

    done = n.page.get_by_text(say("check.puzzle_passed"))
    expect(items).to_have_count(len(lines) - 1)
    expect(done).to_be_hidden()
    items.nth(place(lines[1])).drag_to(items.first)
    assert place(lines[1]) == 0
    for index, line in enumerate(lines[1:]):
        while place(line) > index:
            item = items.nth(place(line))
            was = place(line)
            if index % 2:
                item.press("ArrowUp")
            else:
                item.get_by_label("Move up").click()
            assert place(line) == was - 1
    expect(done).to_be_visible()
    items.nth(1).press("ArrowDown")
    assert done.count() == 0
    expect(n.page.locator(".msw-outcome")).to_contain_text(say("check.puzzle_invalid"))
    items.nth(1).drag_to(items.nth(2))
    expect(done).to_be_visible()
    n.button(say("check.rung_skeleton")).click()
    expect(n.page.locator(".msw-rung pre")).to_contain_text("cells.append(____)")
    n.button(say("check.rung_solution")).click()
    for _ in lines[1:]:
        n.button("Next line").click()
    assert n.page.locator(".msw-rung pre").last.text_content().splitlines() == lines
    expect(n.button("Next line")).to_be_hidden()
    expect(n.page.locator(".msw-help .msw-bar").get_by_role("button")).to_have_count(0)


def test_a_new_check_keeps_the_help_open(lab):
    n = lab("def flood_fill(counts, start):\n    return [start]\nimport msw\nmsw.check(flood_fill)")
    n.page.get_by_text("Hint 1 of").click()
    more = n.page.locator(".msw-help .msw-bar button").last
    for _ in range(4):
        more.click()
        expect(n.page.locator(".msw-rung").last).to_be_in_viewport(ratio=0.95)
    n.button("Next line").click()
    n.page.locator(".msw-puzzle li").first.press("ArrowDown")
    expect(n.page.locator(".msw-outcome")).to_contain_text(re.compile(r"\w"))
    expect(n.page.locator(".msw-outcome .msw-running")).to_have_count(0)  # Python has answered
    before = n.page.locator(".msw-rung").all_text_contents()

    n.page.locator(".msw-help").evaluate("(help) => help.classList.add('old')")
    n.run(0)
    expect(n.page.locator(".msw-help:not(.old) .msw-rung")).to_have_text(before)
    expect(n.page.get_by_text("Hint 2 of")).to_be_visible()
    expect(n.page.locator(".msw-report details[open]")).to_have_count(1)


def test_long_lines_wrap_and_are_copied_whole(lab):
    n = lab("def board_text(counts, opened): ...\nimport msw\nmsw.check(board_text)")
    for _ in range(3):
        n.page.locator(".msw-help .msw-bar button").click()
    overflows = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length"
    assert n.page.locator(".msw-rung, .msw-rung pre, .msw-puzzle li").evaluate_all(overflows) == 0
    code = n.page.locator(".msw-rung pre")
    code.select_text()
    copied = n.page.evaluate("getSelection().toString()")
    assert copied.splitlines() == code.text_content().splitlines()
