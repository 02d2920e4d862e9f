//go:build !js

package editor

import "tunecade/internal/ui"

// windowKey goes with N, W and Q.
const windowKey = ui.Ctrl

const quitLabel = "Quit"
