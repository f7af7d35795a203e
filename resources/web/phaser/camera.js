// The camera. It is yours to change: exporting again leaves edited files alone.
"use strict";

/**
 * @typedef {object} CameraRules From the level.
 * @property {"free" | "follow" | "auto"} mode
 * @property {number[]} deadZone Its width and height, in which the hero moves without moving the view.
 * @property {number[]} speed Of an auto-scroll, in pixels a second.
 * @property {number[]} [bounds] What the view stays inside.
 * @property {number[]} [area] Of a zone: where the rules apply.
 *
 * @typedef {object} CameraSettings
 * @property {number} smoothing Seconds.
 * @property {number} lookAhead Pixels.
 * @property {CameraRules[]} rules The zones from the smallest up, and then the level's own.
 */

class Director {
  /** @param {Phaser.Cameras.Scene2D.Camera} camera @param {CameraSettings} settings @param {Hero} [hero] */
  constructor(camera, settings, hero) {
    this.camera = camera;
    this.settings = settings;
    this.hero = hero;
    /** The view's own velocity. */
    this.wind = new Phaser.Math.Vector2();
    this.rules = settings.rules[0];
    this.restart();
  }

  restart() {
    this.camera.setScroll(...Diorama.level.start);
    this.camera.setFollowOffset(0, 0);
    this.wind.reset();
    this.apply(this.rulesHere());
  }

  rulesHere() {
    const { scrollX, scrollY, width, height } = this.camera;
    const { x, y } = this.hero?.body.center ?? { x: scrollX + width / 2, y: scrollY + height / 2 };
    const applies = (/** @type {CameraRules} */ { area }) => !area || new Phaser.Geom.Rectangle(...area).contains(x, y);
    return /** @type {CameraRules} */ (this.settings.rules.find(applies));
  }

  /** @param {CameraRules} rules */
  apply(rules) {
    const { camera, hero } = this;
    const { scrollX, scrollY } = camera;
    this.rules = rules;
    if (rules.bounds) camera.setBounds(rules.bounds[0], rules.bounds[1], rules.bounds[2], rules.bounds[3]);
    else camera.removeBounds();
    if (hero && rules.mode === "follow") camera.startFollow(hero.zone).setDeadzone(...rules.deadZone);
    else camera.stopFollow().setDeadzone();
    this.scrollTo(scrollX, scrollY); // Phaser has jumped to the hero.
    camera.midPoint.set(camera.scrollX + camera.width / 2, camera.scrollY + camera.height / 2);
  }

  /** @param {number} x @param {number} y */
  scrollTo(x, y) {
    const { camera } = this;
    camera.setScroll(camera.useBounds ? camera.clampX(x) : x, camera.useBounds ? camera.clampY(y) : y);
  }

  /** Once in each step of the physics. @param {number} seconds @param {Steering} steering */
  step(seconds, steering) {
    const { camera, hero, wind } = this;
    const rules = this.rulesHere();
    if (rules !== this.rules) this.apply(rules);

    const { scrollX, scrollY } = camera;
    if (rules.mode === "auto") {
      wind.set(rules.speed[0], rules.speed[1]);
    } else if (rules.mode === "free" && !hero) {
      wind.lerp(new Phaser.Math.Vector2(steering.x, steering.y).scale(2 * camera.height), 4 * seconds);
    } else {
      wind.reset();
    }
    this.scrollTo(scrollX + wind.x * seconds, scrollY + wind.y * seconds);
    if (camera.scrollX === scrollX) wind.x = 0;
    if (camera.scrollY === scrollY) wind.y = 0;
  }

  /** Once in each frame. Phaser does the following itself. @param {number} seconds */
  ease(seconds) {
    const { camera, hero, settings } = this;
    camera.setLerp(1 - Math.exp(-seconds / Math.max(settings.smoothing, 1e-6)));
    const lead = (hero?.facing ?? 0) * Math.min(settings.lookAhead, 0.4 * camera.width);
    if (hero?.body.velocity.x) camera.followOffset.x -= (lead + camera.followOffset.x) * Math.min(1, seconds / 0.5);
  }

  /**
   * An auto-scrolling view pushes the hero with its edges. Returns false once it has left the hero behind.
   * @param {Hero} hero @param {number} seconds
   */
  keepsInView({ body, settings }, seconds) {
    if (this.rules.mode !== "auto") return true;
    const { camera, wind } = this;
    const view = new Phaser.Geom.Rectangle(camera.scrollX, camera.scrollY, camera.width, camera.height);
    const walks = settings.body === "walker";
    /** @type {["x" | "y", "width" | "height"][]} */
    const axes = [
      ["x", "width"],
      ["y", "height"],
    ];
    for (const [index, [axis, side]] of axes.entries()) {
      const gap = Phaser.Math.Clamp(body[axis], view[axis], view[axis] + view[side] - body[side]) - body[axis];
      const speed = this.rules.speed[index];
      if (gap === 0 || (gap * speed < 0 && wind[axis] === 0)) continue; // Where the scrolling ends, the way is open.
      if (walks && speed === 0) {
        this.scrollTo(camera.scrollX - (axis === "x" ? gap : 0), camera.scrollY - (axis === "y" ? gap : 0));
      } else if (!walks || axis === "x") {
        const push = Math.min(Math.abs(gap) / seconds, Math.abs(speed) + 2 * settings.speed);
        const own = settings.body === "bouncer" ? Math.abs(body.velocity[axis]) : Math.sign(gap) * body.velocity[axis];
        body.velocity[axis] = Math.sign(gap) * Math.max(push, own);
      }
    }
    const isSeen = body.right >= view.left && body.left <= view.right && body.top <= view.bottom;
    return wind.length() === 0 || (isSeen && (body.bottom >= view.top || (walks && wind.y <= 0)));
  }
}
