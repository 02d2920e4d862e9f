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

// A page is not told of keys that come up while it lacks the focus or, on a Mac, while Cmd is down.
// So a key that is pressed with Cmd is only tapped, and every key comes up with Cmd or when the focus goes.
{
  const down = new Set();
  const release = (code) => document.querySelector("canvas")?.dispatchEvent(new KeyboardEvent("keyup", { code }));
  const releaseAll = () => [...down].forEach(release);
  addEventListener("keydown", (e) => {
    down.add(e.code);
    if (e.metaKey && !/^(Meta|Shift|Control|Alt)/.test(e.code)) release(e.code);
  });
  addEventListener("keyup", (e) => {
    down.delete(e.code);
    if (e.isTrusted && e.code.startsWith("Meta")) releaseAll();
  }, true);
  addEventListener("blur", releaseAll);
}
