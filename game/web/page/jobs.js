// Gives each of the game's background jobs a worker. One that is stopped in mid-job is thrown away.

let program;
const idle = [];
const running = new Map();
let count = 0;

export function useProgram(module) {
  program = module;
  idle.push(hire());
}

function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ program });
  return worker;
}

export function startJob(name, packed, listener) {
  const [number, worker] = [++count, idle.pop() ?? hire()];
  worker.onerror = (error) => listener(error.message ?? "the worker could not start");
  worker.onmessage = ({ data }) => {
    if (data === null) {
      running.delete(number);
      idle.push(worker);
    } else {
      listener(data);
    }
  };
  running.set(number, worker);
  worker.postMessage({ name, packed });
  return number;
}

export function stopJob(number) {
  // The last news comes just before the word that the worker is free.
  setTimeout(() => (running.get(number)?.terminate(), running.delete(number)), 100);
}
