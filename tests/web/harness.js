// One browser, one server on localhost, and the program under test.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const here = path.dirname(fileURLToPath(import.meta.url));
export const source = path.join(here, "../..");
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "diorama-web-"));
export const phasers = ["phaser3", "phaser4"];
export const targets = ["canvas", ...phasers];

const program = process.env.DIORAMA_PROGRAM ?? path.join(source, "build/diorama");
export const diorama = (...words) => promisify(execFile)(program, words);

// /TARGET/NAME/ is an export, as it would be after `npm install` of that version of Phaser.
const server = http.createServer((request, response) => {
  const [, target, name, ...rest] = new URL(request.url, "http://localhost").pathname.split("/");
  const file =
    rest[0] === "node_modules"
      ? path.join(here, "node_modules", target, ...rest.slice(2))
      : path.join(scratch, name ?? "", target === "canvas" ? "canvas" : "phaser", ...rest);
  fs.readFile(file, (error, bytes) => {
    response.writeHead(error ? 404 : 200, file.endsWith(".html") ? { "Content-Type": "text/html" } : {});
    response.end(bytes);
  });
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

const executablePath = process.env.PATH.split(path.delimiter)
  .map((folder) => path.join(folder, "chromium"))
  .find((file) => fs.existsSync(file));
assert(executablePath, "There is no chromium on the PATH.");
const browser = await chromium.launch({
  executablePath,
  chromiumSandbox: process.getuid?.() !== 0, // Chromium has none for root.
  args: [
    "--disable-gpu",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
export const page = await browser.newPage();
const complaints = [];
page.on("pageerror", (error) => complaints.push(error.stack));
page.on("response", (response) => response.status() >= 400 && complaints.push(response.url()));
page.on("console", (message) => {
  const isAboutTheDriver = /GL Driver|software WebGL/.test(message.text());
  if (["error", "warning"].includes(message.type()) && !isAboutTheDriver) complaints.push(message.text());
});

export function assertNoComplaints() {
  assert.deepEqual(complaints.splice(0), []);
}

export async function close() {
  await browser.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
}

let exportCount = 0;

/** Exports a level to both targets. */
export async function exported(level) {
  const name = `export${++exportCount}`;
  const folder = path.join(scratch, name);
  const runs = await Promise.all(["canvas", "phaser"].map((to) => diorama("export", to, level, path.join(folder, to))));
  return {
    level,
    folder,
    notes: { canvas: runs[0].stderr, phaser: runs[1].stderr },
    address: (target) => `http://127.0.0.1:${server.address().port}/${target}/${name}/index.html`,
  };
}

/** Loads a page and waits until it has drawn. */
export async function open(address) {
  await page.goto(address);
  assertNoComplaints();
  await page.waitForFunction(
    () => (window.game ? game.scene.scenes[0]?.scenery : window.Diorama.ready.then(() => true)) && true,
  );
  await page.evaluate(() => window.game?.loop.sleep()); // Tests step it themselves.
}

export async function rendered(level, [x, y, time]) {
  const file = path.join(scratch, `render${++exportCount}.png`);
  await diorama("render", level, file, `--at=${x},${y}`, `--time=${time}`);
  return PNG.sync.read(fs.readFileSync(file));
}

/** Moves an open still page on to another frame, which is quicker than loading it again. */
export function showFrame([x, y, time]) {
  return page.evaluate(
    ([x, y, time]) => {
      const [width, height] = Diorama.level.view;
      (window.game ? game.scene.scenes[0] : window).show(x - width / 2, y - height / 2, time);
    },
    [x, y, time],
  );
}

/** The share of pixels in which the page's top-left corner, on white, is not that picture. */
export async function differenceFrom(expected) {
  const { width, height } = expected;
  await page.evaluate(() => window.game?.step(0, 0));
  const shot = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width, height } }));
  assert.deepEqual([shot.width, shot.height], [width, height]);
  let differing = 0;
  for (let at = 0; at < shot.data.length; at += 4) {
    const alpha = expected.data[at + 3] / 255;
    let most = 0;
    for (let channel = at; channel < at + 3; channel++) {
      most = Math.max(most, Math.abs(shot.data[channel] - expected.data[channel] * alpha - 255 * (1 - alpha)));
    }
    if (most > 4) differing++; // Of 255: blending rounds differently in each renderer.
  }
  return differing / (width * height);
}

/** Holds each target to `diorama render`. A frame is a camera's centre and a time. */
export async function assertLooksAsRendered(test, site, frames, chosen = targets) {
  const pictures = await Promise.all(frames.map((frame) => rendered(site.level, frame)));
  const shares = {};
  for (const target of chosen) {
    const [x, y, time] = frames[0];
    await open(`${site.address(target)}?at=${x},${y}&time=${time}`);
    shares[target] = [];
    for (const [index, frame] of frames.entries()) {
      if (index > 0) await showFrame(frame);
      shares[target].push(await differenceFrom(pictures[index]));
    }
    assertNoComplaints();
  }
  const summary = chosen
    .map((target) => `${target} ${shares[target].map((share) => (100 * share).toFixed(2) + "%").join(" ")}`)
    .join(", ");
  test.diagnostic(summary);
  assert(
    Object.values(shares)
      .flat()
      .every((share) => share < 0.01),
    `Pixels differ: ${summary}`,
  );
}
