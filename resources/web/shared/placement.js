// ---- Where things are. Lengths are pixels, times are seconds, and a camera is the view's top-left corner.

/**
 * @typedef {object} Axis How a layer moves along x or along y.
 * @property {number} position Its place on the screen while the camera is at 0.
 * @property {number} speed 1 moves with the level, 0 stays put.
 * @property {number} drift Pixels a second that it moves by itself.
 * @property {number} from It holds nothing before `from` or after `to`.
 * @property {number} to
 * @property {number} [period] From one repeat to the next, if it loops.
 * @property {number} [mirror] Every other repeat shows the point p at `mirror - p`.
 *
 * @typedef {object} Tile A rectangle of a picture.
 * @property {number} picture
 * @property {number[]} area Left, top, width and height.
 * @property {number[]} offset From the place that it is drawn at.
 * @property {number[][]} [frames] For each, a tile and the millisecond at which it ends.
 * @property {Box[]} [boxes]
 *
 * @typedef {[role: string, x: number, y: number, width: number, height: number]} Box What a hero can meet.
 *
 * @typedef {object} Item A tile at a place in a layer.
 * @property {number} tile 0 if it is not drawn.
 * @property {number} x
 * @property {number} y
 * @property {number} [scaleX]
 * @property {number} [scaleY]
 * @property {number} [rotation] Radians, clockwise.
 * @property {number} [opacity]
 * @property {Box[]} [boxes] Instead of its tile's.
 * @property {(pictures: CanvasImageSource[]) => HTMLCanvasElement} [paint] Instead of a tile.
 * @property {boolean} [isWall] It is part of endless terrain.
 * @property {number} [column] Its cell, in a tile layer.
 * @property {number} [row]
 * @property {number | string} [id] Otherwise, what tells it from the layer's others.
 *
 * @typedef {Item & {id: number, bounds: number[]}} Sprite Ids rise from back to front.
 *
 * @typedef {object} Grid
 * @property {number[]} cell Width and height.
 * @property {number[]} area In cells: left, top, width and height.
 * @property {number[]} reach How far a tile may stick out of its cell, along x and y.
 * @property {string} order
 *
 * @typedef {object} Layer It has a grid of tiles, or sprites.
 * @property {string} name
 * @property {boolean} visible
 * @property {number} opacity
 * @property {number} scale
 * @property {GlobalCompositeOperation} blend
 * @property {Axis} x
 * @property {Axis} y
 * @property {string[]} [roles] Those of its boxes that count in play.
 * @property {Grid} [grid]
 * @property {number[][]} [rows] A negative number -n stands for n more of the tile before it.
 * @property {(column: number, row: number) => number} tileAt Counted from the grid's first cell.
 * @property {Sprite[]} [sprites] From left to right.
 * @property {number} [widest] Of the sprites.
 * @property {Terrain} [terrain] Behind them.
 *
 * @typedef {object} Level
 * @property {string} name
 * @property {number[]} view The game's screen: width and height.
 * @property {[number, number]} start Where the camera starts.
 * @property {number[]} [bounds] What the view stays inside: left, top, width and height.
 * @property {string} [background]
 * @property {string[]} pictures
 * @property {Record<number, Tile>} tiles
 * @property {Layer[]} layers From back to front.
 *
 * @typedef {{start: number, scale: number}} Repeat It shows a layer's point p at `start + scale * p`.
 * @typedef {(item: Item, across: Repeat, down: Repeat) => void} Visitor
 */

/** Rounds to a whole pixel as the editor does. @param {number} pixels */
function snap(pixels) {
  return Math.floor(pixels + 0.500001);
}

/**
 * The parallax formula: where a layer's own 0 is on the screen.
 * @param {Axis} axis @param {number} camera @param {number} time
 */
function shiftOf(axis, camera, time) {
  return snap(axis.position - camera * axis.speed + axis.drift * time);
}

/**
 * The repeats of a layer that show on a screen of that size.
 * @param {Axis} axis @param {number} scale @param {number} shift @param {number} size
 * @returns {Repeat[]}
 */
function repeatsOf({ from, to, period, mirror }, scale, shift, size) {
  if (!period) return [{ start: shift, scale }];
  const first = Math.ceil((-shift / scale - to) / period);
  const last = Math.floor(((size - shift) / scale - from) / period);
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const number = first + index;
    return mirror !== undefined && number % 2 !== 0
      ? { start: shift + snap((number * period + mirror) * scale), scale: -scale }
      : { start: shift + snap(number * period * scale), scale };
  });
}

