// ---- What endless terrain has in view. Its fill is painted in blocks, which are kept while they are in use.

/**
 * @typedef {object} Look
 * @property {number} scale Its items and blocks are in the layer's own pixels times this.
 * @property {boolean} solid
 * @property {Scatter[]} scatters
 * @property {number} reach How far a tile may stick out of its place.
 * @property {string[]} [colors] One, or the two of a gradient.
 * @property {number} depth Of the gradient.
 * @property {{tile: number, size: number[]}} [picture]
 * @property {number[][][]} [tiles] For each way that a cell's three columns can be filled: tiles and their odds.
 * @property {{color: number[], width: number}} [line]
 * @property {Map<string, any>} [memory] Profiles and scattered items.
 * @property {Map<string, any>} [blocks]
 *
 * @typedef {Land & Look} Terrain
 */

const blockSide = 256;

/** Gives each terrain that asks for it a new seed. @param {number} number Drawn once. @param {number} run */
function reseed(number, run = 0) {
  for (const { terrain } of DIORAMA_LEVEL.layers) {
    for (const wall of [terrain?.own, terrain?.other]) {
      if (wall?.firstSeed === undefined) continue;
      wall.seed = hash(wall.firstSeed, number, run) | 0;
      terrain?.memory?.clear();
    }
  }
}

/**
 * @template T
 * @param {Map<string, any>} memory @param {string} key @param {() => T} make @returns {T}
 */
function remembered(memory, key, make, most = 4000) {
  const value = memory.has(key) ? memory.get(key) : make();
  memory.delete(key); // So that the first is the one unused for longest.
  memory.set(key, value);
  if (memory.size > most) memory.delete(memory.keys().next().value ?? key);
  return value;
}

/** The numbers of the pieces of that size that a stretch touches. @param {number[]} stretch @param {number} size */
function piecesOver([from, to], size, more = 0) {
  const first = Math.floor((from - more) / size);
  return Array.from({ length: Math.floor((to + more) / size) - first + 1 }, (_, index) => first + index);
}

/** From back to front. @param {Terrain} terrain @param {number[][]} area @returns {Item[]} */
function terrainIn(terrain, area) {
  const { scale, reach } = terrain;
  const scattered = (/** @type {Scatter} */ scatter) =>
    piecesOver(area[0], scatter.spacing * scale, reach).flatMap((slot) => {
      const id = `${scatter.kind} ${slot}`;
      const found = remembered((terrain.memory ??= new Map()), id, () => scatteredIn(terrain, scatter, slot));
      if (!found) return [];
      const tile = scatter.variants[found.variant][found.hangs ? 3 : 2];
      return { id, tile, x: snap(found.left * scale), y: snap(found.top * scale) };
    });
  return [
    ...terrain.scatters.filter(({ kind }) => kind === 2).flatMap(scattered),
    ...wallTilesIn(terrain, area),
    ...(terrain.tiles && !terrain.line ? [] : blocksIn(terrain, area)),
    ...terrain.scatters.filter(({ kind }) => kind !== 2).flatMap(scattered),
  ];
}

/** @param {Terrain} terrain @param {number[][]} area @returns {Item[]} */
function wallTilesIn(terrain, [across, down]) {
  const { tiles, own, scale, reach } = terrain;
  if (!tiles || !own.cell) return [];
  const [width, height] = own.cell.map((side) => side * scale);
  return piecesOver(across, width, reach).flatMap((column) => {
    const starts = [-1, 0, 1].map((next) => rowOf(terrain, column + next));
    return piecesOver(down, height, reach).flatMap((row) => {
      const depth = own.inward > 0 ? row : -row - 1;
      const variants = tiles[starts.reduce((sum, start) => 4 * sum + clamp(depth + 2 - start, 0, 3), 0)];
      const drawn = variants.length > 1 ? lotOf(column % 2 ** 29, row) : 0;
      const tile = variants.find(([, until]) => drawn < until)?.[0];
      return tile ? { tile, x: snap(column * width), y: snap(row * height), isWall: true } : [];
    });
  });
}

/** From 0 up to 1, as the editor picks among a tile's variants. @param {number} column @param {number} row */
function lotOf(column, row) {
  let bits = BigInt.asUintN(64, ((BigInt(column >>> 0) << 32n) | BigInt(row >>> 0)) + 0x9e3779b97f4a7c15n);
  for (let round = 0; round < 3; round++) bits = BigInt.asUintN(64, (bits ^ (bits >> 31n)) * 0xbf58476d1ce4e5b9n);
  return Number(bits >> 32n) / 2 ** 32;
}

