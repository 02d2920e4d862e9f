"use strict";

// The canvas takes every key, so the browser's own are kept from it. While the text box is open a hidden
// element has the keys instead, and there the browser may only type and use the clipboard.
addEventListener("keydown", (e) => {
  const shortcut = (e.ctrlKey || e.metaKey) && ["r", "l", "+", "-", "=", "0"].includes(e.key.toLowerCase());
  const reload = e.key === "F5" && (e.ctrlKey || document.documentElement.className !== "editor"); // there F5 plays the level
  if (shortcut || reload || e.key === "F12") e.stopPropagation();
  else if (e.target.id === "ebitengine-textinput" && !typesText(e)) e.preventDefault();
}, true);

function typesText(e) {
  if ((e.ctrlKey && !e.altKey) || e.metaKey) return /^[cvx]$/i.test(/^[a-z]$/i.test(e.key) ? e.key : e.code.slice(3));
  if (e.key === "Backspace" && matchMedia("(pointer: coarse)").matches) return true; // Ebitengine leaves it to the element there
  return e.isComposing || !/^(Arrow.*|Home|End|Page.*|Backspace|Delete|Escape|F[1-5])$/.test(e.key);
}

// A drag goes on outside the window, where Ebitengine would not hear the button come up.
addEventListener("pointerdown", (e) => e.target.tagName === "CANVAS" && e.target.setPointerCapture(e.pointerId));

// Ebitengine asks for the keyboard's layout in every frame that names a key, and the frame waits for
// the browser's answer, which costs several frames. It gets the latest answer at once instead.
if (navigator.keyboard) {
  const ask = navigator.keyboard.getLayoutMap.bind(navigator.keyboard);
  let layout = new Map(); // with none, keys go by their positions
  const refresh = () => ask().then((answer) => (layout = answer), () => {}); // refused in a frame from another site
  navigator.keyboard.getLayoutMap = () => Promise.resolve(layout);
  for (const type of ["focus", "keyup"]) addEventListener(type, refresh);
  refresh();
}
