package windowtest

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"tunecade/internal/ui/probe"
)

// Shapes runs a frame, and lists the letters and the targets that it drew, from the bottom up.
// Any that a card, a panel or a dialog has covered, even in part, are left out.
func (w *Window) Shapes() (shapes []probe.Shape) {
	w.t.Helper()
	request := w.settings
	request.Shapes = true
	w.ask(request)
	w.Frames(1)
	for _, s := range w.ask(w.settings).Shapes {
		if s.Kind == probe.Cover {
			shapes = slices.DeleteFunc(shapes, func(under probe.Shape) bool { return overlap(under.Seen, s.Seen) })
		} else if !s.Seen.Empty() || !s.Scrolls && s.Kind == probe.Target {
			shapes = append(shapes, s)
		}
	}
	return shapes
}

// overlap allows for rounding to pixels.
func overlap(a, b image.Rectangle) bool {
	shared := a.Intersect(b)
	return shared.Dx() > 1 && shared.Dy() > 1
}

// shortened reports whether some letters end in an ellipsis that no text was given.
func shortened(letters string, items []Item) bool {
	return strings.HasSuffix(letters, "…") && !slices.ContainsFunc(items, func(i Item) bool { return i.Name == letters || strings.HasSuffix(i.Text, letters) })
}

// PhoneFaults says what on the screen would not do on a phone: text under 12 units, a target under 44, anything
// that is cut off or shortened, and texts or targets that overlap. Targets whose names begin with one of mayOverlap may.
func (w *Window) PhoneFaults(mayOverlap ...string) (faults []string) {
	w.t.Helper()
	const leastText, leastTarget = 12, 44
	shapes, zoom := w.Shapes(), w.settings.Zoom
	items := w.Items()
	exempt := func(s probe.Shape) bool {
		return s.Kind == probe.Target && slices.ContainsFunc(mayOverlap, func(start string) bool { return strings.HasPrefix(s.Name, start) })
	}
	for i, s := range shapes {
		fault := func(what string) { faults = append(faults, fmt.Sprintf("%q at %v %s", s.Name, s.Whole, what)) }
		needed := s.Whole.Size()
		if s.Kind == probe.Target {
			needed = image.Pt(int(leastTarget*zoom), int(leastTarget*zoom))
		}
		switch {
		case s.Kind == probe.Letters && s.Size < leastText*zoom:
			fault(fmt.Sprintf("has letters of %.1f px", s.Size/zoom))
		case s.Kind == probe.Letters && shortened(s.Name, items):
			fault("is shortened")
		case s.Whole.Dx() < needed.X || s.Whole.Dy() < needed.Y:
			fault("is too small for a finger")
		case s.Seen.Dx() < needed.X || s.Seen.Dy() < needed.Y && !s.Scrolls:
			fault(fmt.Sprint("is cut down to ", s.Seen))
		}
		for _, other := range shapes[:i] {
			if s.Kind == other.Kind && overlap(s.Seen, other.Seen) && !exempt(s) && !exempt(other) {
				fault(fmt.Sprintf("overlaps %q at %v", other.Name, other.Whole))
			}
		}
	}
	return faults
}
