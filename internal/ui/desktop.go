//go:build !js

package ui

import (
	"fmt"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

func wheelNotches() (x, y float64) { return ebiten.Wheel() }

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
