package livefile

import "slices"

// MaxSteps is how far back undo reaches.
const MaxSteps = 1000

// A History is the undo and redo of any number of open files. Its zero value is ready.
type History struct {
	done, undone []step
	dragging     bool
	growing      bool   // the last step belongs to the present drag
	joint        *joint // of the steps that are being joined, if any
}

type step struct {
	label      string
	owner      *File
	undo, redo func()
	same       func() bool // reports whether the file is as it was before the step
	joint      *joint
}

// A joint is shared by steps in several files that are undone and redone as one.
type joint struct{ _ byte } // not empty, so that each has an address of its own

// Join makes one step of the changes to any files, until end is called.
func Join(h *History) (end func()) {
	h.joint = &joint{}
	return func() { h.joint = nil }
}

// BeginDrag makes the changes up to EndDrag one step. Calling it again during
// a drag does nothing.
func (h *History) BeginDrag() { h.dragging = true }

// EndDrag ends the step. A drag that ends where it began leaves none.
func (h *History) EndDrag() {
	h.closeStep()
	h.dragging = false
}

// Undo takes back the last step, and reports whether there was one.
func (h *History) Undo() bool {
	h.closeStep()
	return move(&h.done, &h.undone, func(s step) { s.undo() })
}

// Redo repeats the step last undone, and reports whether there was one.
func (h *History) Redo() bool {
	h.closeStep()
	return move(&h.undone, &h.done, func(s step) { s.redo() })
}

// UndoLabel names the step that Undo would take back. It is empty if there is none.
func (h *History) UndoLabel() string { return lastLabel(h.done) }

// RedoLabel names the step that Redo would repeat. It is empty if there is none.
func (h *History) RedoLabel() string { return lastLabel(h.undone) }

func (h *History) record(s step) {
	if last := len(h.done) - 1; h.growing && h.done[last].owner == s.owner {
		h.done[last].redo = s.redo
		return
	}
	h.closeStep()
	if len(h.done) == MaxSteps {
		h.done = slices.Delete(h.done, 0, 1)
	}
	h.done, h.undone, h.growing = append(h.done, s), nil, h.dragging
}

// apart makes what change records a step of its own, even during a drag.
func (h *History) apart(change func()) {
	h.closeStep()
	change()
	h.closeStep()
}

func (h *History) closeStep() {
	if last := len(h.done) - 1; h.growing && h.done[last].same() {
		h.done = h.done[:last]
	}
	h.growing = false
}

// forget drops the steps of a file that is no longer open.
func (h *History) forget(f *File) {
	h.closeStep()
	owned := func(s step) bool { return s.owner == f }
	h.done, h.undone = slices.DeleteFunc(h.done, owned), slices.DeleteFunc(h.undone, owned)
}

// move takes the last step, and any that are joined to it, from one list to the other.
func move(from, to *[]step, apply func(step)) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	s := (*from)[last]
	*from, *to = (*from)[:last], append(*to, s)
	apply(s)
	if s.joint != nil && last > 0 && (*from)[last-1].joint == s.joint {
		move(from, to, apply)
	}
	return true
}

func lastLabel(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].label
}
