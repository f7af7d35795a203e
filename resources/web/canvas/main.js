// A page that scrolls through the level. It is yours to change: exporting again leaves edited files alone.
"use strict";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
[canvas.width, canvas.height] = Diorama.level.view;
document.title = Diorama.level.name;

const camera = { x: Diorama.level.start[0], y: Diorama.level.start[1] }; // The view's top-left corner.
const speed = canvas.width * 0.75; // Pixels a second.
const held = new Set();
let lastTime = 0;

/** @param {number} x @param {number} y @param {number} time */
function show(x, y, time) {
  context.clearRect(0, 0, canvas.width, canvas.height);
  Diorama.draw(context, x, y, time);
}

/** @param {number} byX @param {number} byY */
function moveCamera(byX, byY) {
  camera.x += byX;
  camera.y += byY;
  if (!Diorama.level.bounds) return;
  const [left, top, width, height] = Diorama.level.bounds;
  camera.x = Math.max(left, Math.min(camera.x, left + width - canvas.width));
  camera.y = Math.max(top, Math.min(camera.y, top + height - canvas.height));
}

/** @param {number} milliseconds */
function animate(milliseconds) {
  const time = milliseconds / 1000;
  const step = speed * Math.min(time - lastTime, 0.1);
  const by = (/** @type {string[]} */ ...keys) => (keys.some((key) => held.has(key)) ? step : 0);
  lastTime = time;
  moveCamera(by("ArrowRight", "KeyD") - by("ArrowLeft", "KeyA"), by("ArrowDown", "KeyS") - by("ArrowUp", "KeyW"));
  show(camera.x, camera.y, time);
  requestAnimationFrame(animate);
}

function listen() {
  addEventListener("keydown", (event) => held.add(event.code));
  addEventListener("keyup", (event) => held.delete(event.code));
  addEventListener("blur", () => held.clear());
  canvas.addEventListener("pointerdown", (event) => {
    let last = event;
    canvas.setPointerCapture(event.pointerId);
    canvas.onlostpointercapture = () => (canvas.onpointermove = null);
    canvas.onpointermove = (next) => {
      const zoom = canvas.clientWidth / canvas.width;
      moveCamera((last.clientX - next.clientX) / zoom, (last.clientY - next.clientY) / zoom);
      last = next;
    };
  });
}

const still = Diorama.askedFrame();
if (still) {
  Diorama.ready.then(() => show(still.x, still.y, still.time));
} else {
  document.body.className = "live";
  Diorama.reseed(Date.now());
  listen();
  requestAnimationFrame(animate);
}
