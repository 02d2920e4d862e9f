// A Web Worker that plays bots' runs with the page's own program. internal/page is the other half, and workers.js the page's.
"use strict";

importScripts(`wasm_exec.js${location.search}`);

// Ebitengine sets up its canvas as the program starts, before main can say that none is needed.
// It is given a page on which anything can be read, set or called, to no effect.
const inert = new Proxy(() => {}, { get: () => inert, set: () => true, apply: () => inert });
self.window = self.document = inert;
self.Document = class {
  get hidden() {
    return true;
  }
};

const orders = new Map(); // by id, the oldest first
let current; // the id of the one being played
let wake;

// hearMessages lets those that are waiting in. A timer would do, but costs 4 ms.
const { port1, port2 } = new MessageChannel();
const hearMessages = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));

self.inbox = {
  async next() {
    await hearMessages();
    while (orders.size === 0) await new Promise((resolve) => (wake = resolve));
    [current] = orders.keys();
    return orders.get(current);
  },

  async stillWanted() {
    await hearMessages();
    return orders.has(current);
  },

  answer(answer) {
    if (orders.delete(current)) postMessage({ id: current, answer });
  },
};

async function run(module) {
  const go = new Go();
  go.exit = () => postMessage({ failure: "its program ended" });
  try {
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } catch (error) {
    postMessage({ failure: error.message });
  }
}

onmessage = ({ data: { module, id, order } }) => {
  if (module) run(module);
  else if (order) orders.set(id, order);
  else orders.delete(id);
  wake?.();
};
onmessageerror = () => postMessage({ failure: "it could not be given the program" });
setInterval(() => postMessage({}), 1000); // a sign of life
