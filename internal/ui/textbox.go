package ui

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"tunecade/internal/ui/textedit"
)

// longestText is the most bytes that typing or pasting may bring the text box to.
const longestText = 10_000

// textBox turns the keys, the pointer and the system's input method into edits of one field's text.
type textBox struct {
	owner     id // of the open field; zero while the box is closed
	field     Field
	line      textedit.Line
	committed string // the text that the field has already

	composer         textinput.Composer
	composition      string // what an input method is still putting together, in place of the selection
	compositionCaret int

	left    float64         // where the text starts on the screen
	caret   image.Rectangle // on the game's screen, for the input method's own window
	touched float64         // when the text or the selection last changed

	fields   []id   // those described, in order; last frame's until beginTextBox has used them
	wanted   string // the name of a field to open
	tabbedTo id

	// What happened on this frame.
	typing, entered, escaped bool
}

// Typing reports whether the text box has the keyboard.
func (u *UI) Typing() bool { return u.box.typing }

// Edit opens the text box on the field with the given name when it is next described.
func (u *UI) Edit(name string) { u.box.wanted = name }

func (u *UI) connectTextBox() {
	b := &u.box
	b.composer.OnNewSession = func() *textinput.SessionOptions {
		before, _, after := b.line.Parts()
		return &textinput.SessionOptions{CaretBounds: b.caret, TextBeforeCaret: before, TextAfterCaret: after}
	}
	b.composer.OnComposition = func(c *textinput.Composition) {
		b.composition = c.Text()
		b.compositionCaret, _ = c.SelectionRangeInBytes()
	}
	b.composer.OnCommit = func(c *textinput.Commit) {
		if before, after := c.SurroundingText(); u.hasRoomFor(c.Text()) {
			b.line.Splice(before, c.Text(), after)
		}
	}
	b.connectClipboard()
}

func (u *UI) hasRoomFor(text string) bool {
	before, _, after := u.box.line.Parts()
	fits := len(before)+len(text)+len(after) <= longestText
	if !fits {
		u.Warn("That is too much text for the box")
	}
	return fits
}

func (u *UI) openTextBox(owner id, f Field) {
	b := &u.box
	if b.owner != (id{}) {
		u.commitText()
	}
	b.owner, b.committed = owner, strings.ToValidUTF8(f.Text, "\uFFFD")
	b.line, b.typing, b.touched, b.left = textedit.New(b.committed), true, u.now, 0
	resetPageInput()
}

func (b *textBox) close() {
	b.composer.Cancel()
	b.owner, b.line = id{}, textedit.Line{}
	resetPageInput()
}

func (u *UI) commitText() (accepted bool) {
	b := &u.box
	b.composer.Confirm()
	if b.line.Text == b.committed {
		return true
	}
	err := b.field.Commit(b.line.Text)
	if err == nil {
		b.committed = b.line.Text
	}
	return u.succeeded(err)
}

func (u *UI) succeeded(err error) bool {
	u.WarnOf(err)
	return err == nil
}

func (u *UI) beginTextBox() {
	b := &u.box
	b.typing, b.entered, b.escaped, b.tabbedTo = b.owner != id{}, false, false, id{}
	if b.typing {
		u.editText()
	}
	b.fields = b.fields[:0]
}

func (u *UI) editText() {
	b := &u.box
	start, startComposition := b.line.State, b.composition
	if u.pointer.Pressed && b.composition != "" {
		finishPageComposition()
	}
	handled := u.listen()
	if u.pointer.Pressed {
		b.composer.Confirm()
	}
	heard := b.line.State
	u.selectByPointer()
	switch {
	case u.Closing() || u.pointer.Pressed && u.pointer.hot != b.owner && !strings.HasSuffix(u.pointer.hot.name, barSuffix):
		u.commitText()
		b.close()
	case handled && startComposition+b.composition != "": // the keys were the input method's
	default:
		u.editByKeys()
		u.leaveByKeys()
	}
	if b.owner == (id{}) {
		return
	}
	if b.line.State != heard { // the input method must learn of the change
		b.composer.Cancel()
	}
	if b.field.Live && b.line.Text != start.Text && b.composition == "" {
		u.commitText()
	}
	u.listen()
	if b.line.State != start || b.composition != startComposition {
		b.touched = u.now
	}
}

