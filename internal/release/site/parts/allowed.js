// Ebitengine asks for the gamepads in every frame. It would crash in a frame that forbids them,
// and fill the console where the browser has none, as some do over plain HTTP.
"use strict";

try {
  navigator.getGamepads();
} catch {
  navigator.getGamepads = () => [];
}
