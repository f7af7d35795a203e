// ---- Drawing.

const level = DIORAMA_LEVEL;
const scriptAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src || location.href;
const pictures = level.pictures.map((file) => Object.assign(new Image(), { src: new URL(file, scriptAddress) }));

/** Settles once every picture has loaded. Until then `draw` leaves out those that have not. */
const ready = Promise.all(
  pictures.map(
    (picture) =>
      new Promise((resolve, reject) => {
        picture.onload = resolve;
        picture.onerror = () => reject(new Error(`${picture.src} could not be loaded.`));
      }),
  ),
);

/**
 * Draws the level. The camera is the view's top-left corner, and the time is in seconds.
 * @param {CanvasRenderingContext2D} context @param {number} cameraX @param {number} cameraY
 */
function draw(context, cameraX, cameraY, time = 0) {
  if (level.background) {
    context.save();
    context.fillStyle = level.background;
    context.fillRect(0, 0, ...screenOf(context));
    context.restore();
  }
  for (const layer of level.layers) {
    if (layer.visible) drawLayer(context, layer, cameraX, cameraY, time);
  }
}

/**
 * Draws one of `Diorama.level.layers`, so that your own things can go between them.
 * @param {CanvasRenderingContext2D} context @param {Layer} layer @param {number} cameraX @param {number} cameraY
 */
function drawLayer(context, layer, cameraX, cameraY, time = 0) {
  const x = shiftOf(layer.x, cameraX, time);
  const y = shiftOf(layer.y, cameraY, time);
  const isLoaded = pictures.every((picture) => picture.naturalWidth > 0);
  const opacity = context.globalAlpha * layer.opacity;
  context.save();
  context.imageSmoothingEnabled = false;
  context.globalCompositeOperation = layer.blend;
  forEachInView(layer, x, y, ...screenOf(context), (item, across, down) => {
    context.globalAlpha = opacity * (item.opacity ?? 1);
    if (item.tile) drawItem(context, item, across, down, time);
    else if (item.paint && isLoaded) context.drawImage(item.paint(pictures), x + item.x, y + item.y);
  });
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context @param {Item} item
 * @param {Repeat} across @param {Repeat} down @param {number} time
 */
function drawItem(context, item, across, down, time) {
  const { picture, area, offset } = level.tiles[frameOf(item.tile, time)];
  const [left, top, width, height] = area;
  const image = pictures[picture];
  if (!image.naturalWidth) return;

  const [x, y] = placeOf(item, across, down);
  if (across.scale === 1 && down.scale === 1 && item.scaleX === undefined) {
    context.drawImage(image, left, top, width, height, x + offset[0], y + offset[1], width, height);
    return;
  }
  context.save();
  context.transform(across.scale, 0, 0, down.scale, x, y);
  context.rotate(item.rotation ?? 0);
  context.scale(item.scaleX ?? 1, item.scaleY ?? 1);
  context.drawImage(image, left, top, width, height, offset[0], offset[1], width, height);
  context.restore();
}

/** @param {CanvasRenderingContext2D} context @returns {[number, number]} */
function screenOf({ canvas }) {
  return [Math.max(canvas.width, level.view[0]), Math.max(canvas.height, level.view[1])];
}

/** Writes out a row's runs in full. @param {number[]} runs */
function unpack(runs) {
  /** @type {number[]} */
  const tiles = [];
  for (const number of runs) {
    if (number >= 0) tiles.push(number);
    for (let more = -number; more > 0; more--) tiles.push(tiles[tiles.length - 1]);
  }
  return tiles;
}

for (const layer of level.layers) {
  /** @type {number[][]} */
  const rows = [];
  layer.tileAt = (column, row) => (rows[row] ??= unpack(layer.rows?.[row] ?? []))[column] ?? 0;
}

const Diorama = { level, ready, draw, drawLayer, reseed, askedFrame };
Object.assign(window, { Diorama, draw: window.draw ?? draw }); // A `draw` of your own keeps its name.
