// The pages as a user meets them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { assertNoComplaints, exported, open, page, targets } from "./harness.js";
import { gids, objects, properties, tiles, writeLevel } from "./levels.js";

const size = [60, 14];
const floor = (_, y) => (y === 13 ? gids.wall : 0);

test("names and properties stay text", async () => {
  const words = "</script><script>window.broken = 1</script><!-- \"'`${broken = 1}\\ \u2028\n*/ é 🐔 ../..";
  const named = { name: words, properties: properties({ [words]: words, ["__proto__"]: "kept" }) };
  const level = writeLevel(size, [
    { ...tiles(size, floor), ...named },
    objects([{ x: 1, y: 2, type: words, ...named }]),
  ]);
  const renamed = path.join(path.dirname(level), "<img src=x onerror=broken=1>.tmj");
  fs.renameSync(level, renamed);
  const site = await exported(renamed);
  assert.doesNotMatch(fs.readFileSync(path.join(site.folder, "canvas/level.js"), "utf8"), /[<\u2028]/);

  for (const target of targets) {
    await open(site.address(target));
    const found = await page.evaluate(() => {
      const [ground, things] = Diorama.level.layers;
      const object = (things.objects ?? game.scene.scenes[0].scenery.map.objects[0].objects)[0];
      return [
        document.title,
        ground.name,
        Object.entries(ground.properties).sort(),
        object.name,
        object.type,
        "broken" in window,
      ];
    });
    assert.deepEqual(found, [
      "<img src=x onerror=broken=1>",
      words,
      [
        [words, words],
        ["__proto__", "kept"],
      ],
      words,
      words,
      false,
    ]);
    assertNoComplaints();
  }
});

test("the canvas page scrolls by dragging and by keys, inside the level", async () => {
  await open((await exported(writeLevel(size, [tiles(size, floor)]))).address("canvas"));
  const { x, y } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + 200, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 80, y + 60, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(x + 10, y + 10);
  assert.deepEqual(await page.evaluate(() => camera), { x: 120, y: 14 });

  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("s");
  await page.waitForFunction(() => camera.x === 0 && camera.y === 24);
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.up("s");
  assertNoComplaints();
});

test("draw drops into a page in another folder that uses the same names for its own things", async () => {
  const site = await exported(writeLevel(size, [tiles(size, floor)]));
  const own = path.join(site.folder, "own.html");
  fs.writeFileSync(
    own,
    `<canvas></canvas><script src="canvas/level.js"></script><script src="canvas/diorama.js"></script>
    <script>const level = 1, pictures = 2, snap = 3, context = document.querySelector("canvas").getContext("2d");</script>`,
  );
  await open(pathToFileURL(own).href);
  const places = await page.evaluate(() => {
    const drawn = [];
    context.drawImage = (...numbers) => drawn.push(numbers.slice(5, 7));
    draw(context, 3, 100, 0);
    return drawn;
  });
  assert.deepEqual(places.slice(0, 2), [
    [-3, 108],
    [13, 108],
  ]);
  assertNoComplaints();
});
