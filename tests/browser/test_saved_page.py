"""The player on its own, with no kernel and no network. The searches here are model-written."""

import re
from collections import deque

import pytest
from playwright.sync_api import expect

import msw
from msw.common import assets
from tests.browser.player import STATES, assert_board_shows, assert_shows, cells, faults, press
from tests.oracles import define
from tests.wording import said

IN_LAB = {"width": 610, "height": 630}  # what a notebook leaves of a projector


def click(page, cell):
    page.locator(f'[data-row="{cell[0]}"][data-col="{cell[1]}"]').click()


def test_forward_and_back_match_an_independent_bfs(page, play):
    play(msw.watch())
    expect(page.get_by_text("Edit mines")).to_have_count(0)
    press(page, "Step forward")
    for turn in range(len(STATES)):
        page.keyboard.press(["ArrowRight", "PageDown"][turn % 2])
        assert_shows(page, turn)
    longest = max(len(queue) for _, queue, _ in STATES)
    counters = [f"Cells taken {len(STATES)}", f"Longest queue {longest}"]
    expect(page.locator(".msw-counter")).to_have_text(counters)
    for turn in reversed(range(len(STATES) - 1)):
        page.keyboard.press(["ArrowLeft", "PageUp"][turn % 2])
        assert_shows(page, turn)

    page.get_by_label("Step by").select_option("line")
    press(page, "Step forward")
    expect(page.locator(".msw-now")).to_contain_text("while queue:")
    press(page, "Step forward")
    expect(page.locator(".msw-now")).to_contain_text("queue.popleft()")
    expect(page.locator(".msw-variables")).to_contain_text(f"row = {STATES[1][0][0]}")
    expect(page.locator(".msw-py-keyword").first).to_have_text("def")
    queue, seen = (panel.bounding_box() for panel in page.locator(".msw-list").all())
    assert seen["y"] == queue["y"]


def test_stepping_by_ring_frames_the_cells_of_one_ring(page, play):
    play(msw.watch())
    press(page, "Rings")
    page.get_by_label("Step by").select_option("ring")
    for ring in range(3):
        press(page, "Step forward")
        assert cells(page, ".msw-current") == cells(page, f'[data-ring="{ring}"]') != set()
        expect(page.locator(".msw-sentence")).to_contain_text(re.compile(f"ring {ring}", re.I))
        waiting = len(cells(page, ".msw-waiting"))
        expect(page.locator(".msw-chip-ring")).to_have_text([str(ring + 1)] * waiting)


def test_the_quiz_begins_after_the_first_turn_and_hides_its_answer(page, play):
    player = play(msw.watch())
    press(page, "Quiz")
    click(page, (5, 5))
    expect(player).to_contain_text(said("player.wrong_not_waiting", cell=(5, 5)))
    expect(page.locator(".msw-chip")).to_have_count(0)
    click(page, STATES[0][0])
    expect(player).to_contain_text(said("player.wrong_had_turn"))
    expect(page.locator(".msw-chip")).to_have_text([str(cell) for cell in STATES[0][1]])
    click(page, STATES[1][0])
    press(page, "Step back")
    for turn in range(3):
        assert_board_shows(page, turn)
        answer = STATES[turn + 1][0]
        expect(page.locator(".msw-chip, .msw-variables *, .msw-board .msw-look")).to_have_count(0)
        expect(page.locator(".msw-stage")).not_to_contain_text(str(answer))
        click(page, answer)
        expect(player).to_contain_text(said("player.right", cell=answer))
    assert faults(player) == []
    press(page, "Quiz")
    assert_shows(page, 3)


def test_a_run_that_does_not_return_says_so_from_the_start(page, play):
    label = page.locator(".msw-controls .msw-bad-ending")
    for body, text in [("1 / 0", "ends in a crash"), ("while True: pass", "was stopped")]:
        player = play(msw.watch(define(f"def f():\n    {body}"), args=()))
        expect(label).to_have_text(text)
        assert faults(player, samples=1) == []
    play(msw.watch())
    expect(label).to_be_hidden()


MAZE = ["S.#....#", ".##.##..", "....#..#", "#.#...#E", "..#.#..."]


def steps_to_the_exit(maze):
    steps = {(0, 0): 0}
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]:
            inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
            if inside and maze[r][c] != "#" and (r, c) not in steps:
                steps[r, c] = steps[row, col] + 1
                queue.append((r, c))
    return steps


