// The hero, on Arcade physics. It is yours to change: exporting again leaves edited files alone.
"use strict";

/**
 * @typedef {object} HeroSettings From the level. Lengths are pixels and times are seconds.
 * @property {"walker" | "flyer" | "bouncer"} body
 * @property {number[]} box Where it starts: left, top, width and height.
 * @property {number} facing -1 is left.
 * @property {number} speed
 * @property {number} jumpHeight
 * @property {number} gravity
 * @property {number} coyoteTime For how long it may still jump after running off an edge.
 * @property {number} jumpBuffer How early a jump may be pressed before landing.
 * @property {boolean} variableJump Letting go cuts a jump short.
 * @property {number} tileHeight
 * @property {number} columnWidth Of the steps that stand for a slope.
 * @property {number} lowest A walker below this has fallen out of the level.
 * @property {number[]} [walls] The level's edges, if they hold it.
 * @property {number} depth
 * @property {number[]} [sprite] The layer and the id of the sprite that it replaces.
 * @property {Record<string, {tile: number, corner: number[], scale: number[]}>} poses Corners count from its centre.
 *
 * @typedef {{x: number, y: number, jump: boolean, target?: Phaser.Math.Vector2}} Steering
 */

class Hero {
  /** @param {Scenery} scenery @param {HeroSettings} settings */
  constructor(scenery, settings) {
    const { scene } = scenery;
    const [, , width, height] = settings.box;
    this.settings = settings;
    this.zone = scene.physics.add.existing(scene.add.zone(0, 0, width, height).setName("hero"));
    this.body = /** @type {Phaser.Physics.Arcade.Body} */ (this.zone.body);
    this.image = scene.add.image(0, 0, "__DEFAULT").setDepth(settings.depth);
    this.surroundings = new Diorama.Surroundings(scenery, this.body, {
      margin: settings.tileHeight + settings.speed / 20,
      columnWidth: settings.columnWidth,
      crashes: settings.body === "flyer",
    });
    if (settings.sprite) scenery.views[settings.sprite[0]].removed.add(settings.sprite[1]);

    const { world } = scene.physics;
    const walks = settings.body === "walker";
    world.OVERLAP_BIAS = walks ? settings.tileHeight / 4 + 0.1 : 1; // The highest step that it walks up.
    if (settings.walls) {
      const [left, top, across, down] = settings.walls;
      world.setBounds(left, top, across, down, true, true, !walks, !walks);
      this.body.setCollideWorldBounds(true);
    }
    if (settings.body === "bouncer") this.body.setBounce(1, 1);
    scene.physics.add.collider(this.zone, this.surroundings.solids, undefined, (_, solid) => {
      this.body.y = Diorama.exact(this.body.y);
      const isOneWay = "name" in solid && solid.name === "oneway";
      return !isOneWay || (settings.body !== "flyer" && this.dropLeft <= 0);
    });

    this.facing = settings.facing;
    this.pose = "idle";
    this.poseTime = 0;
    this.airTime = 0;
    this.jumpLeft = 0;
    this.dropLeft = 0;
    this.heldJump = false;
    /** How a flyer moves against the view. */
    this.flight = new Phaser.Math.Vector2();
    this.restart();
  }

  restart() {
    const [left, wanted, width, height] = this.settings.box;
    // A new seed may have put endless terrain where it starts.
    const room = this.surroundings.roomOver([left, left + width]);
    const clearance = this.settings.body === "flyer" ? Math.min(height, (room.bottom - room.top - height) / 2) : 0;
    const top = Math.min(Math.max(wanted, room.top + clearance), room.bottom - height - clearance);
    this.body.reset(left + width / 2, top + height / 2);
    this.body.position.set(left, top);
    this.body.prev.set(left, top);
    this.body.prevFrame.set(left, top);
    this.facing = this.settings.facing;
    this.airTime = Infinity;
    this.flight.reset();
    this.surroundings.area.setEmpty();
    this.surroundings.update();
  }

