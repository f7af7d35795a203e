// The scripts that both targets share, against the vectors that the C++ is held to.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { source } from "./harness.js";

const read = (file) => fs.readFileSync(path.join(source, file), "utf8");
const scripts = ["placement", "terrain"].map((name) => read(`resources/web/shared/${name}.js`)).join("");
const shared = new Function(`${scripts}; return { shiftOf, repeatsOf, hash, edgeOf, scatteredIn };`)();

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

function wallOf({ settings, origin = [0, 0], tiles }) {
  return {
    seed: 0,
    step: 200,
    min: 400,
    max: 500,
    octaves: 1,
    roughness: 0.5,
    ramp: 0,
    gap: 0,
    ...settings,
    origin,
    inward: settings.side === "ceiling" ? -1 : 1,
    smooth: settings.shape === "smooth",
    rampLength: settings["ramp.length"] ?? 10000,
    cell: tiles && [16, 16],
    corners: Number(tiles === "corner"),
  };
}

test("endless terrain is as the vectors say, to the last bit", () => {
  const { hashes, cases } = JSON.parse(read("tests/vectors/terrain.json"));
  assert(hashes.length > 0 && cases.length > 0);
  for (const [seed, stream, index, hash] of hashes) assert.equal(shared.hash(seed, stream, index), hash);
  for (const vector of cases) {
    const land = { own: wallOf(vector.own), other: vector.other && wallOf(vector.other) };
    for (const [x, y] of vector.edges) assert.equal(shared.edgeOf(land, x) + 0, y, `${vector.name} at ${x}`);
    ["coins", "hazards", "decorations"].forEach((name, kind) => {
      const get = (key, usual) => vector.own.settings[`${name}.${key}`] ?? usual;
      const scatter = {
        kind,
        density: get("density", 0),
        spacing: get("spacing", 96),
        start: get("start", 0),
        lift: get("lift", 0),
        middle: get("place") === "middle",
        variants: Array.from({ length: get("variety", 1) }, (_, variant) => [16 + 8 * variant, 24]),
      };
      for (const [slot, ...item] of vector[name] ?? []) {
        assert.equal(
          String(Object.values(shared.scatteredIn(land, scatter, slot) ?? {})),
          String(item),
          `${vector.name}, ${name} ${slot}`,
        );
      }
    });
  }
});
