import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { cellSize } from "../../msw/stepper/board.js";
import { endsOf } from "../../msw/stepper/chips.js";
import { togglesFor } from "../../msw/stepper/controls.js";
import { keysOf } from "../../msw/stepper/legend.js";
import { scrollFor, splitIndent } from "../../msw/stepper/listing.js";
import { notesOf } from "../../msw/stepper/notes.js";
import { unpack } from "../../msw/stepper/scene.js";
import { sceneWith } from "./scenes.js";

test("a show is unpacked from the view of a larger buffer, as a widget gets it", async () => {
  const packed = gzipSync('{"notice": "ő"}');
  const message = Uint8Array.from([7, 7, ...packed, 7]);
  assert.deepEqual(await unpack(new DataView(message.buffer, 2, packed.length)), { notice: "ő" });
});

test("cells fill the tighter side of their frame, beside the axes", () => {
  assert.equal(cellSize({ width: 430, height: 900 }, { rows: 6, cols: 8 }), 50);
  assert.equal(cellSize({ width: 900, height: 266 }, { rows: 50, cols: 50 }), 5);
  assert.equal(cellSize({ width: 0, height: 0 }, { rows: 1, cols: 1 }), 3);
});

test("a long list shows its two ends", () => {
  assert.deepEqual(endsOf([1, 2, 3], 3), { head: [1, 2, 3], skipped: 0, tail: [] });
  assert.deepEqual(endsOf([1, 2, 3, 4, 5], 3), { head: [1], skipped: 2, tail: [4, 5] });
  assert.deepEqual(endsOf([1, 2], 0), { head: [], skipped: 2, tail: [] });
});

test("an indent is taken from as many tokens as it spans", () => {
  const tokens = [
    ["", "  "],
    ["string", "  a b"],
    ["", " "],
  ];
  assert.deepEqual(splitIndent(tokens), { indent: "    ", rest: [["string", "a b"], tokens[2]] });
  assert.deepEqual(splitIndent([]), { indent: "", rest: [] });
});

test("the source scrolls only for a line that is out of sight", () => {
  const sight = { top: 100, height: 100 };
  assert.equal(scrollFor(sight, { top: 180, height: 20 }), 100);
  assert.equal(scrollFor(sight, { top: 190, height: 20 }), 150);
  assert.equal(scrollFor(sight, { top: 300, height: 140 }), 300);
});

test("the legend has each mark once, with what the player adds", () => {
  const words = { mine: "mine", ring_number: "ring", odd_ring: "odd" };
  const scenes = ["in queue", "in stack", "in stack"].map((text) =>
    sceneWith({ legend: [{ mark: "waiting", text }], stops: { ring: [0] } }),
  );
  assert.deepEqual(keysOf(scenes, { mines: false, rings: false }, words), [
    { mark: "waiting", meanings: ["in queue", "in stack"] },
  ]);
  assert.deepEqual(
    keysOf(scenes, { mines: true, rings: true }, words).map((key) => key.mark),
    ["waiting", "mine", "label", "odd"],
  );
});

test("a note names its run, unless it is about all of them", () => {
  const scenes = [sceneWith({ notes: ["A.", "B."] }), sceneWith({ title: "g", notes: ["A."] })];
  assert.deepEqual(notesOf(scenes), ["A.", "f: B."]);
});

test("editing needs a kernel, and a run with no grid has no toggles", () => {
  assert.deepEqual(togglesFor({ scenes: [sceneWith({})], live: false }), ["teszt"]);
  assert.deepEqual(togglesFor({ scenes: [sceneWith({})], live: true }), ["teszt", "edit"]);
  assert.deepEqual(togglesFor({ scenes: [sceneWith({ grid: null })], live: true }), []);
});
