// Fetches the program, shows how far that has got, runs it, and has it kept for the next visit.
"use strict";

// Add this to the name of any file of the site, as in `worker.js${tunecade.stamp}`, to get this release's.
tunecade.stamp = new URL(document.currentScript.src).search;

(async ({ program, packed, unpacked, parts }) => {
  const slider = document.getElementById("slider");
  const status = document.getElementById("status");
  const stamp = tunecade.stamp.slice(1);
  const addressOf = (name) => new URL(name + tunecade.stamp, location).href;

  // gather reads the rest of a download of a known size, and returns all of it.
  async function gather(reader, part, size) {
    const pieces = [];
    for (let got = 0; !part.done; part = await reader.read()) {
      pieces.push(part.value);
      const percent = Math.min(100, Math.floor((100 * (got += part.value.length)) / size));
      slider.style.setProperty("--done", `${percent}%`);
      slider.ariaValueNow = percent;
      status.textContent = `Loading ${percent}%`;
    }
    status.textContent = "Starting";
    return pieces;
  }

  async function load(imports) {
    const response = await fetch(addressOf(program));
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const [watched, body] = response.body.tee();
    const reader = watched.getReader();
    const first = await reader.read();
    const gzipped = first.value?.[0] === 0x1f; // some hosts have the browser unpack a .gz file on the way
    const code = gzipped ? body.pipeThrough(new DecompressionStream("gzip")) : body;
    const compiling = WebAssembly.instantiateStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }), imports);
    const [{ instance, module }, pieces] = await Promise.all([compiling, gather(reader, first, gzipped ? packed : unpacked)]);
    if (WebAssembly.Module.customSections(module, stamp).length === 0) {
      await fetch(addressOf(program), { cache: "no-cache" }); // or the browser would offer the same one again
      throw new Error("The site is being updated.");
    }
    tunecade.module = module; // for workers
    return { instance, pieces };
  }

  // There is no service worker over plain HTTP, or where storage is blocked. Each visit then needs the host.
  async function keep(pieces) {
    try {
      const { installing, waiting, active } = await navigator.serviceWorker.register("offline.js");
      const page = location.origin + location.pathname;
      (installing ?? waiting ?? active).postMessage({ page, stamp, parts: parts.split(" ").map(addressOf), program: { address: addressOf(program), data: new Blob(pieces) } });
    } catch {}
  }

  // A page's first AudioContext waits for the sound device. That is better done during the download than in the first frame.
  async function wakeSound() {
    try {
      await new AudioContext().close();
    } catch {} // the program says so if there is no sound
  }

  if (location.protocol === "file:") return tunecade.fail("This page must come from a web server, not from a file.");
  if (!window.WebAssembly) return tunecade.fail("It needs WebAssembly, which this browser lacks or has turned off.");
  if (!window.DecompressionStream) return tunecade.fail("It needs a browser from the middle of 2023 or later.");
  try {
    const go = new Go();
    const loading = load(go.importObject); // goes on while the graphics and the sound wake up
    if (!document.createElement("canvas").getContext("webgl2")) return tunecade.fail("It needs WebGL 2, which this browser lacks or has turned off.");
    wakeSound();
    const { instance, pieces } = await loading;
    new PerformanceObserver((marks, observer) => {
      if (marks.getEntriesByName("first picture").length === 0) return;
      observer.disconnect();
      keep(pieces.splice(0)); // only now, so as not to delay it, nor keep a release that cannot start
    }).observe({ type: "mark" });
    await go.run(instance);
    tunecade.fail("The program ended unexpectedly. The browser's console has the details.");
  } catch (error) {
    tunecade.fail(`It could not be loaded. ${error.message}`);
  }
})(document.currentScript.dataset);
