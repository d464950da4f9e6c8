import assert from "node:assert/strict";
import { test } from "node:test";
import { Layout } from "../../msw/stepper/layout.js";

const ROOM = { width: 600, height: 300 };

/** A tree in which each node has two children, as far as there are nodes. */
function treeOf(count) {
  const nodes = [...Array(count).keys()];
  const columns = [];
  for (let first = 0; first < count; first = 2 * first + 1) {
    columns.push(nodes.slice(first, 2 * first + 1));
  }
  const parents = nodes.map((node) => Math.floor((node - 1) / 2));
  return new Layout(columns, parents, nodes.map(String), ROOM);
}

test("a small graph is shown whole, and nothing moves", () => {
  const layout = treeOf(15);
  assert.equal(layout.around(0).boxes.size, 15);
  assert.deepEqual(layout.around(14), layout.around(0));
});

test("of a large one, a node is shown with its parent and its first child", () => {
  const layout = treeOf(500);
  for (let node = 1; node < 249; node++) {
    const { boxes } = layout.around(node);
    assert.ok([node, layout.parents[node], 2 * node + 1].every((each) => boxes.has(each)));
  }
});

test("no two nodes overlap, and all are in the frame", () => {
  const boxes = [...treeOf(500).around(100).boxes.values()];
  for (const { x, y, width, height } of boxes) {
    assert.ok(x >= 0 && y >= 0 && x + width <= ROOM.width && y + height <= ROOM.height);
    const near = boxes.filter((box) => Math.abs(box.x - x) < width && Math.abs(box.y - y) < height);
    assert.equal(near.length, 1);
  }
});
