// What the program asks of its page. internal/page is the other half.
"use strict";

window.tunecade = (() => {
  const cover = document.getElementById("cover");
  const events = [];
  const tell = (event) => events.push({ link: "", file: "", data: new Uint8Array(), notice: "", ...event });
  let unsaved = false;
  let frames = 0;

  const addressOf = (fragment) => location.href.split("#")[0] + (fragment && `#${fragment}`);
  const followLink = () => location.hash && tell({ link: location.hash.slice(1) });
  addEventListener("hashchange", followLink);
  followLink();

  async function open(files) {
    for (const file of [...files]) {
      try {
        tell({ file: file.name, data: new Uint8Array(await file.slice(0, tunecade.largestFile + 1).arrayBuffer()) });
      } catch {
        tell({ notice: `${file.name} cannot be read` });
      }
    }
  }
  // Drops stop here, so that they take the same way in as a chosen file.
  addEventListener("dragover", (e) => e.preventDefault());
  addEventListener("drop", (e) => (e.preventDefault(), e.stopPropagation(), open(e.dataTransfer.files)), true);
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.onchange = () => (open(chooser.files), (chooser.value = ""));

  addEventListener("beforeunload", (e) => unsaved && e.preventDefault());

  // Ebitengine would crash where there is no fullscreen, as on an iPhone, and say nothing where it is refused, as in a frame.
  // The whole page fills the screen, since nothing outside what does can take typing.
  HTMLCanvasElement.prototype.requestFullscreen = async function () {
    try {
      await (Element.prototype.requestFullscreen ?? this.webkitRequestFullscreen).call(document.documentElement);
    } catch {
      tell({ notice: "This browser cannot fill the screen" });
    }
  };

  return {
    largestFile: 0, // in bytes; the program sets it

    // poll is called once in every frame.
    poll(hasUnsaved) {
      if (++frames === 2) { // the first has been drawn
        cover.className = "running";
        performance.mark("first picture");
      }
      unsaved = hasUnsaved;
      fingers.frameRead();
      return events.splice(0);
    },

    listen(hidden, closing) {
      document.addEventListener("visibilitychange", () => hidden());
      addEventListener("pagehide", () => closing());
    },

    setLink: (fragment) => history.replaceState(null, "", addressOf(fragment)),

    async copyLink(fragment) {
      try {
        await navigator.clipboard.writeText(addressOf(fragment));
        tell({ notice: "Link copied" });
      } catch {
        // Not prompt(), which cuts its text to 2,000 characters.
        document.getElementById("byHand").showModal();
        Object.assign(document.getElementById("address"), { value: addressOf(fragment) }).select();
      }
    },

    download(name, data) {
      const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    chooseFile: () => chooser.click(),

    // fail shows the first reason that it is given.
    fail(reason) {
      const heading = cover.className === "running" ? "Tunecade has stopped." : "Tunecade cannot start.";
      document.getElementById("problem").textContent ||= `${heading}\n${reason}`;
      cover.className = "failed";
      unsaved = false;
    },
  };
})();
