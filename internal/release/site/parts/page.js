// What the program asks of its page. internal/page is the other half.
"use strict";

window.tunecade = (() => {
  const cover = document.getElementById("cover");
  const events = [];
  const tell = (event) => events.push({ link: "", file: "", data: new Uint8Array(), notice: "", shelved: false, ...event });
  let unsaved = false;
  let frames = 0;

  const inEditor = document.documentElement.className === "editor";
  const here = location.href.split("#")[0];
  const game = inEditor ? new URL(".", here).href : here;
  const addressOf = (page, fragment) => page + (fragment && `#${fragment}`);
  const followLink = () => location.hash && tell({ link: location.hash.slice(1) });
  addEventListener("hashchange", followLink);
  followLink();

  async function open(files) {
    const read = [];
    for (const file of [...files]) {
      try {
        read.push({ file: file.name, data: new Uint8Array(await file.slice(0, tunecade.largestFile + 1).arrayBuffer()) });
      } catch {
        read.push({ notice: `${file.name} cannot be read. If it is a folder, zip it first` });
      }
    }
    read.forEach(tell); // on one frame, as they were given together
  }
  // Drops stop here, so that they take the same way in as a chosen file.
  addEventListener("dragover", (e) => e.preventDefault());
  addEventListener("drop", (e) => {
    e.preventDefault();
    if ([...e.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) return; // Ebitengine can read a folder
    e.stopPropagation();
    open(e.dataTransfer.files);
  }, true);
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: inEditor });
  chooser.onchange = () => (open(chooser.files), (chooser.value = ""));

  // The canvas hears keys only while it has the focus.
  document.getElementById("byHand").onclose = () => document.querySelector("canvas").focus();

  addEventListener("beforeunload", (e) => unsaved && e.preventDefault());
  // The Back button may revive a page whose program has ended, or has missed what was stored since.
  addEventListener("pageshow", (e) => e.persisted && location.reload());
  addEventListener("storage", (e) => /^tunecade\/(levels|presets|packs)\//.test(e.key) && tell({ shelved: true }));

  function leaveFor(address) {
    unsaved = false;
    location.assign(address);
  }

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

    setLink: (fragment) => history.replaceState(history.state, "", addressOf(here, fragment)),
    openGame: (fragment) => leaveFor(addressOf(game, fragment)),
    openEditor: (fragment) => leaveFor(addressOf("editor.html", fragment)),

    copyLink(fragment) {
      return this.copy(addressOf(game, fragment), "Link copied");
    },

    async copy(text, notice) {
      try {
        await navigator.clipboard.writeText(text);
        tell({ notice });
      } catch {
        // Not prompt(), which cuts its text to 2,000 characters.
        document.getElementById("byHand").showModal();
        Object.assign(document.getElementById("address"), { value: text }).select();
      }
    },

    download(name, data) {
      const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    chooseFile() {
      try {
        if (chooser.showPicker) chooser.showPicker(); // unlike click, it says when it is refused
        else chooser.click();
      } catch {
        tell({ notice: "This browser opens a file only after a click, a tap or a key. Try again" });
      }
    },

    // fail shows the first reason that it is given.
    fail(reason) {
      const heading = cover.className === "running" ? "Tunecade has stopped." : "Tunecade cannot start.";
      document.getElementById("problem").textContent ||= `${heading}\n${reason}`;
      cover.className = "failed";
      unsaved = false;
    },
  };
})();
