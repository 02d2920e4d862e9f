package windowtest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tunecade/internal/ui/probe"
)

// Item is a control or a piece of text on the screen.
type Item probe.Item

// Point is a place in the window, in device pixels.
type Point struct{ X, Y float64 }

// At is the point the given shares of the way across and down the item.
func (i Item) At(across, down float64) Point { return Point{i.X + across*i.W, i.Y + down*i.H} }

// Centre is the middle of the item.
func (i Item) Centre() Point { return i.At(0.5, 0.5) }

// Items lists what is on the screen, from the bottom up.
func (p *Program) Items() []Item {
	p.t.Helper()
	var items []Item
	for _, item := range p.ask(p.settings).Items {
		items = append(items, Item(item))
	}
	return items
}

// Find returns the topmost control with the given name or, failing that, text that reads exactly so.
func (p *Program) Find(name string) Item {
	p.t.Helper()
	items := p.Items()
	slices.Reverse(items)
	at := slices.IndexFunc(items, func(i Item) bool { return i.Name == name })
	if at < 0 {
		at = slices.IndexFunc(items, func(i Item) bool { return i.Text == name })
	}
	if at < 0 {
		p.t.Fatalf("nothing is called %q among:\n%s", name, p.describe())
	}
	return items[at]
}

// Sees reports whether any name or text on the screen contains part.
func (p *Program) Sees(part string) bool {
	p.t.Helper()
	return slices.ContainsFunc(p.Items(), func(i Item) bool {
		return strings.Contains(i.Name, part) || strings.Contains(i.Text, part)
	})
}

// Want fails the test unless each part is on the screen now.
func (p *Program) Want(parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !p.Sees(part) {
			p.t.Fatalf("%q is not on the screen, which has:\n%s", part, p.describe())
		}
	}
}

// WantNo fails the test if part is on the screen now.
func (p *Program) WantNo(part string) {
	p.t.Helper()
	if p.Sees(part) {
		p.t.Fatalf("%q is on the screen, which has:\n%s", part, p.describe())
	}
}

// Focused is the name of the control that has the focus, if any.
func (p *Program) Focused() string {
	p.t.Helper()
	for _, item := range p.Items() {
		if item.Focused {
			return item.Name
		}
	}
	return ""
}

// Value is a number that the program exposed on its latest frame.
func (p *Program) Value(name string) float64 {
	p.t.Helper()
	values := p.ask(p.settings).Values
	value, ok := values[name]
	if !ok {
		p.t.Fatalf("%q is not exposed; these are: %v", name, values)
	}
	return value
}

// Until runs the program until done, which may depend on work in the background.
func (p *Program) Until(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience / 3); !done(); p.wait() {
		if time.Now().After(deadline) {
			p.t.Fatalf("gave up waiting for %s; the screen has:\n%s", what, p.describe())
		}
	}
}

// WaitFor runs the program until part is on the screen.
func (p *Program) WaitFor(part string) {
	p.t.Helper()
	p.Until(fmt.Sprintf("%q", part), func() bool { return p.Sees(part) })
}

func (p *Program) describe() string {
	var b strings.Builder
	for _, item := range p.Items() {
		if item.Name != "" {
			fmt.Fprintf(&b, "[%s] ", item.Name)
		}
		if item.Text != item.Name && item.Text != "" {
			fmt.Fprintf(&b, "%q ", item.Text)
		}
	}
	return b.String()
}
