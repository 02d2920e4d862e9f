// Hands orders for bots' runs to Web Workers. internal/page is the other half, and worker.js theirs.
"use strict";

tunecade.workers = (() => {
  const size = Math.max(1, Math.min(4, (navigator.hardwareConcurrency || 1) - 1)); // a core is left for the game
  const longestIdle = 30; // s. A worker's memory never shrinks, so one that has nothing to do is ended
  const longestSilence = 30; // s, after which it is taken for dead
  const workers = new Set();
  let lastId = 0;
  let failed = false;

  function start() {
    const thread = new Worker(`worker.js${tunecade.stamp}`);
    const worker = { thread, waiting: new Map(), idle: 0, silent: 0 };
    workers.add(worker);
    thread.onerror = (e) => fail(e.message || "its script could not be loaded");
    thread.onmessage = ({ data: { id, answer, failure } }) => {
      if (failure) return fail(failure);
      worker.silent = 0;
      const hear = worker.waiting.get(id);
      worker.waiting.delete(id);
      hear?.(answer);
    };
    // Seconds are counted, not read from a clock, which would run on while the computer sleeps.
    worker.timer = setInterval(() => {
      worker.idle = worker.waiting.size > 0 ? 0 : worker.idle + 1;
      if (worker.idle > longestIdle) end(worker);
      else if (++worker.silent > longestSilence) fail("it stopped answering");
    }, 1000);
    thread.postMessage({ module: tunecade.module });
    return worker;
  }

  function end(worker) {
    workers.delete(worker);
    clearInterval(worker.timer);
    worker.thread.terminate();
    for (const hear of worker.waiting.values()) hear(null);
  }

  // After one failure the program plays every run itself.
  function fail(reason) {
    if (failed) return;
    failed = true;
    console.error(`A Web Worker failed: ${reason}`);
    workers.forEach(end);
  }

  function leastBusy() {
    const [worker] = [...workers].sort((a, b) => a.waiting.size - b.waiting.size);
    return workers.size < size && worker?.waiting.size !== 0 ? start() : worker;
  }

  return {
    size,
    get failed() {
      return failed;
    },

    // give calls hear with the answer, or with null if there can be none. It returns a function that withdraws the order.
    give(order, hear) {
      const id = ++lastId;
      let worker;
      try {
        worker = failed ? undefined : leastBusy();
      } catch (error) {
        fail(error.message);
      }
      if (!worker) {
        hear(null);
        return () => {};
      }
      worker.idle = 0;
      worker.waiting.set(id, hear);
      worker.thread.postMessage({ id, order }, [order.buffer]);
      return () => worker.waiting.delete(id) && worker.thread.postMessage({ id });
    },
  };
})();
