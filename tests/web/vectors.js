// The scripts that both targets share, against the vectors that the C++ is held to.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { source } from "./harness.js";

const read = (file) => fs.readFileSync(path.join(source, file), "utf8");
const shared = new Function(`${read("resources/web/shared/placement.js")}; return { shiftOf, repeatsOf };`)();

test("layers are placed as the vectors say", () => {
  const { shifts, loops } = JSON.parse(read("tests/vectors/placement.json"));
  assert(shifts.length > 0 && loops.length > 0);
  for (const vector of shifts) {
    assert.equal(shared.shiftOf(vector, vector.centre - vector.view / 2, vector.time), vector.screen);
  }
  for (const { start, size, period, mirror, shift, view, repeats } of loops) {
    const to = start + Math.min(size, period);
    assert.deepEqual(
      shared.repeatsOf({ from: start, to, period, mirror: mirror ? start + to : undefined }, 1, shift, view),
      repeats.map((repeat) => ({ start: repeat.start, scale: repeat.flipped ? -1 : 1 })),
    );
  }
});
