// Runs background jobs. It posts bytes for news, text for a failure, and null once it is free again.

import init, { work } from "./bocage.js";

let ready;

onmessage = async ({ data: { program, name, packed } }) => {
  if (program) {
    ready = init({ module_or_path: program });
    return;
  }
  try {
    await ready;
    work(name, packed, (news) => postMessage(news));
    postMessage(null);
  } catch (error) {
    postMessage(String(error));
  }
};
