// ---- Endless terrain: a surface whose height follows from a seed and x, in the layer's own pixels.

/**
 * @typedef {object} Wall
 * @property {number} inward 1 for a floor, -1 for a ceiling.
 * @property {number} seed
 * @property {number} [firstSeed] If it takes a new seed on each run.
 * @property {boolean} smooth
 * @property {number} step
 * @property {number} min
 * @property {number} max
 * @property {number} octaves
 * @property {number} roughness
 * @property {number} ramp
 * @property {number} rampLength
 * @property {number} gap
 * @property {number[]} origin
 * @property {number[]} [cell] If it is filled with tiles.
 * @property {number} corners 1 if those are from a corner set.
 *
 * @typedef {object} Scatter
 * @property {number} kind 0 for coins, 1 for hazards, 2 for decorations.
 * @property {number} density
 * @property {number} spacing
 * @property {number} start
 * @property {boolean} middle
 * @property {number} lift
 * @property {number[][]} variants For each: its width, its height, its tile, and its tile when it hangs.
 *
 * @typedef {{own: Wall, other?: Wall}} Land `other` is the other wall of its corridor.
 */

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {number} seed @param {number} stream @param {number} index */
function hash(seed, stream, index) {
  let bits = 0;
  for (const word of [seed, stream, Math.floor(index / 2 ** 32), index]) {
    bits = (bits + (word | 0) + 0x9e3779b9) | 0;
    bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
    bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
    bits ^= bits >>> 16;
  }
  return bits >>> 0;
}

/** From 0 to 1. @param {Wall} wall @param {number} number @param {number} place In steps. */
function octave(wall, number, place) {
  const index = Math.floor(place);
  const s = place - index;
  const vertex = (/** @type {number} */ next) => hash(wall.seed, number, index + next) / 2 ** 32;
  const from = vertex(0);
  const to = vertex(1);
  const rise = to - from;
  if (!wall.smooth) return from + rise * s;
  const slope = (/** @type {number} */ beside) => (beside * rise > 0 ? (2 * beside * rise) / (beside + rise) : 0);
  const first = slope(from - vertex(-1));
  const last = slope(vertex(2) - to);
  return from + s * (first + s * (3 * rise - 2 * first - last + s * (first + last - 2 * rise)));
}

/** A wall's y if it were alone. @param {Wall} wall @param {number} place */
function heightOf(wall, place) {
  const x = place - wall.origin[0];
  let [sum, total, weight] = [0, 0, 1];
  for (let number = 0; number < wall.octaves; number++) {
    sum += weight * octave(wall, number, x / (wall.step / 2 ** number));
    total += weight;
    weight *= wall.roughness;
  }
  const span = wall.max - wall.min;
  const lost = span * wall.ramp * clamp(x / wall.rampLength, 0, 1);
  const y = wall.min + (wall.inward < 0 ? lost : 0) + (span - lost) * (sum / total);
  return wall.origin[1] + clamp(y, wall.min, wall.max);
}

/** Its y once the corridor's gap is kept. @param {Land} land @param {number} x */
function curveOf({ own, other }, x) {
  if (!other) return heightOf(own, x);
  const [floor, ceiling] = own.inward > 0 ? [own, other] : [other, own];
  const above = Math.min(heightOf(ceiling, x), floor.origin[1] + floor.max - floor.gap);
  return own === ceiling ? above : Math.max(heightOf(floor, x), above + floor.gap);
}

/** The row, counted into the wall, at which a column of tiles begins. @param {Land} land @param {number} column */
function rowOf(land, column) {
  const { inward, origin, corners, cell = [] } = land.own;
  let depth = -Infinity;
  for (let side = -corners; side <= 1 + corners; side++) {
    const y = curveOf(land, origin[0] + (column + side) * cell[0]) - origin[1];
    depth = Math.max(depth, Math.ceil((inward * y) / cell[1]));
  }
  return depth + corners;
}

/** The surface's y. @param {Land} land @param {number} x */
function edgeOf(land, x) {
  const { inward, origin, corners, cell } = land.own;
  if (!cell) return curveOf(land, x);
  const at = (/** @type {number} */ next) => rowOf(land, Math.floor((x - origin[0]) / cell[0]) + next);
  return origin[1] + inward * (corners ? Math.min(at(-1), at(0), at(1)) - 1 : at(0)) * cell[1];
}

/** The item in a slot, if it has one. @param {Land} land @param {Scatter} scatter @param {number} slot */
function scatteredIn(land, { kind, density, spacing, start, middle, lift, variants }, slot) {
  const { own, other } = land;
  const chance = (/** @type {number} */ number) => hash(own.seed, 16 + 4 * kind + number, slot) / 2 ** 32;
  if (chance(0) >= density) return null;
  const variant = Math.floor(chance(1) * variants.length);
  const [width, height] = variants[variant];
  const left = Math.floor(slot * spacing + chance(2) * Math.max(0, spacing - width));
  if (Math.abs(left) < start) return null;

  let [near, far] = [Infinity, -Infinity];
  for (let x = left; x <= left + width; x++) {
    near = Math.min(near, own.inward * edgeOf(land, x));
    if (other) far = Math.max(far, own.inward * edgeOf({ own: other, other: own }, x));
  }
  const floats = middle && other;
  const standing = kind === 2 ? own.inward * edgeOf(land, left + width / 2) - lift : near - Math.max(0, lift);
  const foot = Math.floor(floats ? (near + far + height) / 2 : standing);
  if (foot - height < far) return null;
  return { variant, left, top: own.inward > 0 ? foot - height : -foot, hangs: own.inward < 0 && !floats };
}
