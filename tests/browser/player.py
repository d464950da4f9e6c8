"""Reads a player on a page: what its board shows, and what projector.js finds wrong with it."""

from pathlib import Path

from msw.course.boards import DEMO, DEMO_START
from tests.oracles import bfs_states

STATES = list(bfs_states(DEMO.counts, DEMO_START))
PROJECTOR_JS = Path(__file__).with_name("projector.js")
CHECKS = PROJECTOR_JS.read_text(encoding="utf-8").replace("export ", "")
LOOK_THROUGH = """
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await frame();
    const scrubber = player.querySelector("input");
    const before = scrubber.value;
    const goTo = (stop) => {
        scrubber.value = stop;
        scrubber.dispatchEvent(new Event("input"));
    };
    const faults = new Set();
    const layouts = new Set();
    for (let sample = 0; sample <= SAMPLES; sample++) {
        goTo(Math.round((scrubber.max * sample) / SAMPLES));
        for (const fault of faultsOf(player)) faults.add(fault);
        layouts.add(layoutOf(player).join(" "));
    }
    goTo(before);
    if (layouts.size > 1) faults.add(`it jumps: ${[...layouts].join(" | ")}`);
    return [...faults];
"""


def faults(player, samples=12):
    """What would spoil it for the back row, at some steps from the first to the last."""
    return player.evaluate(f"async (player, SAMPLES) => {{ {CHECKS} {LOOK_THROUGH} }}", samples)


def cells(page, selector):
    script = "all => all.map((cell) => [+cell.dataset.row, +cell.dataset.col])"
    return {tuple(cell) for cell in page.locator(f".msw-board {selector}").evaluate_all(script)}


def assert_board_shows(page, turn):
    """The default flood stands at the end of this turn, as an independent BFS has it."""
    current, queue, seen = STATES[turn]
    assert cells(page, ".msw-current") == {current}
    assert cells(page, ".msw-waiting") == set(queue)
    assert cells(page, '[data-state="open"]') == seen


def assert_shows(page, turn):
    assert_board_shows(page, turn)
    _, queue, seen = STATES[turn]
    assert page.locator(".msw-chip").all_inner_texts() == [str(cell) for cell in queue]
    assert page.locator(".msw-length").all_inner_texts() == [str(len(queue)), str(len(seen))]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
