package windowtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tunecade/internal/ui/probe"
)

// Screen is what a running program shows, seen through its probe.
type Screen struct {
	t    testing.TB
	read func() probe.Report
	wait func() // lets the program run on a little
}

// NewScreen watches a program that runs in real time, such as one in a browser.
func NewScreen(t testing.TB, read func() probe.Report) *Screen { return &Screen{t, read, waitAMoment} }

func waitAMoment() { time.Sleep(20 * time.Millisecond) }

// Item is a control or a piece of text on the screen.
type Item probe.Item

// Point is a place in the window, in device pixels.
type Point struct{ X, Y float64 }

// At is the point the given shares of the way across and down the item.
func (i Item) At(across, down float64) Point { return Point{i.X + across*i.W, i.Y + down*i.H} }

// Centre is the middle of the item.
func (i Item) Centre() Point { return i.At(0.5, 0.5) }

// Items lists what is on the screen, from the bottom up.
func (s *Screen) Items() []Item {
	s.t.Helper()
	var items []Item
	for _, item := range s.read().Items {
		items = append(items, Item(item))
	}
	return items
}

// Find returns the topmost control with the given name or, failing that, text that reads exactly so.
func (s *Screen) Find(name string) Item {
	s.t.Helper()
	items := s.Items()
	slices.Reverse(items)
	at := slices.IndexFunc(items, func(i Item) bool { return i.Name == name })
	if at < 0 {
		at = slices.IndexFunc(items, func(i Item) bool { return i.Text == name })
	}
	if at < 0 {
		s.t.Fatalf("nothing is called %q among:\n%s", name, s.describe())
	}
	return items[at]
}

// Sees reports whether any name or text on the screen contains part.
func (s *Screen) Sees(part string) bool {
	s.t.Helper()
	return slices.ContainsFunc(s.Items(), func(i Item) bool {
		return strings.Contains(i.Name, part) || strings.Contains(i.Text, part)
	})
}

// Want fails the test unless each part is on the screen now.
func (s *Screen) Want(parts ...string) {
	s.t.Helper()
	for _, part := range parts {
		if !s.Sees(part) {
			s.t.Fatalf("%q is not on the screen, which has:\n%s", part, s.describe())
		}
	}
}

// WantNo fails the test if part is on the screen now.
func (s *Screen) WantNo(part string) {
	s.t.Helper()
	if s.Sees(part) {
		s.t.Fatalf("%q is on the screen, which has:\n%s", part, s.describe())
	}
}

// Focused is the name of the control that has the focus, if any.
func (s *Screen) Focused() string {
	s.t.Helper()
	for _, item := range s.Items() {
		if item.Focused {
			return item.Name
		}
	}
	return ""
}

// Value is a number that the program exposed on its latest frame.
func (s *Screen) Value(name string) float64 {
	s.t.Helper()
	values := s.read().Values
	value, ok := values[name]
	if !ok {
		s.t.Fatalf("%q is not exposed; these are: %v", name, values)
	}
	return value
}

// WantValue fails the test unless an exposed number is as wanted.
func (s *Screen) WantValue(name string, want float64) {
	s.t.Helper()
	if got := s.Value(name); got != want {
		s.t.Fatalf("%s = %v, want %v", name, got, want)
	}
}

// WantText takes names, each followed by what its control should show, and fails the test unless it does.
func (s *Screen) WantText(pairs ...string) {
	s.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := s.Find(pair[0]).Text; got != pair[1] {
			s.t.Fatalf("%s shows %q, want %q", pair[0], got, pair[1])
		}
	}
}

// WantTyping fails the test unless the text box is open on the named field, in view, with the given text and selection.
func (s *Screen) WantTyping(name, text, selected string) {
	s.t.Helper()
	s.WantText("[text box]", text)
	if box, field := s.Find("[text box]"), s.Find(name); box.Y != field.Y || box.X < field.X || box.X > field.X+field.W {
		s.t.Fatalf("the text box is at %v, not on %v", box, field)
	}
	if selected == "" {
		s.WantNo("[selection]")
	} else {
		s.WantText("[selection]", selected)
	}
}

// Change returns how far an exposed number moved while act ran.
func (s *Screen) Change(name string, act func()) float64 {
	s.t.Helper()
	before := s.Value(name)
	act()
	return s.Value(name) - before
}

// Until runs the program until done, which may depend on work in the background.
func (s *Screen) Until(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience / 3); !done(); s.wait() {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s; the screen has:\n%s", what, s.describe())
		}
	}
}

// WaitFor runs the program until part is on the screen.
func (s *Screen) WaitFor(part string) {
	s.t.Helper()
	s.Until(fmt.Sprintf("%q", part), func() bool { return s.Sees(part) })
}

func (s *Screen) describe() string {
	var b strings.Builder
	for _, item := range s.Items() {
		if item.Name != "" {
			fmt.Fprintf(&b, "[%s] ", item.Name)
		}
		if item.Text != item.Name && item.Text != "" {
			fmt.Fprintf(&b, "%q ", item.Text)
		}
	}
	return b.String()
}
