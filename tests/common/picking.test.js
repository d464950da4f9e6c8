import assert from "node:assert/strict";
import { test } from "node:test";
import { keepOneTabStop, pickByKeys, pickByPointer } from "../../msw/common/picking.js";
import { Shape } from "../../msw/common/shape.js";

const PRIMARY = [0, 1, false];
const SECONDARY = [0, 1, true];

/** Stands in for a grid of 2x2 buttons, with a clock that the test moves. */
class FakeGrid {
  constructor(context) {
    this.clock = context.mock.timers;
    this.clock.enable({ apis: ["setTimeout"] });
    this.root = new EventTarget();
    this.shape = new Shape(2, 2);
    this.cells = [0, 1, 2, 3].map((index) => this.fakeCell(index));
    this.focused = this.cells[1];
    this.picks = [];

    const onPick = (...pick) => this.picks.push(pick);
    pickByPointer(this.root, onPick);
    pickByKeys(this, onPick);
    keepOneTabStop(this);
  }

  fakeCell(index) {
    const cell = { dataset: this.shape.placeOf(index), tabIndex: -1 };
    cell.closest = () => cell;
    cell.focus = () => {
      this.focused = cell;
      this.send("focusin");
    };
    return cell;
  }

  /** An event on the focused cell. */
  send(type, details = {}) {
    const event = new Event(type, { cancelable: true });
    Object.assign(event, { button: 0, clientX: 0, clientY: 0, shiftKey: false }, details);
    Object.defineProperty(event, "target", { value: this.focused });
    this.root.dispatchEvent(event);
    return event;
  }

  click(details = {}, heldMs = 100) {
    this.send("pointerdown", details);
    this.clock.tick(heldMs);
    this.send("pointerup", details);
    this.send("click", details);
    this.clock.tick(1000);
  }
}

test("a click is primary, and a shift-click or a long touch is secondary", (context) => {
  const grid = new FakeGrid(context);
  grid.click();
  grid.click({ shiftKey: true });
  grid.click({ pointerType: "touch" }, 500);
  grid.click();
  assert.deepEqual(grid.picks, [PRIMARY, SECONDARY, SECONDARY, PRIMARY]);
});

test("a slow click with a mouse is still a click", (context) => {
  const grid = new FakeGrid(context);
  grid.click({ pointerType: "mouse" }, 5000);
  assert.deepEqual(grid.picks, [PRIMARY]);
});

test("a right-click picks once however long it is held, and opens no menu", (context) => {
  const grid = new FakeGrid(context);
  grid.send("pointerdown", { button: 2 });
  grid.clock.tick(1000);
  assert.deepEqual(grid.picks, []);
  const menu = grid.send("contextmenu", { pointerType: "mouse" });
  assert.deepEqual(grid.picks, [SECONDARY]);
  assert.equal(menu.defaultPrevented, true);
});

for (const menuAfterMs of [300, 600]) {
  test(`a long touch picks once, with its menu after ${menuAfterMs} ms`, (context) => {
    const grid = new FakeGrid(context);
    grid.send("pointerdown");
    grid.clock.tick(menuAfterMs);
    grid.send("contextmenu", { pointerType: "touch" });
    grid.clock.tick(1000);
    grid.send("pointerup");
    grid.send("click");
    assert.deepEqual(grid.picks, [SECONDARY]);
  });
}

test("a long touch that sends no click does not swallow the next tap", (context) => {
  const grid = new FakeGrid(context);
  grid.send("pointerdown");
  grid.send("contextmenu", { pointerType: "touch" });
  grid.click();
  assert.deepEqual(grid.picks, [SECONDARY, PRIMARY]);
});

test("a finger may tremble in a long press, but not scroll", (context) => {
  const grid = new FakeGrid(context);
  grid.send("pointerdown");
  grid.send("pointermove", { clientY: 30 });
  grid.clock.tick(1000);
  assert.deepEqual(grid.picks, []);
  grid.send("pointerdown");
  grid.send("pointermove", { clientY: 3 });
  grid.clock.tick(1000);
  assert.deepEqual(grid.picks, [SECONDARY]);
});

test("Enter and Space are primary, and F is secondary", (context) => {
  const grid = new FakeGrid(context);
  for (const key of ["Enter", " ", "f", "F"]) {
    assert.equal(grid.send("keydown", { key }).defaultPrevented, true, key);
  }
  assert.deepEqual(grid.picks, [PRIMARY, PRIMARY, SECONDARY, SECONDARY]);
});

test("other keys are left alone", (context) => {
  const grid = new FakeGrid(context);
  for (const press of [{ key: "Tab" }, { key: "f", ctrlKey: true }]) {
    assert.equal(grid.send("keydown", press).defaultPrevented, false, press.key);
  }
  assert.deepEqual(grid.picks, []);
});

test("the arrows stop at the edges, and the one tab stop goes with them", (context) => {
  const grid = new FakeGrid(context);
  const way = [];
  for (const arrow of ["Right", "Up", "Down", "Down", "Left", "Left", "Up", "Right"]) {
    grid.send("keydown", { key: `Arrow${arrow}` });
    way.push(grid.cells.indexOf(grid.focused));
  }
  assert.deepEqual(way, [1, 1, 3, 3, 2, 2, 0, 1]);
  const tabIndexes = grid.cells.map((cell) => cell.tabIndex);
  assert.deepEqual(tabIndexes, [-1, 0, -1, -1]);
});
