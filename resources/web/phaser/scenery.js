// ---- The level as Phaser's game objects.

/** A layer of more cells than this is read straight from the map's data, as Phaser's Tiles are too large. */
const mostTiles = 2 ** 18;

/** @type {Record<string, string>} */
const blendModes = { lighter: "ADD", multiply: "MULTIPLY", screen: "SCREEN" };

/**
 * Shows one of the level's layers: a grid as a TilemapLayer, and whatever else is in view as Images.
 * Its depth is its place among the layers.
 */
class LayerView {
  /** @param {Phaser.Scene} scene @param {Layer} layer @param {number} depth */
  constructor(scene, layer, depth) {
    this.scene = scene;
    this.layer = layer;
    this.depth = depth;
    /** @type {Phaser.Tilemaps.TilemapLayer | undefined} */
    this.tilemapLayer = undefined;
    /** @type {Phaser.Tilemaps.Tile[]} */
    this.tiles = [];
    /** @type {Phaser.GameObjects.Image[]} */
    this.images = [];
    /** The sprites and cells that have been taken away. */
    this.removed = new Set();
    /** @type {Set<string>} The textures of the blocks of endless terrain in view. */
    this.blocks = new Set();
  }

  /** @param {Phaser.Tilemaps.Tilemap} map @param {number} index @param {number[]} [cells] Those of a huge layer. */
  useMap(map, index, cells) {
    const { cell, area } = /** @type {Grid} */ (this.layer.grid);
    const data = map.layers[index];
    [data.baseTileWidth, data.baseTileHeight] = cell;
    if (cells) data.data = Array.from({ length: area[3] }, () => []);
    this.layer.tileAt = (column, row) => data.data[row][column]?.index ?? cells?.[row * area[2] + column] ?? 0;

    const layer = /** @type {Phaser.Tilemaps.TilemapLayer} */ (map.createLayer(index, map.tilesets));
    this.tilemapLayer = this.dress(layer).setScale(this.layer.scale);
    // Phaser draws the tiles that this returns. They are copies, so a cell can be animated and repeated.
    layer.cullCallback = () => layer.culledTiles;
  }

  /** @template {Phaser.GameObjects.Image | Phaser.Tilemaps.TilemapLayer} T @param {T} object */
  dress(object) {
    object.setName(this.layer.name).setDepth(this.depth);
    object.setBlendMode(blendModes[this.layer.blend] ?? "NORMAL");
    return object;
  }

  /** @param {Item} item */
  keyOf(item) {
    return item.id ?? `${item.column},${item.row}`;
  }

  /** @param {Item} item */
  remove(item) {
    this.removed.add(this.keyOf(item));
  }

  /** @param {Item} item */
  has(item) {
    return this.removed.size === 0 || !this.removed.has(this.keyOf(item));
  }

  /** @param {number} cameraX @param {number} cameraY @param {number} time */
  update(cameraX, cameraY, time) {
    const { layer, tilemapLayer } = this;
    const camera = this.scene.cameras.main;
    const x = shiftOf(layer.x, cameraX, time);
    const y = shiftOf(layer.y, cameraY, time);
    if (tilemapLayer && layer.grid) {
      const { cell, area } = layer.grid;
      this.put(tilemapLayer, x + area[0] * cell[0] * layer.scale, y + area[1] * cell[1] * layer.scale);
      tilemapLayer.setVisible(layer.visible).setAlpha(layer.opacity).culledTiles.length = 0;
    }

    // A camera that is zoomed out sees past the screen's edges.
    const [width, height] = [camera.displayWidth, camera.displayHeight];
    const more = [width - camera.width, height - camera.height].map((extra) => Math.ceil(extra / 2));
    const blocksBefore = this.blocks;
    this.blocks = new Set();
    let images = 0;
    if (layer.visible) {
      forEachInView(layer, x + more[0], y + more[1], width, height, (item, across, down) => {
        if (!(item.tile || item.paint) || !this.has(item)) return;
        const tile = item.tile && frameOf(item.tile, time);
        const place = placeOf(item, across, down).map((along, axis) => along - more[axis]);
        if (tilemapLayer) this.showTile(tilemapLayer, item, tile, place, [across.scale, down.scale]);
        else this.showImage(images++, item, tile, place, [across.scale, down.scale]);
      });
    }
    this.images.forEach((image, index) => image.setVisible(index < images));
    blocksBefore.forEach((key) => this.blocks.has(key) || this.scene.textures.remove(key));
  }

  /**
   * Gives an object the layer's scroll factors and puts it at a point of the screen.
   * @param {Phaser.GameObjects.Image | Phaser.Tilemaps.TilemapLayer} object @param {number} x @param {number} y
   */
  put(object, x, y) {
    const { scrollX, scrollY } = this.scene.cameras.main;
    const far = 2 ** 19; // Phaser's 32-bit matrices lose fractions of a pixel past this.
    const factorX = Math.abs(scrollX * this.layer.x.speed) < far ? this.layer.x.speed : 0;
    const factorY = Math.abs(scrollY * this.layer.y.speed) < far ? this.layer.y.speed : 0;
    const near = (/** @type {number} */ place) => (Math.abs(place) < 2 * far ? place : 0);
    object.setScrollFactor(factorX, factorY);
    object.setPosition(near(x) + scrollX * factorX, near(y) + scrollY * factorY);
  }