  /**
   * Sets the velocity for the next step of the physics.
   * @param {number} seconds @param {Steering} steering @param {Phaser.Math.Vector2} wind The view's own velocity.
   */
  step(seconds, steering, wind) {
    let pose = "run";
    if (this.settings.body === "walker") pose = this.walk(seconds, steering);
    else if (this.settings.body === "flyer") pose = this.fly(seconds, steering, wind);
    else this.bounce(seconds, steering);
    this.poseTime = pose === this.pose ? this.poseTime + seconds : 0;
    this.pose = pose;
    this.body.resetFlags(); // Phaser does so only once a frame, which may hold several steps.
    this.surroundings.update();
  }

  /** @param {number} seconds @param {Steering} steering */
  walk(seconds, { x, y, jump }) {
    const { speed, gravity, jumpHeight, coyoteTime, jumpBuffer, variableJump, tileHeight } = this.settings;
    const { velocity, blocked } = this.body;
    this.airTime = blocked.down ? 0 : this.airTime + seconds;
    this.jumpLeft = jump && !this.heldJump ? jumpBuffer + seconds : this.jumpLeft - seconds;
    this.dropLeft -= seconds;
    this.heldJump = jump;

    if (this.jumpLeft > 0 && this.airTime <= coyoteTime) {
      if (y > 0 && this.standsOnOneWay()) this.dropLeft = Math.sqrt(tileHeight / gravity);
      else velocity.y = -Math.sqrt(2 * gravity * jumpHeight) - (gravity * seconds) / 2;
      this.jumpLeft = 0;
      this.airTime = Infinity;
    }
    this.body.setGravityY(variableJump && !jump && velocity.y < 0 ? 2.5 * gravity : gravity);
    velocity.y = Math.min(velocity.y, Math.sqrt(2 * gravity * Math.max(jumpHeight, 8 * tileHeight)));

    const grip = (speed * seconds) / (blocked.down ? 0.08 : 0.14);
    velocity.x += Phaser.Math.Clamp(x * speed - velocity.x, -grip, grip);
    this.facing = x || this.facing;
    if (this.airTime > 0.1) return "jump";
    return velocity.x === 0 ? "idle" : "run";
  }

  standsOnOneWay() {
    const { left, right, bottom } = this.body;
    const under = this.surroundings.pieces.filter(
      ({ box }) => box.left < right && box.right > left && Math.abs(box.top - bottom) < 0.5,
    );
    return under.some(({ role }) => role === "oneway") && !under.some(({ role }) => role === "solid");
  }

  /** @param {number} seconds @param {Steering} steering @param {Phaser.Math.Vector2} wind */
  fly(seconds, { x, y, target }, wind) {
    const { speed } = this.settings;
    const { flight } = this;
    if (target) {
      flight.lerp(
        target
          .subtract(this.body.center)
          .scale(14)
          .limit(3 * speed),
        0.4,
      );
    } else {
      const wanted = new Phaser.Math.Vector2(x, y).limit(1).scale(speed);
      flight.add(wanted.subtract(flight).limit((speed * seconds) / 0.12));
    }
    this.body.velocity.copy(flight).add(wind);
    if (wind.x === 0 && Math.abs(flight.x) > speed / 10) this.facing = Math.sign(flight.x);
    return flight.length() > speed / 10 ? "run" : "idle";
  }

  /** @param {number} seconds @param {Steering} steering */
  bounce(seconds, { x, y }) {
    const { speed } = this.settings;
    const { velocity } = this.body;
    if (velocity.length() === 0) velocity.set(0.8 * this.facing, -0.6).scale(speed);
    const thrust = x || y ? new Phaser.Math.Vector2(x, y) : velocity.clone().normalize();
    velocity.add(thrust.scale((speed * seconds) / 0.25)).limit(speed);
    this.facing = velocity.x < 0 ? -1 : 1;
  }

  /** Puts the picture on a whole pixel of the screen, where it does not tremble against the scenery. */
  show() {
    const { scrollX, scrollY } = this.image.scene.cameras.main;
    const { tile, corner, scale } = this.settings.poses[this.pose];
    Diorama.setTile(this.image, Diorama.frameOf(tile, this.poseTime));
    this.image.setScale(this.facing * scale[0], scale[1]);
    this.image.x = scrollX + Diorama.snap(this.zone.x + this.facing * corner[0] - scrollX);
    this.image.y = scrollY + Diorama.snap(this.zone.y + corner[1] - scrollY);
  }
}
