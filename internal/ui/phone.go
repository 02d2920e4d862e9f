//go:build !js

package ui

// typeByTouch reports that a finger opens the same text box as the mouse does.
func (*UI) typeByTouch(Field, bool) bool { return false }
