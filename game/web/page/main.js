// Fetches the game and starts it.

import init, { start } from "./bocage.js";
import "./files.js";
import { useProgram } from "./jobs.js";
import * as page from "./page.js";
import { speak } from "./texts.js";

const { canvas, cover, fail, find } = page;

/** They are unpacked here, since not every server would compress them. */
async function fetchPacked(contents) {
  const total = contents.program + contents.assets;
  let fetched = 0;
  const get = async (name) => {
    const response = await fetch(`${name}?${contents.build}`);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        cover("fetching", (fetched += chunk.length) / total);
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  return Promise.all([get("program.bin").then((bytes) => WebAssembly.compile(bytes)), get("assets.bin")]);
}

async function fetchGame() {
  const contents = await (await fetch("contents.json", { cache: "no-cache" })).json();
  const [program, assets] = await fetchPacked(contents);
  let end = 0;
  return [program, new Map(contents.files.map(([path, size]) => [path, new Uint8Array(assets, (end += size) - size, size)]))];
}

/** A browser keeps sound off until the player has done something, and the engine does not ask again. */
function wakeSoundOnInput() {
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      const wake = () => this.state === "suspended" && this.resume();
      ["pointerdown", "keydown"].forEach((kind) => addEventListener(kind, wake, { capture: true }));
    }
  };
}

async function main() {
  speak(navigator.language);
  if (!document.createElement("canvas").getContext("webgl2")) return fail("", "noWebGl");
  cover("fetching", 0);
  const game = await fetchGame().catch((error) => fail(String(error), "notFetched"));
  if (!game) return;
  await init({ module_or_path: game[0] });
  useProgram(game[0]);
  wakeSoundOnInput();
  const link = new URLSearchParams(location.search);
  // A reload should go on with the battle, and not begin it again.
  history.replaceState(null, "", location.pathname);
  await start(game[1], link.get("mission"), link.get("seed"), link.get("difficulty"));
  canvas().focus();
}

globalThis.page = page;
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error.message));
addEventListener("beforeunload", (event) => find("#warning").hidden || event.preventDefault());
find("#restart").onclick = () => location.assign(location.pathname);
find("#full-screen").onclick = () => {
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  canvas().focus();
};
main().catch((error) => {
  const [, cause] = String(error).split(/^link: /);
  cause ? fail(cause, "badLink") : fail(String(error));
});
