//go:build !js

package ui

import (
	"fmt"
	"math"
	"runtime"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

func wheelNotches() (x, y float64) {
	x, y = ebiten.Wheel()
	if runtime.GOOS == "darwin" {
		return macNotches(x), macNotches(y)
	}
	return x, y
}

// macNotches makes 100 points on a trackpad one notch, as in a browser. Ebitengine reports a tenth of those
// points, or else a wheel's lines, and does not say which. Lines are known by their 16-bit binary fractions.
func macNotches(turned float64) float64 {
	const pointsPerUnit, pointsPerNotch = 10, 100
	whole := func(n float64) bool { return math.Abs(n-math.Round(n)) < 1e-6 }
	points := turned * pointsPerUnit
	if whole(turned*(1<<16)) && !whole(2*points) { // a sharp display has half points
		return turned
	}
	return points / pointsPerNotch
}

func readClipboard() (string, error) {
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("nothing was pasted: %w", err)
	}
	return text, nil
}

func writeClipboard(text string) error {
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	return nil
}

// Only a browser has a use for these.

func (*textBox) connectClipboard()       {}
func finishPageComposition()             {}
func resetPageInput()                    {}
func (*UI) typeByTouch(Field, bool) bool { return false }
