//go:build !js

package ui

// Handheld reports whether a finger is the device's main pointer, which only a browser can tell.
func Handheld() bool { return false }
