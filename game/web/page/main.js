// Fetches the game and starts it.

import init, { start } from "./bocage.js";
import "./files.js";
import { useProgram } from "./jobs.js";
import { fetchGame } from "./packs.js";
import * as page from "./page.js";
import { speak } from "./texts.js";

const { canvas, cover, fail, find } = page;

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
  const game = await fetchGame((share) => cover("fetching", share)).catch((error) => fail(String(error), "notFetched"));
  if (!game) return;
  await init({ module_or_path: game[0] });
  useProgram(game[0]);
  wakeSoundOnInput();
  const link = new URLSearchParams(location.search);
  // A reload should go on with the battle, and not begin it again.
  history.replaceState(null, "", location.pathname);
  await start(game[1], link.get("mission"), link.get("seed"), link.get("difficulty"));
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
