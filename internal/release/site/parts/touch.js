// Ebitengine samples the fingers once a frame and does not hear touchcancel, so it would miss a tap
// between two frames and hold a cancelled finger down for ever. After each touch event this tells
// it the fingers again: each stays down until a frame has read it, and has an identifier of its own.
"use strict";

window.fingers = (() => {
  let down = [];
  let serial = 0;

  function retell() {
    const list = down.slice();
    const targetTouches = { length: list.length, item: (i) => list[i] };
    document.querySelector("canvas")?.dispatchEvent(Object.assign(new Event("touchmove"), { targetTouches }));
  }

  function hear(e) {
    for (const { identifier, clientX, clientY, target } of e.changedTouches) {
      if (e.type === "touchstart" && target.tagName === "CANVAS") down.push({ real: identifier, identifier: ++serial });
      const finger = down.find((f) => f.real === identifier && !f.lifted);
      if (finger) Object.assign(finger, { clientX, clientY, lifted: e.type === "touchend" || e.type === "touchcancel" });
    }
    down = down.filter((f) => !(f.lifted && f.read));
    retell();
  }
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) addEventListener(type, hear);

  return {
    frameRead() {
      for (const finger of down) finger.read = true;
      if (down.some((f) => f.lifted)) {
        down = down.filter((f) => !f.lifted);
        retell();
      }
    },
  };
})();
