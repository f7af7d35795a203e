// ---- What a hero can meet.

/** @typedef {{role: string, box: Phaser.Geom.Rectangle, view: LayerView, item: Item}} Piece */

/**
 * Keeps static Arcade bodies around one moving body, wherever it goes. Only those nearby exist, so a level may
 * be of any size and may loop for ever.
 */
class Surroundings {
  /**
   * @param {Scenery} scenery @param {Phaser.Physics.Arcade.Body} body
   * @param {{margin: number, columnWidth: number, crashes: boolean}} options In pixels: how far to look ahead,
   *   and how wide the steps of endless terrain are. If it `crashes`, that terrain is a hazard.
   */
  constructor(scenery, body, options) {
    this.scenery = scenery;
    this.body = body;
    this.options = options;
    /** The layers of solid endless terrain. */
    this.walls = scenery.views.filter(({ layer }) => layer.terrain?.solid);
    /** Solids and one-way platforms. Each has its `role` as its name. */
    this.solids = scenery.scene.physics.add.staticGroup();
    /** @type {Piece[]} */
    this.pieces = [];
    this.area = new Phaser.Geom.Rectangle();
  }

  /** Call it after each step of the physics. */
  update() {
    const { area, body } = this;
    const { margin, columnWidth, crashes } = this.options;
    const around = (/** @type {number} */ by) =>
      new Phaser.Geom.Rectangle(body.x - by, body.y - by, body.width + 2 * by, body.height + 2 * by);
    if (Phaser.Geom.Rectangle.ContainsRect(area, around(margin))) return;
    this.area = around(2 * margin);
    this.pieces = this.scenery.views.flatMap((view) => piecesIn(view, this.area));
    this.pieces.push(...this.walls.flatMap((view) => columnsIn(view, this.area, columnWidth)));
    for (const piece of this.pieces) {
      if (crashes && piece.item.isWall && piece.role === "solid") piece.role = "hazard";
      const [top, bottom] = [exact(piece.box.top), exact(piece.box.bottom)];
      piece.box.setTo(piece.box.x, top, piece.box.width, bottom - top);
    }

    const walls = this.pieces.filter(({ role }) => role === "solid").map(({ box }) => box);
    this.solids.clear(true, true);
    for (const { role, box } of this.pieces) {
      if (role !== "solid" && role !== "oneway") continue;
      const zone = this.scenery.scene.add.zone(box.centerX, box.centerY, box.width, box.height).setName(role);
      this.solids.add(zone);
      const sides = role === "solid" ? openSides(box, walls) : { left: false, right: false, down: false };
      Object.assign(/** @type {Phaser.Physics.Arcade.StaticBody} */ (zone.body).checkCollision, sides);
    }
  }

  /** The lowest ceiling and the highest floor of endless terrain over a stretch. @param {number[]} stretch */
  roomOver(stretch) {
    let [top, bottom] = [-Infinity, Infinity];
    for (const { layer } of this.walls) {
      const heights = piecesOver(stretch, 1).map((x) => surfaceOf(layer, x));
      if (layer.terrain?.own.inward === 1) bottom = Math.min(bottom, ...heights);
      else top = Math.max(top, ...heights);
    }
    return { top, bottom };
  }

  /** The coins or hazards that the body overlaps. @param {string} role */
  touching(role) {
    const { left, right, top, bottom } = this.body;
    return this.pieces.filter(
      ({ box, view, item, ...piece }) =>
        piece.role === role &&
        box.left < right &&
        box.right > left &&
        box.top < bottom &&
        box.bottom > top &&
        view.has(item),
    );
  }
}

/**
 * A height that adds up without rounding. Otherwise Arcade may lift a body onto a step by a hair too little, and then
 * take the step for a wall.
 * @param {number} y
 */
const exact = (y) => Math.round(y * 1024) / 1024;

/**
 * A layer collides at its Position, whatever its speed.
 * @param {LayerView} view @param {Phaser.Geom.Rectangle} area
 */
function piecesIn(view, area) {
  const { layer } = view;
  /** @type {Piece[]} */
  const pieces = [];
  if (!layer.roles) return pieces;
  const [shiftX, shiftY] = [layer.x.position - area.x, layer.y.position - area.y];
  forEachInView(layer, shiftX, shiftY, area.width, area.height, (item, across, down) => {
    for (const [role, x, y, width, height] of item.boxes ?? DIORAMA_LEVEL.tiles[item.tile]?.boxes ?? []) {
      const box = Phaser.Geom.Rectangle.FromXY(
        area.x + across.start + across.scale * (item.x + x),
        area.y + down.start + down.scale * (item.y + y),
        area.x + across.start + across.scale * (item.x + x + width),
        area.y + down.start + down.scale * (item.y + y + height),
      );
      if (layer.roles?.includes(role) && Phaser.Geom.Rectangle.Overlaps(box, area)) {
        pieces.push({ role, box, view, item });
      }
    }
  });
  return pieces;
}

/** In the level's pixels. @param {Layer} layer @param {number} x */
function surfaceOf(layer, x) {
  const terrain = /** @type {Terrain} */ (layer.terrain);
  return layer.y.position + terrain.scale * edgeOf(terrain, (x - layer.x.position) / terrain.scale);
}

/**
 * Endless terrain as narrow columns, unless it has tiles with boxes of their own.
 * @param {LayerView} view @param {Phaser.Geom.Rectangle} area @param {number} width @returns {Piece[]}
 */
function columnsIn(view, area, width) {
  const { own, tiles } = /** @type {Terrain} */ (view.layer.terrain);
  const deep = own.inward > 0 ? area.bottom : area.top;
  return (tiles ? [] : piecesOver([area.left, area.right], width)).flatMap((column) => {
    const [x, y] = [column * width, surfaceOf(view.layer, (column + 0.5) * width)];
    const box = Phaser.Geom.Rectangle.FromXY(x, y, x + width, deep);
    return (deep - y) * own.inward > 0 ? { role: "solid", box, view, item: { tile: 0, x, y, isWall: true } } : [];
  });
}

/**
 * A side that another wall covers is switched off, or a body sliding past would catch on the seam.
 * @param {Phaser.Geom.Rectangle} box @param {Phaser.Geom.Rectangle[]} walls
 */
function openSides({ left, right, top, bottom }, walls) {
  const hair = 0.01;
  /** @type {(...ends: number[]) => boolean} */
  const isOpen = (x1, y1, x2, y2) => !walls.some((wall) => wall.contains(x1, y1) && wall.contains(x2, y2));
  return {
    up: isOpen(left + hair, top - hair, right - hair, top - hair),
    down: isOpen(left + hair, bottom + hair, right - hair, bottom + hair),
    left: isOpen(left - hair, top + hair, left - hair, bottom - hair),
    right: isOpen(right + hair, top + hair, right + hair, bottom - hair),
  };
}

const Diorama = { level: DIORAMA_LEVEL, Scenery, Surroundings, setTile, frameOf, snap, exact, reseed, askedFrame };
Object.assign(window, { Diorama });
