// The Phaser starter, played by key events. The tests turn its clock, so no wait depends on the machine.
import assert from "node:assert/strict";
import test from "node:test";
import { assertNoComplaints, exported, open, page, phasers } from "./harness.js";
import { course, objects, properties, terrain, writeLevel } from "./levels.js";

/** Holds keys for some seconds of the game's, and returns how things stood after each frame. */
async function play(seconds, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  const frames = await page.evaluate(
    (count) =>
      Array.from({ length: count }, (_, index) => {
        const scene = game.scene.scenes[0];
        const camera = scene.cameras.main;
        window.clock = (window.clock ?? performance.now()) + 1000 / 60;
        if (index === count - 1) {
          game.step(clock, 1000 / 60);
        } else {
          // Drawing is slow without a graphics card.
          game.headlessStep(clock, 1000 / 60);
          camera.preRender();
        }
        const { x, y, bottom } = scene.hero?.body ?? {};
        return {
          x,
          y,
          bottom,
          left: camera.scrollX,
          top: camera.scrollY,
          coins: scene.collected.length,
          run: scene.run,
          pose: scene.hero?.pose,
        };
      }),
    Math.round(60 * seconds),
  );
  for (const key of keys) await page.keyboard.up(key);
  assertNoComplaints();
  return Object.assign(frames, frames.at(-1));
}

