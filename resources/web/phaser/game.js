// The game. It is yours to change: exporting again leaves edited files alone.
"use strict";

const level = Diorama.level;
const still = Diorama.askedFrame(); // index.html?at=X,Y&time=S shows one frame.

class LevelScene extends Phaser.Scene {
  preload() {
    Diorama.Scenery.preload(this);
  }
}

class Still extends LevelScene {
  create() {
    this.scenery = new Diorama.Scenery(this);
    if (still) this.show(still.x, still.y, still.time);
  }

  /** @param {number} x @param {number} y @param {number} time */
  show(x, y, time) {
    const reach = 2 ** 18; // Much further out, Phaser's camera is not exact.
    this.cameras.main.setScroll(x % reach, y % reach);
    this.scenery?.update(time, x, y);
  }
}

class Play extends LevelScene {
  seconds = 0;
  /** @type {Piece[]} The coins. */
  collected = [];
  run = 0;
  /** In endless terrain: the farthest from its start that the hero has come in this run, and in any that has ended. */
  distance = 0;
  best = 0;
  seed = Date.now(); // For endless terrain that is new on each run.
  /** A flyer follows the pointer from when it moves until a key takes over. */
  followsPointer = false;

  create() {
    Diorama.reseed(this.seed, this.run);
    const scenery = (this.scenery = new Diorama.Scenery(this));
    const hero = (this.hero = level.hero && new Hero(scenery, level.hero));
    const director = (this.director = new Director(this.cameras.main, level.camera, hero));
    this.keys = /** @type {Record<string, Phaser.Input.Keyboard.Key>} */ (
      this.input.keyboard?.addKeys("LEFT,RIGHT,UP,DOWN,A,D,W,S,SPACE")
    );
    this.input.on("pointermove", () => (this.followsPointer = true));
    this.physics.world.on("worldstep", (/** @type {number} */ seconds) => this.step(seconds, director));

    // The scenery is placed last, and a camera that follows moves only as the frame is drawn.
    const show = () => {
      hero?.show();
      scenery.update(this.seconds);
      this.showStatus();
    };
    this.cameras.main.on("followupdate", show);
    this.events.on("prerender", () => director.rules.mode !== "follow" && show());
  }

  /** @param {number} _time @param {number} milliseconds */
  update(_time, milliseconds) {
    this.director?.ease(milliseconds / 1000);
  }

  /** Runs 120 times a second, whatever the frame rate. @param {number} seconds @param {Director} director */
  step(seconds, director) {
    const { hero } = this;
    const steering = this.steering();
    this.seconds += seconds;
    director.step(seconds, steering);
    if (!hero) return;

    hero.step(seconds, steering, director.wind);
    for (const coin of hero.surroundings.touching("coin")) {
      if (!coin.view.has(coin.item)) continue; // A coin may be made of several boxes.
      coin.view.remove(coin.item);
      this.collected.push(coin);
    }
    const isEndless = hero.surroundings.walls.length > 0;
    if (isEndless) this.distance = Math.max(this.distance, Math.round(Math.abs(hero.body.x - hero.settings.box[0])));
    const fell = hero.settings.body === "walker" && hero.body.top > hero.settings.lowest;
    if (!director.keepsInView(hero, seconds) || fell || hero.surroundings.touching("hazard").length > 0) {
      if (isEndless) this.startNewRun();
      hero.restart();
      director.restart();
    }
  }

  /** In endless terrain, each try starts afresh. */
  startNewRun() {
    Diorama.reseed(this.seed, ++this.run);
    for (const { view, item } of this.collected.splice(0)) view.removed.delete(view.keyOf(item));
    this.followsPointer = false; // Or it would lead the flyer into the same wall again.
    this.best = Math.max(this.best, this.distance);
    this.distance = 0;
  }

  /** @returns {Steering} */
  steering() {
    const held = (/** @type {string[]} */ ...names) => Number(names.some((name) => this.keys?.[name].isDown));
    const x = held("RIGHT", "D") - held("LEFT", "A");
    const y = held("DOWN", "S") - held("UP", "W");
    if (x || y) this.followsPointer = false;
    const { scrollX, scrollY } = this.cameras.main;
    const pointer = this.input.activePointer.position.clone().add({ x: scrollX, y: scrollY });
    return { x, y, jump: held("SPACE", "UP", "W") > 0, target: this.followsPointer ? pointer : undefined };
  }

  showStatus() {
    const hints = {
      walker: "Arrow keys run, Space jumps.",
      flyer: "Steer with the pointer or the arrow keys.",
      bouncer: "Steer with the arrow keys.",
    };
    const scrolls = this.director?.rules.mode === "free" ? "Arrow keys scroll." : "";
    const status = /** @type {HTMLElement} */ (document.getElementById("status"));
    const parts = [level.hero ? hints[level.hero.body] : scrolls];
    if (this.collected.length > 0) parts.push(`Coins: ${this.collected.length}`);
    if (this.distance > 0) parts.push(`Distance: ${this.distance} px`);
    if (this.best > 0) parts.push(`Best: ${this.best} px`);
    const text = parts.join(" · ");
    if (status.textContent !== text) status.textContent = text;
  }
}

document.title = level.name;
document.body.className = still ? "" : "live";

const game = new Phaser.Game({
  parent: "game",
  width: level.view[0],
  height: level.view[1],
  transparent: true,
  antialias: false,
  roundPixels: false, // The scenery does its own rounding.
  audio: { noAudio: true },
  scale: still ? {} : { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: "arcade", arcade: { fps: 120 } },
  scene: still ? Still : Play,
});
Object.assign(window, { game });
