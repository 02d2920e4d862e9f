// Package probe is what a window test and the program under test say to each other.
// Only a program built with the ebitenginevmguest tag, or for a browser, takes part.
package probe

import "image"

// SocketVariable names the environment variable that holds the path of the test's socket.
const SocketVariable = "TUNECADE_PROBE"

// PageFunction names the global function by which a page gets the [Report], as JSON.
const PageFunction = "tunecadeProbe"

// Request is sent by the test, which gets a [Report] in reply.
type Request struct {
	FrameSeconds float64 // how long each frame seems to take; zero for the real time
	Zoom         float64 // stands in for the display's scale
	Drop         string  // a file to drop on the window
	Close        bool    // press the window's close button
	Shapes       bool    // report them too
}

// Report describes the latest frame.
type Report struct {
	Items  []Item
	Values map[string]float64
	Shapes []Shape `json:",omitempty"` // from the bottom up
}

// Clear empties the report for another frame.
func (r *Report) Clear() {
	r.Items, r.Shapes = r.Items[:0], r.Shapes[:0]
	clear(r.Values)
}

// Item is a visible control or piece of text.
type Item struct {
	Name       string  // a control's; empty for plain text
	Text       string  // what it shows
	X, Y, W, H float64 // its visible part, in device pixels
	Focused    bool
}

// A Shape is something as it is really drawn or pressed, in device pixels.
type Shape struct {
	Kind        Kind
	Name        string // a target's, or the letters
	Whole, Seen image.Rectangle
	Size        float64 // of letters
	Scrolls     bool    // it is in a list, and may lie past the top or the foot of that
}

// Kind is a kind of [Shape].
type Kind int

// The kinds.
const (
	Letters Kind = iota // one line
	Target              // where a control takes the pointer
	Cover               // it hides what is under it
)