  /**
   * @param {Phaser.Tilemaps.TilemapLayer} layer @param {Item} item @param {number} tile
   * @param {number[]} place @param {number[]} scale
   */
  showTile(layer, item, tile, [x, y], [scaleX, scaleY]) {
    const { scrollX, scrollY } = this.scene.cameras.main;
    const { area, offset } = DIORAMA_LEVEL.tiles[tile];
    const cell = layer.layer.data[item.row ?? 0][item.column ?? 0];
    if (cell && !cell.visible) return;
    const copy = (this.tiles[layer.culledTiles.length] ??= new Phaser.Tilemaps.Tile(layer.layer, 0, 0, 0, 0, 0, 0, 0));
    copy.index = tile;
    copy.alpha = cell?.alpha ?? 1;
    copy.tint = cell?.tint ?? 0xffffff;
    copy.flipX = scaleX < 0;
    copy.flipY = scaleY < 0;
    copy.pixelX = (x + scrollX * layer.scrollFactorX - layer.x) / layer.scaleX;
    copy.pixelY = (y + scrollY * layer.scrollFactorY - layer.y) / layer.scaleY;
    copy.pixelX += copy.flipX ? -offset[0] - area[2] : offset[0];
    copy.pixelY += copy.flipY ? -offset[1] - area[3] : offset[1];
    layer.culledTiles.push(copy);
  }

  /** @param {number} index @param {Item} item @param {number} tile @param {number[]} place @param {number[]} scale */
  showImage(index, item, tile, [x, y], [scaleX, scaleY]) {
    const image = (this.images[index] ??= this.dress(this.scene.add.image(0, 0, "__DEFAULT")));
    if (item.paint) image.setTexture(this.blockTexture(item, item.paint)).setOrigin(0);
    else setTile(image, tile);
    image.setScale(scaleX * (item.scaleX ?? 1), scaleY * (item.scaleY ?? 1));
    image.setRotation((item.rotation ?? 0) * Math.sign(scaleX * scaleY));
    image.setAlpha(this.layer.opacity * (item.opacity ?? 1));
    this.put(image, x, y);
  }

  /** @param {Item} item @param {NonNullable<Item["paint"]>} paint */
  blockTexture(item, paint) {
    const { textures } = this.scene;
    const key = `${this.depth} ${item.id}`;
    if (!textures.exists(key)) {
      const pictures = DIORAMA_LEVEL.pictures.map((file) => textures.get(file).getSourceImage());
      const canvas = /** @type {any} */ (paint(/** @type {HTMLImageElement[]} */ (pictures)));
      textures.addImage(key, canvas); // addCanvas would read all its pixels back.
    }
    this.blocks.add(key);
    return key;
  }
}

/** Makes an Image show one of the level's tiles. @param {Phaser.GameObjects.Image} image @param {number} tile */
function setTile(image, tile) {
  const { picture, area, offset } = DIORAMA_LEVEL.tiles[tile];
  const texture = image.scene.textures.get(DIORAMA_LEVEL.pictures[picture]);
  if (!texture.has(`${tile}`)) texture.add(`${tile}`, 0, area[0], area[1], area[2], area[3]);
  image.setTexture(texture.key, `${tile}`).setDisplayOrigin(-offset[0], -offset[1]);
}

/** The whole level. Call `Scenery.preload` in your scene's `preload`, and make one in its `create`. */
class Scenery {
  /** @param {Phaser.Scene} scene */
  static preload(scene) {
    scene.load.tilemapTiledJSON("map", "map.json");
    for (const file of DIORAMA_LEVEL.pictures) scene.load.image(file, file);
  }

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    this.scene = scene;
    const camera = scene.cameras.main;
    if (DIORAMA_LEVEL.background) camera.setBackgroundColor(DIORAMA_LEVEL.background);
    // Phaser 3 draws half a pixel off where the middle of the view is not a whole pixel.
    camera.setOrigin(Math.floor(camera.width / 2) / camera.width, Math.floor(camera.height / 2) / camera.height);

    /** @type {{type: string, data: number[], cells?: number[]}[]} */
    const stored = scene.cache.tilemap.get("map").data.layers;
    const grids = stored.filter((layer) => layer.type === "tilelayer");
    for (const grid of grids) {
      if (grid.data.length > mostTiles) [grid.cells, grid.data] = [grid.data, []];
    }
    this.map = scene.make.tilemap({ key: "map", insertNull: true });
    for (const tileset of this.map.tilesets) {
      this.map.addTilesetImage(tileset.name);
      tileset.tileOffset.reset(); // Phaser's two renderers disagree about it, so LayerView applies it.
    }

    this.views = DIORAMA_LEVEL.layers.map((layer, depth) => new LayerView(scene, layer, depth));
    const withGrids = this.views.filter((view) => view.layer.grid);
    withGrids.forEach((view, index) => view.useMap(this.map, index, grids[index].cells));
  }

  /**
   * Call it in each frame, after the camera has moved.
   * @param {number} time In seconds.
   */
  update(time, cameraX = this.scene.cameras.main.scrollX, cameraY = this.scene.cameras.main.scrollY) {
    for (const view of this.views) view.update(cameraX, cameraY, time);
    this.scene.children.depthSort();
  }
}
