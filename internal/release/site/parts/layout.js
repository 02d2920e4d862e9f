// Tells Ebitengine which letter each key bears. It asks in every frame that names a key, and waits, so it gets
// the latest answer at once. Only Chromium can say, and not over plain HTTP or in another site's frame.
// Elsewhere the layout is learnt from the keys as they go down, which is before a shortcut is looked up.
"use strict";

{
  // One of these keys gives away the rest.
  const azerty = { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", Semicolon: "m", KeyM: ",", Comma: ";", Period: ":" };
  const qwertz = { KeyY: "z", KeyZ: "y" };
  const mapOf = (letters) => new Map(Object.entries(letters ?? {})); // a key that is not in it goes by its position

  let learnt = mapOf(/^fr(-FR)?$|-BE$/i.test(navigator.language) ? azerty : {});
  addEventListener("keydown", (e) => {
    const letter = e.key.toLowerCase();
    const altered = e.shiftKey || e.altKey || e.getModifierState("AltGraph");
    if (letter.length !== 1 || (altered && !/[a-z]/.test(letter)) || learnt.get(e.code) === letter) return;
    const family = [azerty, qwertz].find((letters) => letters[e.code] === letter);
    if (family || learnt.has(e.code)) learnt = mapOf(family); // the layout is not what it seemed
    learnt.set(e.code, letter);
  }, true);

  let told = mapOf();
  const keyboard = navigator.keyboard;
  const refresh = () => keyboard?.getLayoutMap?.().then((answer) => (told = answer), () => {});
  for (const type of ["focus", "keyup"]) addEventListener(type, refresh);
  refresh();

  Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => (told.size ? told : learnt) } });
}