/** The stretch of its layer that a repeat puts on the screen. @param {Repeat} repeat @param {number} size */
function stretchOf({ start, scale }, size) {
  return [-start / scale, (size - start) / scale].sort((a, b) => a - b);
}

/**
 * Visits, from back to front, all that a layer has in view.
 * @param {Layer} layer @param {number} shiftX @param {number} shiftY
 * @param {number} width @param {number} height @param {Visitor} visit
 */
function forEachInView(layer, shiftX, shiftY, width, height, visit) {
  for (const down of repeatsOf(layer.y, layer.scale, shiftY, height)) {
    for (const across of repeatsOf(layer.x, layer.scale, shiftX, width)) {
      const area = [stretchOf(across, width), stretchOf(down, height)];
      const land = layer.terrain ? terrainIn(layer.terrain, area) : [];
      const items = layer.grid ? cellsIn(layer, layer.grid, area) : land.concat(spritesIn(layer, area));
      for (const item of items) visit(item, across, down);
    }
  }
}

/** @param {Layer} layer @param {Grid} grid @param {number[][]} area @returns {Item[]} */
function cellsIn(layer, grid, area) {
  const [columns, rows] = area.map(([from, to], axis) => {
    const indexAt = (/** @type {number} */ place) => Math.floor(place / grid.cell[axis]) - grid.area[axis];
    const first = Math.max(0, indexAt(from - grid.reach[axis]));
    const last = Math.min(grid.area[axis + 2] - 1, indexAt(to + grid.reach[axis]));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  if (grid.order.startsWith("left")) columns.reverse();
  if (grid.order.endsWith("up")) rows.reverse();

  const items = [];
  for (const row of rows) {
    const y = snap((grid.area[1] + row) * grid.cell[1]);
    for (const column of columns) {
      const tile = layer.tileAt(column, row);
      if (tile > 0) items.push({ tile, x: snap((grid.area[0] + column) * grid.cell[0]), y, column, row });
    }
  }
  return items;
}

/** @param {Layer} layer @param {number[][]} area @returns {Item[]} */
function spritesIn({ sprites = [], widest = 0 }, [[left, right], [top, bottom]]) {
  let first = 0;
  for (let end = sprites.length; first < end;) {
    const middle = (first + end) >> 1;
    if (sprites[middle].bounds[0] < left - widest) first = middle + 1;
    else end = middle;
  }
  const found = [];
  for (let index = first; sprites[index]?.bounds[0] <= right; index++) {
    const [x, y, width, height] = sprites[index].bounds;
    if (x + width >= left && y <= bottom && y + height >= top) found.push(sprites[index]);
  }
  return found.sort((a, b) => a.id - b.id);
}

/**
 * Where an item is on the screen: on a whole pixel, unless it is stretched or turned.
 * @param {Item} item @param {Repeat} across @param {Repeat} down
 */
function placeOf(item, across, down) {
  const x = across.start + across.scale * item.x;
  const y = down.start + down.scale * item.y;
  return item.scaleX === undefined ? [snap(x), snap(y)] : [x, y];
}

/** The tile that stands for an animated one at that time. @param {number} tile @param {number} time */
function frameOf(tile, time) {
  const frames = DIORAMA_LEVEL.tiles[tile].frames;
  if (!frames) return tile;
  const cycle = frames[frames.length - 1][1];
  const now = ((Math.floor(time * 1000 + 1e-6) % cycle) + cycle) % cycle;
  return frames.find(([, end]) => now < end)?.[0] ?? tile;
}

/** The frame that the page's address asks for, as in `index.html?at=X,Y&time=S`, where `at` is its centre. */
function askedFrame() {
  const query = new URLSearchParams(location.search);
  if (!query.has("at") && !query.has("time")) return null;
  const centre = (query.get("at") ?? "").split(",").map(parseFloat);
  const [x, y] = DIORAMA_LEVEL.start.map((start, axis) =>
    Number.isFinite(centre[axis]) ? centre[axis] - DIORAMA_LEVEL.view[axis] / 2 : start,
  );
  const time = Number(query.get("time"));
  return { x, y, time: Number.isFinite(time) ? time : 0 };
}
