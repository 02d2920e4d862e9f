package ui

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ebitenui/ebitenui/event"
	toolkit "github.com/ebitenui/ebitenui/image"
	"github.com/ebitenui/ebitenui/input"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Field describes a value that is shown as a label and opens the window's one text box when pressed.
// Enter, Tab, a shortcut such as Ctrl+S, or a click elsewhere commits what was typed; Esc drops it.
// All of them give the keys back.
type Field struct {
	Name        string
	Text        string
	Placeholder string
	Tip         string
	Style       Style // its colour and alignment
	// Commit receives the text if it was changed. An error is shown as the reason for refusing it.
	Commit func(text string) error
	// Live commits at every key, as a search does.
	Live bool
}

// textBox is the toolkit's text input. Drawing one costs four passes over its
// destination, so there is at most one, and it is drawn on an image of its own size.
type textBox struct {
	input   *widget.TextInput
	owner   id
	field   Field
	rect    Rect
	canvas  *ebiten.Image
	wanted  string // the name of a field to open
	seen    bool   // its field was described on this frame
	typing  bool
	fresh   bool // it opened on the previous frame
	entered bool // it was closed with Enter on this frame
}

// textShortcuts are the letters that, with Ctrl, mean something to text, and so never leave the box.
const textShortcuts = "ACVXYZ"

// Typing reports whether the text box has the keyboard.
func (u *UI) Typing() bool { return u.box.typing }

// Edit opens the text box on the field with the given name when it is next described.
func (u *UI) Edit(name string) { u.box.wanted = name }

// Field shows f.
func (u *UI) Field(r Rect, f Field) {
	b := &u.box
	c := u.control(r, f.Name, f.Text, f.Tip)
	if c.Hovered {
		u.SetCursor(ebiten.CursorShapeText)
	}
	if b.owner != c.id && (c.activated || b.wanted != "" && b.wanted == f.Name) && !u.typeByTouch(f, c.activated) {
		u.openTextBox(r, c.id, f)
	}
	u.Fill(r, Corner-2, Sunken)
	if b.owner == c.id {
		b.rect, b.field.Commit, b.seen = r, f.Commit, true
		u.Outline(r, Corner-2, 1.5, Info)
		u.record(b.painter(u.Pixels(r)))
		return
	}
	if c.Hovered {
		u.Outline(r, Corner-2, 1, Faint)
	}
	u.focusRing(r, c)
	f.Style.Size = textSize(r)
	if f.Text == "" {
		f.Style.Colour = Faint
	}
	u.line(r.Pad(6, 0), cmp.Or(f.Text, f.Placeholder), f.Style)
}

func (u *UI) openTextBox(r Rect, owner id, f Field) {
	u.closeTextBox(true)
	face := u.face(u.measure("", Style{Size: textSize(r)}))
	above := max(0, (u.px(r.H)-int(face.Metrics().HAscent+face.Metrics().HDescent))/2)
	opts := widget.TextInputOpts
	box := widget.NewTextInput(
		opts.Face(&face), opts.Color(&widget.TextInputColor{Idle: Ink, Caret: Accent}),
		opts.Image(&widget.TextInputImage{Highlight: toolkit.NewNineSliceColor(Info.Alpha(0.35))}),
		opts.Padding(&widget.Insets{Left: u.px(6), Right: u.px(6), Top: above}),
		opts.CaretWidth(max(1, u.px(1.5))), opts.SubmitOnEnter(false),
	)
	box.Validate()
	box.SetLocation(u.Pixels(r))
	box.SetText(f.Text)
	box.Focus(true)
	box.SelectAll()
	u.box = textBox{input: box, owner: owner, field: f, canvas: u.box.canvas, typing: true, fresh: true}
}

func (u *UI) closeTextBox(commit bool) {
	b := &u.box
	if commit && b.input != nil {
		u.commitText()
	}
	b.input, b.owner = nil, id{}
}

func (u *UI) commitText() (accepted bool) {
	b := &u.box
	if typed := b.input.GetText(); typed != b.field.Text {
		b.field.Text = typed
		if err := b.field.Commit(typed); err != nil {
			u.Warn(err.Error())
			return false
		}
	}
	return true
}

func (u *UI) beginTextBox() {
	b := &u.box
	input.Update()
	defer input.AfterUpdate()
	if b.typing, b.seen, b.entered = b.input != nil, false, false; !b.typing {
		return
	}
	b.mendSelection()
	b.input.SetLocation(u.Pixels(b.rect))
	// The toolkit sees the end of a click within one frame, such as a touchpad's tap, a frame late, and would move the caret to it.
	if !b.fresh || !input.MouseButtonJustReleased(ebiten.MouseButtonLeft) || len(input.InputChars()) > 0 {
		b.input.Update(&widget.UpdateObject{})
	}
	b.fresh = false
	event.ExecuteDeferred()
	shortcut := u.ctrlLetter()
	if shortcut == "A" {
		b.input.SelectAll()
	}

	b.entered = anyJustPressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter)
	switch {
	case anyJustPressed(ebiten.KeyEscape) || PadPressed(ebiten.StandardGamepadButtonRightRight):
		u.closeTextBox(false)
	case shortcut != "" && !strings.Contains(textShortcuts, shortcut) && !u.layers.covered:
		b.typing = !u.commitText() // the shortcut goes on to the program, unless the value was refused
		u.closeTextBox(false)
	case b.entered || anyJustPressed(ebiten.KeyTab) || u.Closing() || u.pointer.Pressed && u.pointer.hot != b.owner:
		u.closeTextBox(true)
	case b.field.Live:
		u.commitText()
	}
}

// ctrlLetter is the letter that has just been pressed with Ctrl, if any. With Alt too it would be AltGr, which types.
func (u *UI) ctrlLetter() string {
	for _, k := range inpututil.AppendJustPressedKeys(nil) {
		if label := KeyLabel(k); u.Mods()&^Shift == Ctrl && len(label) == 1 {
			return label
		}
	}
	return ""
}

// mendSelection works round the toolkit, which keeps a selection when the caret
// moves, and cuts one by bytes though it counts it in runes.
func (b *textBox) mendSelection() {
	content := b.input.GetText()
	runes := utf8.RuneCountInString(content)
	erasing := len(input.InputChars()) > 0 || ebiten.IsKeyPressed(ebiten.KeyBackspace) || ebiten.IsKeyPressed(ebiten.KeyDelete)
	switch selected := len(b.input.SelectedText()); {
	case erasing && selected > 0 && selected == runes:
		b.input.SetText("")
		b.input.CursorMoveStart()
	case erasing && runes != len(content), anyJustPressed(ebiten.KeyLeft, ebiten.KeyRight, ebiten.KeyHome, ebiten.KeyEnd):
		b.input.DeselectText()
	}
}

func (u *UI) endTextBox() {
	if !u.box.seen {
		u.closeTextBox(false)
	}
}

func (b *textBox) painter(at image.Rectangle) func(*ebiten.Image) {
	box, local := b.input, at.Sub(at.Min)
	return func(dst *ebiten.Image) {
		if local.Empty() {
			return
		}
		if b.canvas == nil || b.canvas.Bounds() != local {
			b.canvas = ebiten.NewImage(local.Dx(), local.Dy())
		}
		b.canvas.Clear()
		box.SetLocation(local)
		box.Render(b.canvas)
		var op ebiten.DrawImageOptions
		op.GeoM.Translate(float64(at.Min.X), float64(at.Min.Y))
		dst.DrawImage(b.canvas, &op)
	}
}

func anyJustPressed(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, inpututil.IsKeyJustPressed)
}
