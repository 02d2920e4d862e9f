// A browser may clear a site's storage: Safari does after seven days of use without a visit. This asks it not to.
// Firefox puts the question to the player, so it waits until they have a file or a record to lose.
"use strict";

// The program calls this after each write.
window.tunecadeStored = (key) => {
  if (!/^tunecade\/(presets\/|levels\/|packs\/|scores\.json)/.test(key)) return;
  window.tunecadeStored = null; // once a visit
  navigator.storage?.persist?.().catch(() => {}); // it is absent over plain HTTP, and a refusal leaves all as it was
};
