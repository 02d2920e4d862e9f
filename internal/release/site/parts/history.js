// Keeps the browser's Back for the program while that has a screen to go back to. The page then stands on a second entry
// of the history. Back lands on the first, and the page steps forward again: a browser would skip a new entry made then.
"use strict";

window.backButton = (() => {
  let step = history.state?.step ?? 0; // how many entries of this page lie behind the present one; a reload keeps it
  let ahead = false; // one lies in front
  let wanted; // whether the program has a screen to go back to; unknown until it runs, and in the editor
  let stepping = false; // the page is on its way to another entry
  let pressed = false;
  let ours = false; // the latest move was to an entry of ours, and so no new link
  let address; // which stays as it is, whichever entry the page stands on

  const stamp = () => history.replaceState({ step }, "", address);

  function go(steps) {
    stepping = true;
    history.go(steps);
  }

  addEventListener("popstate", ({ state }) => {
    const from = step;
    const byUser = !stepping;
    ours = state?.step !== undefined;
    step = ours ? state.step : from + 1;
    ahead = step < from;
    stepping = false;
    if (wanted === undefined) return;
    if (!ours) address = location.href;
    stamp();
    if (!byUser || !ahead) return;
    const dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.close();
    else if (wanted) pressed = true;
    else history.back();
  });
  addEventListener("hashchange", (e) => ours && e.stopImmediatePropagation());

  return {
    // poll is called once in every frame.
    poll(possible) {
      if (location.href !== address || history.state?.step !== step) {
        address = location.href;
        stamp();
      }
      if (pressed) {
        pressed = false;
        return true;
      }
      if (stepping) return false;
      if (possible && step === 0 && ahead) go(1);
      else if (possible && step === 0) history.pushState({ step: ++step }, "", address);
      else if (!possible && step > 0 && wanted !== false) go(-step); // only once, or Forward could not get past
      wanted = possible;
      return false;
    },
  };
})();
