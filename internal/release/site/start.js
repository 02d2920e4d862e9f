// Fetches the program, shows how far that has got, and runs it.
"use strict";

// Add this to the name of any file of the site, as in `worker.js${tunecade.stamp}`, to get this release's.
tunecade.stamp = new URL(document.currentScript.src).search;

(async ({ program, bytes }) => {
  const slider = document.getElementById("slider");
  const status = document.getElementById("status");

  async function showProgress(response) {
    const reader = response.body.getReader();
    for (let got = 0, part; !(part = await reader.read()).done; ) {
      const percent = Math.min(100, Math.floor((100 * (got += part.value.length)) / bytes));
      slider.style.setProperty("--done", `${percent}%`);
      slider.ariaValueNow = percent;
      status.textContent = `Loading ${percent}%`;
    }
    status.textContent = "Starting";
  }

  async function load(imports) {
    const response = await fetch(program);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    // Compiling as the bytes arrive needs this type, which not every server gives.
    const typed = new Response(response.clone().body, { headers: { "Content-Type": "application/wasm" } });
    const [{ instance, module }] = await Promise.all([WebAssembly.instantiateStreaming(typed, imports), showProgress(response)]);
    tunecade.module = module; // for workers
    return instance;
  }

  if (location.protocol === "file:") return tunecade.fail("This page must come from a web server, not from a file.");
  if (!window.WebAssembly) return tunecade.fail("It needs WebAssembly, which this browser lacks or has turned off.");
  try {
    const go = new Go();
    const loading = load(go.importObject); // goes on while the graphics wake up
    if (!document.createElement("canvas").getContext("webgl2")) return tunecade.fail("It needs WebGL 2, which this browser lacks or has turned off.");
    await go.run(await loading);
    tunecade.fail("The program ended unexpectedly. The browser's console has the details.");
  } catch (error) {
    tunecade.fail(`It could not be loaded. ${error.message}`);
  }
})(document.currentScript.dataset);
