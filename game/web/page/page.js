// What the game asks of the page. It finds these as the global `page`.

import { fetchLateFiles } from "./packs.js";
import { say, speak } from "./texts.js";

export { startJob, stopJob } from "./jobs.js";

export const find = (selector) => document.querySelector(selector);
export const canvas = () => find("canvas");

/** Loading gives way to the browser after so many milliseconds, so that the page is redrawn. */
const LONGEST_STRETCH = 60;
let lastBreak = 0;
let context = "ready";
let hasFailed = false;
const firstFrame = Promise.withResolvers();
const lateFiles = firstFrame.promise.then(() => (canvas().focus(), fetchLateFiles()));

export function cover(text, share) {
  find("#state").textContent = say(text);
  find("#cover").hidden = false;
  find("progress").hidden = share === undefined;
  find("progress").value = share ?? 0;
}

export async function showProgress(share) {
  if (performance.now() - lastBreak > LONGEST_STRETCH) {
    cover("loading", share);
    // A timer would be slowed down in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => ((port1.onmessage = resume), port2.postMessage(null)));
    lastBreak = performance.now();
  }
}

/** One at a time, so that decoding them never holds a frame up for long. */
export async function nextLateFile() {
  const files = await lateFiles;
  await new Promise((resume) => setTimeout(resume));
  return files.shift();
}

export function fail(cause, text = "failed") {
  if (!hasFailed) {
    hasFailed = true;
    cover(text);
    find("#cause").textContent = cause;
    find("#restart").hidden = text === "noWebGl";
  }
}

/** The game gives its first title with its first frame. */
export function showTitle(title, language, isInMenu) {
  document.title = title;
  firstFrame.resolve();
  speak(language);
  find("#cover").hidden = !hasFailed;
  find("nav").hidden = !isInMenu;
}

export function showStorageFault(fault) {
  find("#warning").hidden = !fault;
  find("#warning").dataset.text = fault ?? "full";
  find("#warning").textContent = say(fault);
}

/** `ready`, `lost` or, once, `restored`. */
export function contextState() {
  const state = canvas().getContext("webgl2").isContextLost() ? "lost" : context;
  context = state === "restored" ? "ready" : state;
  // The engine is about to move the canvas, which drops the focus.
  if (state === "restored") setTimeout(() => canvas().focus());
  return state;
}

canvas().addEventListener("webglcontextlost", (event) => {
  // Without this the browser would never give it back.
  event.preventDefault();
  context = "lost";
  cover("lost");
  find("#restart").hidden = false;
});

canvas().addEventListener("webglcontextrestored", () => {
  context = "restored";
  find("#cover").hidden = find("#restart").hidden = !hasFailed;
});
