// Levels written for the tests, on art in which no pixel is like its neighbours.
import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { scratch } from "./harness.js";

let state = 1;
const random = (below) => (state = (state * 48271) % 2147483647) % below;

function noise(image, width, height, alphaAt = () => 255) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const alpha = alphaAt(at % width, Math.floor(at / width));
    png.data.set(alpha === "key" ? [255, 0, 255, 255] : [random(250), random(250), random(250), alpha], 4 * at);
  }
  fs.writeFileSync(path.join(scratch, image), PNG.sync.write(png));
  return { image, imagewidth: width, imageheight: height };
}

export function properties(values) {
  const types = { boolean: "bool", number: "float", string: "string" };
  return Object.entries(values).map(([name, value]) => ({ name, value, type: types[typeof value] }));
}

const own = (values) =>
  properties(Object.fromEntries(Object.entries(values).map(([name, value]) => [`diorama.${name}`, value])));
const animation = (...ids) => ids.map((tileid, index) => ({ tileid, duration: 100 + 70 * index }));
const slope = {
  type: "objectgroup",
  objects: [
    {
      x: 0,
      y: 0,
      polygon: [
        { x: 0, y: 16 },
        { x: 16, y: 0 },
        { x: 16, y: 16 },
      ],
    },
  ],
};

export const gids = {
  wall: 1,
  oneway: 2,
  coin: 3,
  hazard: 4,
  slope: 5,
  animated: 6,
  tall: 21,
  tree: 31,
  cropped: 35,
  fitted: 41,
};
const tilesets = [
  {
    firstgid: 1,
    name: "odd sheet",
    tilewidth: 16,
    tileheight: 16,
    margin: 3,
    spacing: 1,
    transparentcolor: "#ff00ff",
    ...noise("sheet.png", 70, 36, (x, y) => (x > 53 && y > 28 ? "key" : x > 36 && y > 20 ? 128 : 255)),
    tiles: [
      { id: 1, type: "oneway" },
      { id: 2, type: "coin" },
      { id: 3, type: "hazard" },
      { id: 4, objectgroup: slope },
      { id: 5, animation: animation(0, 7, 2) },
      { id: 7, probability: 0.3 },
    ],
    wangsets: [
      {
        name: "rock",
        type: "edge",
        colors: [{ name: "rock", color: "#808080" }],
        wangtiles: [
          [0, "10101010"],
          [6, "10101010"],
          [7, "10101010"],
          [1, "00101010"],
          [2, "00101000"],
          [3, "00001010"],
          [4, "10100010"],
        ].map(([tileid, marks]) => ({ tileid, wangid: [...marks].map(Number) })),
      },
    ],
  },
  {
    firstgid: 21,
    name: "tall",
    tilewidth: 20,
    tileheight: 36,
    tileoffset: { x: -3, y: 5 },
    ...noise("tall.png", 40, 36),
  },
  {
    firstgid: 31,
    name: "collection",
    tilewidth: 50,
    tileheight: 40,
    objectalignment: "center",
    tiles: [
      { id: 0, ...noise("tree.png", 50, 40, (x, y) => (x < y ? 0 : 255)) },
      { id: 4, ...noise("crop.png", 30, 30), x: 4, y: 6, width: 21, height: 13 },
    ],
  },
  {
    firstgid: 41,
    name: "fitted",
    tilewidth: 40,
    tileheight: 24,
    tilerendersize: "grid",
    fillmode: "preserve-aspect-fit",
    ...noise("fitted.png", 40, 24),
  },
];
const backdrop = noise("backdrop.png", 150, 70, (x, y) => (y < x / 4 ? 0 : y > 60 ? 140 : 255));
const speck = noise("speck.png", 3, 2);

export const picture = (more, settings = {}, art = backdrop) => ({
  type: "imagelayer",
  ...art,
  ...more,
  properties: own(settings),
});
export const objects = (list, more = {}, settings = {}) => ({
  type: "objectgroup",
  objects: list,
  ...more,
  properties: own(settings),
});

export function terrain(settings, more = {}, layerSettings = {}) {
  const named = Object.entries({ side: "floor", ...settings }).map(([name, value]) => [`terrain.${name}`, value]);
  return objects([], more, { ...layerSettings, ...Object.fromEntries(named) });
}

export function tiles(size, gidAt, more = {}, settings = {}) {
  const [width, height] = size;
  const data = Array.from({ length: width * height }, (_, at) => gidAt(at % width, Math.floor(at / width)));
  return { type: "tilelayer", width, height, data, ...more, properties: own(settings) };
}

let levelCount = 0;

export function writeLevel([width, height], layers, more = {}, settings = {}) {
  let id = 0;
  const complete = (layer) => ({
    id: ++id,
    name: `layer ${id}`,
    opacity: 1,
    visible: true,
    ...layer,
    layers: layer.layers?.map(complete),
    objects: layer.objects?.map((object) => ({ id: ++id, visible: true, ...object })),
  });
  const file = path.join(scratch, `level${++levelCount}.tmj`);
  fs.writeFileSync(
    file,
    JSON.stringify({
      type: "map",
      orientation: "orthogonal",
      width,
      height,
      tilewidth: 16,
      tileheight: 16,
      backgroundcolor: "#204060",
      tilesets,
      layers: layers.map(complete),
      ...more,
      properties: [...own({ "view.width": 321, "view.height": 200, ...settings }), ...(more.properties ?? [])],
    }),
  );
  return file;
}

