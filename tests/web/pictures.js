// What the exports show, against `diorama render`.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { assertLooksAsRendered, differenceFrom, exported, open, page, phasers, rendered, source } from "./harness.js";
import { featureLevels, gids, tiles, writeLevel } from "./levels.js";

const samples = path.join(source, "resources/samples");
const sample = (name) => path.join(samples, name, `${name}.tmx`);

for (const name of fs.readdirSync(samples)) {
  test(`the sample ${name} looks as rendered`, async (t) => {
    await assertLooksAsRendered(t, await exported(sample(name)), [
      [400, 255, 0],
      [1033.3, 300.5, 2.35],
      [-150, 190, 61],
    ]);
  });
}

for (const [name, write] of Object.entries(featureLevels)) {
  test(`${name} look as rendered`, async (t) => {
    await assertLooksAsRendered(t, await exported(write()), [
      [160.5, 100, 0],
      [-437.2, 131, 1.27],
      [1e9 + 77, 90, 0.3],
    ]);
  });
}

const corpus = path.join(source, "../shared/corpus/levels");
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(path.join(folder, entry.name)) : [path.join(folder, entry.name)],
    );
if (fs.existsSync(corpus)) {
  const usesParallax = (text) => /parallax[xy]/.test(text) && /orientation"?[=:] ?"orthogonal"/.test(text);
  const levels = filesIn(corpus).filter(
    (file) => /\.(tmx|tmj|json)$/.test(file) && usesParallax(fs.readFileSync(file, "utf8")),
  );
  assert(levels.length > 0);
  for (const level of levels) {
    test(`the public level ${path.relative(corpus, level)} looks as rendered`, async (t) => {
      const site = await exported(level);
      const { bounds } = new Function(fs.readFileSync(`${site.folder}/canvas/level.js`) + "return DIORAMA_LEVEL")();
      const at = (across, down, time) => [bounds[0] + across * bounds[2], bounds[1] + down * bounds[3], time];
      await assertLooksAsRendered(t, site, [at(0.5, 0.5, 0), at(0.23, 0.7, 0.4), at(0.81, 0.35, 3)]);
    });
  }
} else {
  test("the public levels look as rendered", { skip: "../shared/corpus is not beside the project" }, () => {});
}

test("a level of 4096 x 1024 cells runs, and only what is in view is drawn", async (t) => {
  const size = [4096, 1024];
  const site = await exported(
    writeLevel(size, [tiles(size, (x, y) => ((x * 7 + y * y) % 9 ? gids.wall : gids.animated), { parallaxx: 0.9 })]),
  );
  await assertLooksAsRendered(t, site, [[65000, 16000, 0.2]]);
  assert((await page.evaluate(() => game.scene.scenes[0].scenery.views[0].tilemapLayer.culledTiles.length)) < 400);
  assert.match(site.notes.phaser, /too large for Phaser's Tile objects/);
});

test("the canvas page opens from disk, and another camera does not pass for the same", async () => {
  const site = await exported(sample("chicken-run"));
  await open(`${pathToFileURL(path.join(site.folder, "canvas/index.html"))}?at=900,255`);
  assert((await differenceFrom(await rendered(site.level, [900, 255, 0]))) < 0.01);
  assert((await differenceFrom(await rendered(site.level, [902, 255, 0]))) > 0.01);
});

test("Phaser has Tilemap layers with the level's scroll factors and depths", async () => {
  const size = [30, 14];
  const floor = (_, y) => (y === 13 ? gids.coin : 0);
  const site = await exported(
    writeLevel(size, [
      tiles(size, floor, { name: "far", parallaxx: 0.25, parallaxy: 0.5 }),
      tiles(size, floor, { name: "near" }),
    ]),
  );
  for (const target of phasers) {
    await open(`${site.address(target)}?at=200,120`);
    const found = await page.evaluate(() => ({
      isWebGl: game.renderer.type === Phaser.WEBGL,
      version: Phaser.VERSION[0],
      layers: game.scene.scenes[0].children.list.map((layer) => [
        layer.type,
        layer.name,
        layer.scrollFactorX,
        layer.scrollFactorY,
        layer.depth,
        layer.getTileAt(3, 13).getTileData().type,
      ]),
    }));
    assert.deepEqual(found, {
      isWebGl: true,
      version: target.at(-1),
      layers: [
        ["TilemapLayer", "far", 0.25, 0.5, 0, "coin"],
        ["TilemapLayer", "near", 1, 1, 1, "coin"],
      ],
    });
  }
});
