// WebKit lets a page copy text, and do much else, only while it handles a click, a tap or a key. The program acts a frame
// or two later. WebKit does pass the gesture on, for a second, to frames that are asked for during it and to those that they
// ask for in turn. So each gesture asks anew for the frames that are waiting.
"use strict";

{
  const request = requestAnimationFrame.bind(window);
  const cancel = cancelAnimationFrame.bind(window);
  const waiting = new Map(); // by the number that the caller was given

  window.requestAnimationFrame = (callback) => {
    const run = (time) => (waiting.delete(number), callback(time));
    const number = request(run);
    waiting.set(number, { run, latest: number });
    return number;
  };
  window.cancelAnimationFrame = (number) => {
    cancel(waiting.get(number)?.latest ?? 0);
    waiting.delete(number);
  };

  function renew() {
    for (const frame of waiting.values()) {
      cancel(frame.latest);
      frame.latest = request(frame.run);
    }
  }
  for (const type of ["mouseup", "touchend", "keydown"]) addEventListener(type, renew, true);
}