def runs_off_the_edge(maze):
    stack = [(0, 0)]
    seen = {(0, 0)}
    while stack:
        row, col = stack.pop()
        for r, c in [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]:
            if maze[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                stack.append((r, c))


def reach(friends, first):
    queue = deque([first])
    seen = {first}
    while queue:
        for friend in friends[queue.popleft()]:
            if friend not in seen:
                seen.add(friend)
                queue.append(friend)
    return seen


FRIENDS = {"Anna": ["Bence", "Cili"], "Bence": ["Anna", "Dani"], "Cili": [], "Dani": ["Cili"]}
RUNS = {
    "distances": lambda: msw.watch("distances", teszt=True),
    "small cells": lambda: msw.watch("distances", msw.Field.random(16, 16, 12, seed=1)),
    "counting": lambda: msw.watch("count_neighbors"),
    "placing": lambda: msw.watch("place_mines"),
    "no source": lambda: msw.watch("queue", source=False),
    "a maze": lambda: msw.watch(steps_to_the_exit, args=(MAZE,)),
    "a crash": lambda: msw.watch(runs_off_the_edge, args=(MAZE,)),
    "a graph": lambda: msw.watch(reach, args=(FRIENDS, "Anna")),
}


@pytest.mark.parametrize("name", RUNS)
@pytest.mark.slow
def test_any_run_fits_a_projector(page, play, name):
    msw.language("hu")  # its texts are the longer ones
    player = play(RUNS[name]())
    assert faults(player) == []
    page.set_viewport_size(IN_LAB)
    page.evaluate("document.body.dataset.jpThemeLight = 'false'")
    assert faults(player) == []


SPOILED = """
    .msw-player .msw-code { font-size: 10px; color: #aaaaaa }
    .msw-player .msw-label ~ .msw-face { top: 0 }
    .msw-player .msw-board { margin-left: 50% }
    .msw-player .msw-list { contain: none; height: auto }
"""


def test_the_projector_checks_see_a_spoiled_player(page, play):
    player = play(RUNS["distances"]())
    page.add_style_tag(content=SPOILED)
    page.locator('[data-mark="waiting"]').evaluate("(key) => key.remove()")
    page.get_by_label("Speed").evaluate("(menu) => { menu.title = '{cell}' }")
    kinds = {fault.partition(":")[0] for fault in faults(player)}
    assert kinds >= {"cut off", "too small", "too faint", "covered", "no legend", "gap", "it jumps"}


def test_a_maze_has_walls_and_a_graph_has_no_board(page, play):
    play(RUNS["a maze"]()).press("End")
    walls = {(r, c) for r, line in enumerate(MAZE) for c, tile in enumerate(line) if tile == "#"}
    assert cells(page, ".msw-solid") == walls
    assert page.locator(".msw-board .msw-face").all_text_contents() == list("".join(MAZE))
    assert cells(page, "[data-ring]") == set(steps_to_the_exit(MAZE))

    play(RUNS["a graph"]()).press("ArrowRight")
    expect(page.locator(".msw-chip").first).to_contain_text("Anna")
    expect(page.locator(".msw-board")).to_have_count(0)
    expect(page.locator(".msw-graph")).to_be_visible()


def test_text_stays_text_and_nothing_is_fetched(page, play):
    nasty = "</script><img src=x onerror=alert(1)><!--"
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    function = define(f"def f():\n    s = '{nasty}'\n    print(s)\n    return s")
    play(msw.watch(function, args=())).press("End")
    expect(page.locator(".msw-source")).to_contain_text(nasty)
    expect(page.locator(".msw-printed")).to_contain_text(nasty)
    expect(page.locator(".msw-variables")).to_contain_text("</script><img")
    assert page.locator("img").count() == 0
    assert requests == [page.url]


OVERTAKE = """async ([script, slow, quick]) => {
    const url = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
    const {default: widget, unpack} = await import(url);
    const bytes = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
    const state = {problem: "", data: {showing: 1, packed: bytes(slow)}};
    const listeners = {};
    const model = {get: (name) => state[name], on: (event, call) => { listeners[event] = call }};

    widget.render({model, el: document.body});
    state.data = {showing: 2, packed: bytes(quick)};
    listeners["change:data"]();
    await unpack(bytes(slow));
    await unpack(bytes(slow));  // by now the widget's own unpacking has ended too
}"""


def test_a_run_that_is_slow_to_unpack_does_not_replace_a_later_one(page, tmp_path):
    def packed(side):
        msw.watch("queue", msw.Field.random(side, side, 0)).save_html(tmp_path / "run.html")
        return re.search(r'atob\("(.*?)"', (tmp_path / "run.html").read_text(encoding="utf-8"))[1]

    page.evaluate(OVERTAKE, [assets.script("stepper/stepper.js"), packed(25), packed(2)])
    expect(page.locator(".msw-board button")).to_have_count(4)