// listen takes in what has been typed, and reports whether there was anything.
func (u *UI) listen() bool {
	handled, err := u.box.composer.Update()
	return u.succeeded(err) && handled
}

func (u *UI) selectByPointer() {
	p, line := &u.pointer, &u.box.line
	switch {
	case p.active != u.box.owner:
	case p.clicks == 1:
		line.MoveTo(u.positionAt(p.At.X), !p.Pressed || u.Mods() == Shift)
	case p.clicks == 2:
		line.SelectWord(u.positionAt(p.From.X))
	default:
		line.Select(0, len(line.Text))
	}
}

func (u *UI) editByKeys() {
	line := &u.box.line
	extend, byWord := u.Mods()&Shift != 0, u.Mods()&(Ctrl|Alt) != 0
	_, selected, _ := line.Parts()
	switch letter := u.ctrlLetter(); {
	case u.repeated(ebiten.KeyLeft):
		line.Step(textedit.Back, byWord, extend)
	case u.repeated(ebiten.KeyRight):
		line.Step(textedit.Forward, byWord, extend)
	case u.repeated(ebiten.KeyHome):
		line.MoveTo(0, extend)
	case u.repeated(ebiten.KeyEnd):
		line.MoveTo(len(line.Text), extend)
	case u.repeated(ebiten.KeyBackspace):
		line.Delete(textedit.Back, byWord)
	case u.repeated(ebiten.KeyDelete):
		line.Delete(textedit.Forward, byWord)
	case letter == "A":
		line.Select(0, len(line.Text))
	case letter == "Y" || letter == "Z" && extend:
		line.Redo()
	case letter == "Z":
		line.Undo()
	case (letter == "C" || letter == "X") && selected != "":
		if u.succeeded(writeClipboard(selected)) && letter == "X" {
			line.Insert("")
		}
	case letter == "V":
		if text, err := readClipboard(); u.succeeded(err) && text != "" && u.hasRoomFor(text) {
			line.Insert(text)
		}
	}
}

func (u *UI) leaveByKeys() {
	const textShortcuts = "ACVXYZ" // with Ctrl these edit the text, and so never leave the box
	b := &u.box
	b.entered, b.escaped = anyJustPressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter), anyJustPressed(ebiten.KeyEscape)
	switch letter := u.ctrlLetter(); {
	case b.escaped || PadPressed(ebiten.StandardGamepadButtonRightRight):
		b.close()
	case b.entered:
		u.commitText()
		b.close()
	case letter != "" && !strings.Contains(textShortcuts, letter) && !u.overlays.covered:
		b.typing = !u.commitText() // the shortcut goes on to the program, unless the value was refused
		b.close()
	case anyJustPressed(ebiten.KeyTab) && u.Mods()&^Shift == Plain:
		if u.commitText() { // a refused value stays, to be put right
			b.tabbedTo = b.neighbour(u.Mods() == Shift)
			b.close()
		}
	}
}

// neighbour is the field after or before the open one, going round. Where there is no other it is zero.
func (b *textBox) neighbour(previous bool) id {
	at := slices.Index(b.fields, b.owner)
	others := slices.Concat(b.fields[at+1:], b.fields[:at])
	if previous {
		slices.Reverse(others)
	}
	for _, other := range others {
		if other.depth == b.owner.depth {
			return other
		}
	}
	return id{}
}

func (u *UI) endTextBox() {
	if b := &u.box; b.owner != (id{}) && !slices.Contains(b.fields, b.owner) {
		b.close()
	}
}
