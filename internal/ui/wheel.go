//go:build !js

package ui

import "github.com/hajimehoshi/ebiten/v2"

func wheelNotches() (x, y float64) { return ebiten.Wheel() }