/** @param {Terrain} terrain @param {number[][]} area @returns {Item[]} */
function blocksIn(terrain, [across, down]) {
  const [columns, rows] = [across, down].map((stretch) => piecesOver(stretch, blockSide));
  const most = (columns.length + 2) * (rows.length + 2);
  return columns.flatMap((column) => {
    const x = column * blockSide;
    const profile = remembered((terrain.memory ??= new Map()), `profile ${x}`, () => profileOf(terrain, x));
    return rows.flatMap((row) => {
      const y = row * blockSide;
      if ((terrain.own.inward > 0 ? y + blockSide : -y) <= profile.highest) return [];
      const id = `block ${x} ${y} ${terrain.own.seed} ${terrain.other?.seed}`;
      /** @param {CanvasImageSource[]} pictures */
      const paint = (pictures) =>
        remembered((terrain.blocks ??= new Map()), id, () => paintBlock(terrain, x, y, profile, pictures), most);
      return { id, tile: 0, x, y, paint };
    });
  });
}

/**
 * How far into the wall its surface is at each side of a block's pixels, and the inner side of its line.
 * @param {Terrain} terrain @param {number} left
 */
function profileOf(terrain, left) {
  const radius = (terrain.line?.width ?? 0) * terrain.scale;
  const margin = Math.min(Math.floor(radius), 1024);
  const depths = Array.from(
    { length: blockSide + 1 + 2 * margin },
    (_, x) => terrain.own.inward * terrain.scale * edgeOf(terrain, (left + x - margin) / terrain.scale),
  );
  const surface = depths.slice(margin, margin + blockSide + 1);
  const underLine = surface.map((depth, x) => {
    for (let aside = -margin; aside <= margin; aside++) {
      depth = Math.max(depth, depths[x + margin + aside] + Math.sqrt(radius ** 2 - aside ** 2));
    }
    return depth;
  });
  return { surface, underLine, highest: Math.min(...surface), deepest: Math.max(...underLine) };
}

/** The share of a pixel that lies beyond a line. @param {number} end @param {number[]} line @param {number} x */
function shareBeyond(end, line, x) {
  const least = end - Math.max(line[x], line[x + 1]);
  const most = end - Math.min(line[x], line[x + 1]);
  if (most <= 0 || least >= 1 || most - least < 1e-6) return clamp(most, 0, 1);
  const area = (/** @type {number} */ depth) => (depth < 0 ? 0 : depth < 1 ? depth ** 2 / 2 : depth - 0.5);
  return (area(most) - area(least)) / (most - least);
}

function newBlock() {
  const canvas = Object.assign(document.createElement("canvas"), { width: blockSide, height: blockSide });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {Terrain} terrain @param {number} left @param {number} top
 * @param {ReturnType<profileOf>} profile @param {CanvasImageSource[]} pictures
 */
function paintBlock({ own, scale, colors, depth, picture, line }, left, top, profile, pictures) {
  const context = newBlock();
  context.imageSmoothingEnabled = false;
  if (picture) {
    const tile = DIORAMA_LEVEL.tiles[picture.tile];
    const [width, height] = picture.size.map((side) => side * scale);
    const pattern = /** @type {CanvasPattern} */ (context.createPattern(pictures[tile.picture], "repeat"));
    pattern.setTransform({ a: width / tile.area[2], d: height / tile.area[3], e: -left % width, f: -top % height });
    context.fillStyle = pattern;
  } else {
    const peak = (own.inward > 0 ? own.min : own.max) * scale - top;
    const gradient = context.createLinearGradient(0, peak, 0, peak + own.inward * depth * scale);
    colors?.forEach((color, stop) => gradient.addColorStop(stop, color));
    context.fillStyle = gradient;
  }
  context.fillRect(0, 0, blockSide, blockSide);
  if ((own.inward > 0 ? top : -top - blockSide) >= profile.deepest) return context.canvas;

  const [lineMask, wallMask] = [0, 1].map(() => new ImageData(blockSide, blockSide));
  for (let y = 0, at = 0; y < blockSide; y++) {
    const end = own.inward > 0 ? top + y + 1 : -top - y;
    for (let x = 0; x < blockSide; x++, at += 4) {
      const inWall = shareBeyond(end, profile.surface, x);
      const inLine = line ? inWall - shareBeyond(end, profile.underLine, x) : 0;
      wallMask.data[at + 3] = 255 * inWall;
      if (!line || inLine <= 0) continue;
      lineMask.data.set(line.color, at);
      lineMask.data[at + 3] *= inLine / inWall;
    }
  }
  const stencil = newBlock();
  for (const mask of [lineMask, wallMask]) {
    stencil.putImageData(mask, 0, 0);
    context.drawImage(stencil.canvas, 0, 0);
    context.globalCompositeOperation = "destination-in";
  }
  return context.canvas;
}