const size = [30, 14];
const anyGid = (share) => () =>
  random(share) ? 0 : [1, 2, 6, 7, 8, 21, 22, 31, 35, 41][random(10)] + random(8) * 2 ** 29;
const scattered = (count, more) =>
  Array.from({ length: count }, () => ({ gid: anyGid(1)(), x: random(4800) / 10, y: random(2240) / 10, ...more?.() }));

/** Each shows a few things that the samples lack. Their frames are far enough apart to meet every kind of repeat. */
export const featureLevels = {
  "flipped, oversized and animated tiles in a tinted group": () =>
    writeLevel(
      size,
      [
        picture({ repeatx: true, repeaty: true, parallaxx: 0.3 }, { mirror: true }, speck),
        {
          type: "group",
          offsetx: 7.5,
          parallaxx: 0.5,
          opacity: 0.8,
          tintcolor: "#e0ff80c0",
          layers: [
            tiles(
              size,
              anyGid(3),
              { parallaxy: 0.7 },
              { "loop.x": true, "loop.y": true, mirror: true, "drift.x": -13 },
            ),
          ],
        },
        tiles(size, anyGid(9), { visible: false }),
        tiles(size, anyGid(9), { mode: "multiply" }, { "loop.x": true, "period.x": 203 }),
      ],
      { renderorder: "left-up", parallaxoriginx: 40, parallaxoriginy: -25 },
    ),
  "scales and periods": () =>
    writeLevel(size, [
      picture({ repeatx: true, repeaty: true, parallaxx: 0.2 }, { scale: 0.73, mirror: true }),
      picture(
        { repeatx: true, offsety: 30, tintcolor: "#80ff80" },
        { scale: 2, "period.x": 420, mirror: true, "drift.y": 2 },
      ),
      picture({ repeatx: true, offsety: 100, mode: "add" }, { scale: 1.5, "period.x": 120 }),
      tiles(size, anyGid(6), { parallaxx: 0.5 }, { scale: 0.5, "loop.x": true }),
      tiles(size, (x, y) => ((x + y) % 5 ? 0 : 6), {}, { scale: 0.7, "loop.x": true }),
      tiles(size, anyGid(30), { parallaxx: 1.5 }, { scale: 3, "loop.x": true, mirror: true }),
    ]),
  "tile objects, on no background": () =>
    writeLevel(
      size,
      [
        objects(
          scattered(40, () => ({ opacity: 0.6 })),
          { parallaxx: 0.6 },
          { "loop.x": true, mirror: true },
        ),
        objects(
          scattered(30, () => ({ width: 8 + random(50), height: 8 + random(50) })),
          { draworder: "index" },
          { "loop.x": true },
        ),
        objects(scattered(15), {}, { scale: 1.25, "loop.x": true }),
        objects([
          { gid: gids.tall, x: 150, y: 100, rotation: 90 },
          { gid: 1, x: 200, y: 60, width: 48, height: 32, rotation: 30 },
        ]),
      ],
      { backgroundcolor: undefined },
    ),
  "endless terrain in colours and in tiles": () =>
    writeLevel(size, [
      terrain(
        { min: 40, max: 90, octaves: 3, fill: "gradient", "edge.color": "#80ffffff" },
        { parallaxx: 0.3, tintcolor: "#ffc080" },
        { scale: 1.5 },
      ),
      terrain({
        side: "ceiling",
        min: 10,
        max: 70,
        fill: "tiles",
        "hazards.density": 0.8,
        "hazards.tileset": "tall",
        "hazards.variety": 2,
      }),
      terrain({
        min: 120,
        max: 190,
        step: 70,
        shape: "smooth",
        fill: "tiles",
        "coins.density": 1,
        "coins.tileset": "odd sheet",
        "coins.tile": 5,
      }),
    ]),
  "the tiles of a hexagonal grid": () =>
    writeLevel(size, [tiles(size, () => 1 + random(8), { parallaxx: 0.5 }, { "loop.x": true })], {
      orientation: "hexagonal",
      hexsidelength: 8,
      staggeraxis: "y",
      staggerindex: "odd",
    }),
};

/** A level drawn in letters, with `H` where the hero stands. */
export function course(rows, hero = {}, settings = {}, more = []) {
  const legend = { "#": gids.wall, "-": gids.oneway, o: gids.coin, x: gids.hazard, "/": gids.slope };
  const extent = [rows[0].length, rows.length];
  const y = rows.findIndex((row) => row.includes("H"));
  return writeLevel(
    extent,
    [
      tiles(extent, (column, row) => legend[rows[row][column]] ?? 0, {}, { solid: true }),
      objects([
        { type: "hero", x: 16 * rows[y].indexOf("H"), y: 16 * y + 2, width: 12, height: 14, properties: own(hero) },
        ...more,
      ]),
    ],
    {},
    settings,
  );
}
