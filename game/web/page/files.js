// The dialog in which saves and settings are exported and imported.

import { exportFile, importFile, keptFiles, largestFile } from "./bocage.js";
import { canvas, find } from "./page.js";
import { say } from "./texts.js";

function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function download(path) {
  const href = URL.createObjectURL(new Blob([exportFile(path)], { type: "application/octet-stream" }));
  make("a", { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function list() {
  const row = (path) => {
    const item = make("li", { textContent: path });
    item.append(make("button", { textContent: say("export"), onclick: () => download(path) }));
    return item;
  };
  find("dialog ul").replaceChildren(...keptFiles().map(row));
}

async function take(file) {
  try {
    const kind = file.size > largestFile() ? "tooLarge" : importFile(file.name, new Uint8Array(await file.arrayBuffer()));
    return `${file.name}: ${say(kind)}`;
  } catch (refusal) {
    return `${file.name}: ${refusal}`;
  }
}

find("#open-files").onclick = find("#warning").onclick = () => {
  list();
  find("#imported").textContent = "";
  find("dialog").showModal();
};

find("dialog input").onchange = async ({ target }) => {
  find("#imported").textContent = (await Promise.all([...target.files].map(take))).join("\n");
  target.value = "";
  list();
};

find("dialog").onclose = () => canvas().focus();
