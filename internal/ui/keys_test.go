package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestKeysAreLabelledByLetter(t *testing.T) {
	for _, c := range []struct {
		layout     string
		key        ebiten.Key
		name, want string
	}{
		{"AZERTY", ebiten.KeyW, "z", "Z"},
		{"AZERTY", ebiten.KeyM, ",", ","},
		{"AZERTY", ebiten.KeyDigit1, "&", "1"},
		{"QWERTZ", ebiten.KeyY, "z", "Z"},
		{"QWERTZ", ebiten.KeySemicolon, "ö", "Ö"},
		{"Russian", ebiten.KeyZ, "я", "Z"},
		{"unknown", ebiten.KeyZ, "", "Z"},
		{"any", ebiten.KeyArrowUp, "", "↑"},
	} {
		if got := keyLabel(c.key, c.name); got != c.want {
			t.Errorf("%s: %v is labelled %q, want %q", c.layout, c.key, got, c.want)
		}
	}
}