function assertNear(actual, expected, tolerance = 0.01) {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

const least = (frames, key) => Math.min(...frames.map((frame) => frame[key]));
const most = (frames, key) => Math.max(...frames.map((frame) => frame[key]));

function inBothVersions(title, write, run) {
  let site;
  for (const target of phasers) {
    test(`${title}, in ${target}`, async () => {
      site ??= await exported(write());
      await open(site.address(target));
      await run(site);
    });
  }
}

inBothVersions(
  "the walker runs, jumps, collects and is followed",
  () =>
    course(
      [
        "..................................................",
        "..................................................",
        "..................................................",
        "..................................................",
        "..................................................",
        "..............................#...................",
        "..............................#...................",
        "..............................#...................",
        "..............................#...................",
        "---...........................#...................",
        "......................../######...................",
        "..H.....o....o........./#######...................",
        "##################################################",
      ],
      {},
      { "camera.border.x": 100, "camera.smoothing": 0 },
    ),
  async (site) => {
    assert.match(site.notes.phaser, /no slopes/);
    assertNear((await play(0.2)).bottom, 192);
    const wall = await play(1, "ArrowLeft");
    assert.deepEqual([wall.x, wall.left], [0, 0]);

    const hop = await play(1, "Space");
    assertNear(least(hop, "bottom"), 192 - 3.5 * 16, 1);
    assertNear(hop.bottom, 144); // On the one-way platform, through which it rose.
    await play(0.1);
    await play(0.1, "ArrowDown", "Space");
    assertNear((await play(0.6)).bottom, 192);

    const run = await play(4.5, "ArrowRight");
    assertNear(run[90].x - run[30].x, 128, 1.5);
    assert.equal(run[60].pose, "run");
    assert(
      run.every(({ x, left }) => (x + 6 < 220 ? left === 0 : Math.abs(x + 6 - left - 221) < 1.5)),
      "It left the dead zone.",
    );
    assertNear(run.x, 480 - 12); // Up the slope, and against the wall.
    assertNear(run.bottom, 160);
    assert.equal(run.coins, 2);
    assert.match(await page.textContent("#status"), /Coins: 2/);
    await play(0.2, "Space");
    assertNear((await play(1, "ArrowRight")).bottom, 160); // It does not catch on the wall's seams.
  },
);

inBothVersions(
  "hazards, pits and zones work",
  () =>
    course(
      [
        "........................................",
        "x..H....................................",
        "##########################..############",
      ],
      {},
      { "view.height": 48 },
      [
        { type: "camera", x: 336, y: 0, width: 304, height: 48, properties: properties({ "diorama.camera.blend": 0 }) },
        { type: "coin", gid: 3, x: 96, y: 32 },
      ],
    ),
  async () => {
    const stung = await play(0.4, "ArrowLeft");
    assertNear(least(stung, "x"), 16, 2.5);
    assert(stung.x > 24, "It was not sent back.");
    const fall = await play(4, "ArrowRight");
    assert(most(fall, "y") > 40 && fall.x < 200, "It did not fall and start again.");
    assert(
      fall.filter(({ x }) => x > 340).every(({ left }) => left === 319),
      "The zone did not hold the view.",
    );
    assert.equal(fall.coins, 1);
  },
);

inBothVersions(
  "an auto-scroll carries a flyer until a wall leaves it behind",
  () =>
    course(
      [
        "..............................#.............................",
        "..............................#.............................",
        "..H...........................#.............................",
        "..............................#.............................",
      ],
      { body: "flyer" },
      { "camera.mode": "auto", "camera.speed.x": 200, "view.height": 64 },
    ),
  async () => {
    const before = await play(0.1);
    const drift = await play(1);
    assertNear(drift.left - before.left, 200, 2);
    assertNear(drift.x - drift.left, 32, 4);
    assertNear((await play(0.6, "ArrowUp")).y, 0);
    const crash = await play(1.5);
    assertNear(most(crash, "x"), 468);
    assert(crash.left < 300, "It did not start again.");
  },
);

inBothVersions(
  "a bouncer stays in its room at its speed",
  () =>
    course(["....................", "........#...........", "..H.....#...........", "........#..........."], {
      body: "bouncer",
    }),
  async () => {
    const frames = await play(4);
    assert(least(frames, "x") >= 0 && least(frames, "y") >= 0 && most(frames, "bottom") <= 64);
    assert(most(frames, "x") > 100 && most(frames, "bottom") > 60);
    assertNear(await page.evaluate(() => game.scene.scenes[0].hero.body.velocity.length()), 128);
  },
);

const endless = (body, settings) => () =>
  writeLevel(
    [20, 12],
    [
      terrain({ min: 120, max: 180, step: 150, shape: "smooth", reseed: true }),
      objects([
        { type: "hero", x: 100, y: 20, width: 12, height: 14, properties: properties({ "diorama.body": body }) },
      ]),
    ],
    {},
    { "camera.bounded": false, ...settings },
  );
const startWithSeed = (seed) =>
  page.evaluate((seed) => {
    const scene = game.scene.scenes[0];
    Object.assign(scene, { seed, run: 0 });
    scene.startNewRun();
    scene.hero.restart();
    scene.director.restart();
  }, seed);
const floorAt = (x) => page.evaluate((x) => game.scene.scenes[0].hero.surroundings.roomOver([x, x + 12]).bottom, x);

inBothVersions("a walker runs on over endless terrain", endless("walker"), async () => {
  // The first three rise through y = 128, where sums of heights round differently.
  for (const seed of [8, 14, 41, 1]) {
    await startWithSeed(seed);
    await play(1);
    const run = await play(5, "ArrowRight");
    const rest = await play(0.5);
    assertNear(run.x, 100 + 5 * 128, 15);
    assertNear(rest.bottom, await floorAt(rest.x), 2);
  }
});

inBothVersions("a flyer crashes, and gets new terrain", endless("flyer", { "camera.mode": "auto" }), async () => {
  await startWithSeed(1);
  const before = await floorAt(5000);
  const flight = await play(1);
  assert.equal(flight.run, 1);
  const score = async (name) => Number((await page.textContent("#status")).match(`${name}: (\\d+)`)?.[1]);
  assertNear(await score("Distance"), flight.x - 100, 2);
  const dive = await play(1.4, "ArrowDown");
  assert.equal(dive.run, 2);
  assertNear(await score("Best"), most(dive, "x") - 100, 3);
  assertNear(await score("Distance"), dive.x - 100, 2);
  assert(most(dive, "bottom") > 115 && dive.left < 100);
  assert.notEqual(await floorAt(5000), before);
});
