// Lets a test read a page in a browser that it has no driver for. The test's server adds this to every page.
"use strict";

// pointer is where the mouse is in the page, if that is known.
addEventListener("resize", () => (window.pointer = null));
addEventListener("mousemove", (e) => (window.pointer = { X: e.clientX, Y: e.clientY }), true);

// report is what the program shows. Until there is anything, it waits a little.
async function report(probe) {
  if (window.cover?.className === "failed") throw new Error(problem.textContent);
  if (window.cover?.className === "running") return JSON.parse(window[probe]());
  return new Promise((done) => setTimeout(done, 200, {}));
}

// After expect, settled says whether such an event has come and been followed by some frames, waiting a little for that.
function expect(type) {
  const heard = new Promise((done) => addEventListener(type, done, { capture: true, once: true }));
  const drawn = heard.then(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    return true;
  });
  window.settled = () => Promise.race([drawn, new Promise((done) => setTimeout(done, 1000, false))]);
}

(async () => {
  while (!window.destination) { // set to leave the page with no question on its way
    const question = await fetch("/question", { method: "POST" });
    let answer;
    try {
      answer = { value: await (0, eval)(await question.text()) };
    } catch (error) {
      answer = { error: String(error) };
    }
    await fetch("/answer", { method: "POST", body: JSON.stringify(answer) });
  }
  location.assign(destination);
})();
