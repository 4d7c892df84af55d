// Fetches the packs that `bundle.py` makes. They are unpacked here, since not every server would compress them.

let contents;

async function fetchPack(name, onBytes = () => {}) {
  const response = await fetch(`${name}.bin?${contents.build}`);
  if (!response.ok) throw new Error(`${name}.bin: ${response.status}`);
  const counter = new TransformStream({ transform: (chunk, onward) => (onBytes(chunk.length), onward.enqueue(chunk)) });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function split(name, pack) {
  let end = 0;
  return contents.files[name].map(([path, size]) => [path, new Uint8Array(pack, (end += size) - size, size)]);
}

/** The program, and the files by their paths. Those that come late are empty. */
export async function fetchGame(onProgress) {
  contents = await (await fetch("contents.json", { cache: "no-cache" })).json();
  let fetched = 0;
  const count = (bytes) => onProgress((fetched += bytes) / (contents.program + contents.assets));
  const compile = (bytes) => WebAssembly.compile(bytes);
  const [program, assets] = await Promise.all([fetchPack("program", count).then(compile), fetchPack("assets", count)]);
  return [program, new Map([...split("assets", assets), ...contents.files.late.map(([path]) => [path, new Uint8Array()])])];
}

/** Music and voices. The game is whole without them, so a failure only leaves it quiet. */
export function fetchLateFiles() {
  return fetchPack("late").then((pack) => split("late", pack), (error) => (console.error(error), []));
}
