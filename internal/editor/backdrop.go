package editor

import (
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/things"
	"tunecade/internal/ui"
	"tunecade/internal/view"
)

// A backdrop is how the canvas shows one sort of level.
type backdrop interface {
	// opening returns what is in view at first, and how far one may zoom out.
	opening() (box num.Box, leastZoom float64)
	// drawn returns the area whose things must be spawned, given the one in view.
	drawn(visible num.Box) num.Box
	// focus returns where to centre the view, to show a place.
	focus(at num.Vec) num.Vec
	// place names a place for the status bar.
	place(at num.Vec) string
	// pieces cuts a line into the paths to draw. The last ends in a mark.
	pieces(line view.Path) []view.Path
	// overview cuts a strip off the bottom of r.
	overview(u *ui.UI, r *ui.Rect)
	// drawGuides draws the grid, and what else helps to lay the level out.
	drawGuides(u *ui.UI, r ui.Rect)
	// lead names the command that makes a thing come first, and says what it means that another has to.
	lead() (command, news string)
}

var backdrops = map[*level.Sort]func(*levelScreen) backdrop{
	things.Course: func(s *levelScreen) backdrop { return &courseBackdrop{levelScreen: s} },
	things.Dish:   func(s *levelScreen) backdrop { return &dishBackdrop{levelScreen: s, ahead: 3} },
}
