// Package panel puts the values of a [livetune.Live] on the screen of an Ebitengine game: a control for each,
// with search, help, reset, undo, comparison with the saved values, saving, and what is wrong with the file.
//
// A game needs only an [Overlay]. The fields of its [Panel] are how the game adds to it.
package panel

import (
	"tunecade/internal/ui"
	"tunecade/livetune"
)

// A Panel is the side that lists the values, and the dock under the game. Its fields may be changed between frames.
// All but the first two are optional.
type Panel[T any] struct {
	// Live is the values that the panel edits.
	Live *livetune.Live[T]
	// File keeps them. It starts as Live.
	File File

	// Sections are the game's own parts of the list.
	Sections []Section
	// Dock is the game's own area along the bottom.
	Dock Dock
	// InUse names the sections at the top of T that matter now, the most important first.
	// Only the first few start unfolded, and only a search finds the rest of T's. Nil means all.
	InUse []string
	// Playhead says how far along a curve the game is.
	Playhead func(livetune.Field[T]) float64
	// Remark adds a line to a value's help, and an icon, unless that is zero, to its name.
	Remark func(livetune.Field[T]) (Icon, string)
	// Influence says how much a value matters, and which way. It marks the value's control, and lets the list be sorted.
	Influence func(livetune.Field[T]) Influence
	// ByInfluence is whether the list is sorted so. The user can change it.
	ByInfluence bool

	// Heading is shown in place of the file's name, and Subheading in place of its path.
	Heading    func(u *UI, r Rect)
	Subheading string
	// Introduction is more for the help pane to say until a value has been pointed at.
	Introduction string
	// Menu returns the lines of the panel's menu, given the usual ones.
	Menu func(u *UI, usual []Item) []Item
	// Top cuts what it shows over the side off the top of r.
	Top func(u *UI, r *Rect)
	// Save is called in place of saving the File and saying so.
	Save func(u *UI)
	// Close gives the panel a close button.
	Close func()
	// GameUsesB stops the B key from flipping between the saved and the edited values.
	GameUsesB bool

	defaults *T
	changes  changes[T]
	drag     drag
	list     list[T]
	inSheet  bool // on the latest frame
}

// A File is where values are kept. Its methods are as those of [livetune.Live].
type File interface {
	Path() string
	Save() error
	Problem() error
}

// A Section is a part of the panel that the game lays out itself. In the list, one that has
// the key of a section of the values for its Name goes at the top of that. The rest follow the values.
type Section struct {
	Name   string
	Help   string
	Height float64 // in the list, where zero means one [Row]; a page of the dock fills it
	Show   func(u *UI, r Rect)
}

// New returns a panel for a program that lays out its whole window with a [UI]. Other games need [NewOverlay].
func New[T any](live *livetune.Live[T]) *Panel[T] {
	return &Panel[T]{Live: live, File: live, defaults: live.Format().Defaults(), list: newList[T]()}
}

// Width is how wide the side is in a window of the given width.
func Width(window float64) float64 { return max(330, min(380, window*0.3)) }

// Frame shows the side and the dock, or on a phone one sheet for both, cuts them off area, and handles the panel's keys.
func (p *Panel[T]) Frame(u *UI, area *Rect) {
	ui.UndoKeys(u, p.Live.History())
	if u.Shortcut(ui.Ctrl, 's') {
		p.save(u)
	}
	if u.Compact() && !p.inSheet && p.Dock.Page == 0 { // unless the user has chosen a page
		p.Dock.Page = ValuesPage
	}
	p.inSheet = u.Compact()
	if p.inSheet {
		p.keys(u)
		p.sheet(u, area)
		p.drag.settle()
		return
	}
	p.Side(u, area.CutRight(Width(area.W)))
	p.Dock.show(u, area)
}

// Search fills the search box, and so lists only the values that match.
func (p *Panel[T]) Search(text string) {
	p.list.search = text
	if p.inSheet {
		p.Dock.Page = ValuesPage
	}
}

// Hide ends any drag or comparison. Call it when the panel leaves the screen.
func (p *Panel[T]) Hide() {
	p.Live.Compare(false)
	p.drag.end()
}

func (p *Panel[T]) save(u *UI) {
	if p.Save != nil {
		p.Save(u)
		return
	}
	err := p.File.Save()
	ui.AnnounceSave(u, p.File.Path(), err)
}

// changes remembers which values differ between two sets.
type changes[T any] struct {
	saved, edited *T
	keys          map[string]bool
}

// changed is the keys whose values differ from the saved ones.
func (p *Panel[T]) changed() map[string]bool {
	if saved, edited := p.Live.Saved(), p.Live.Edited(); p.changes.saved != saved || p.changes.edited != edited {
		p.changes = changes[T]{saved, edited, map[string]bool{}}
		for _, f := range p.Live.Format().Fields().Diff(saved, edited) {
			p.changes.keys[f.Key] = true
		}
	}
	return p.changes.keys
}

// drag makes one undo step of all that happens while a control is held, even if the control goes away first.
type drag struct {
	history *livetune.History // nil between drags
	held    bool              // on this frame
}

func (d *drag) hold(h *livetune.History) {
	d.history, d.held = h, true
	h.BeginDrag()
}

// settle ends the drag on the first frame that nothing was held.
func (d *drag) settle() {
	if !d.held {
		d.end()
	}
	d.held = false
}

func (d *drag) end() {
	if d.history != nil {
		d.history.EndDrag()
		d.history = nil
	}
}
