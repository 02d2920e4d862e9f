package editor

import (
	"cmp"
	"slices"

	"tunecade/internal/schema"
	"tunecade/internal/ui"
)

const formRow = ui.Row + 4

// A form is what the inspector shows: a title, and rows that scroll.
type form struct {
	title, aside string
	rows         []row
	height       float64
}

type row struct {
	height float64
	show   func(ui.Rect)
}

func (f *form) add(height float64, show func(ui.Rect)) {
	f.rows, f.height = append(f.rows, row{height, show}), f.height+height
}

// note adds a paragraph.
func (f *form) note(u *ui.UI, width float64, text string, style ui.Style) {
	f.add(u.ParagraphHeight(width-12, text, style)+ui.Gap, func(r ui.Rect) { u.Paragraph(r.Pad(0, 2), text, style) })
}

func (f *form) show(u *ui.UI, r ui.Rect) {
	title := r.CutTop(24)
	r.CutTop(ui.Gap)
	u.Text(title, f.title, ui.Style{Size: ui.Large, Weight: ui.Bold})
	u.Text(title, f.aside, ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Right})
	u.Scroll(r, "Properties", f.height, func(content ui.Rect) {
		for _, row := range f.rows {
			row.show(content.CutTop(row.height).Pad(0, 2))
		}
	})
}

// labelled shows a label and a unit in row, and returns the room between them.
func labelled(u *ui.UI, row ui.Rect, label, unit string) ui.Rect {
	u.Text(row.CutLeft(86), label, muted)
	if unit != "" {
		u.Text(row.CutRight(36).Moved(5, 0), unit, faint)
	}
	return row
}

// An entry is a row that edits one field of a T.
type entry[T any] struct {
	field schema.Field[T]
	value *T
	mixed bool   // it stands for several that differ
	unset string // what it means to leave the field out
	// set is given a copy of value in which the field is changed.
	set func(changed *T) error
}

func (e entry[T]) addTo(u *ui.UI, f *form) {
	f.add(formRow, func(r ui.Rect) {
		r = labelled(u, r, e.field.Key, e.field.Unit)
		if e.field.Kind == schema.BooleanKind || e.field.Kind == schema.ChoiceKind {
			e.choose(u, r)
		} else {
			e.typeIn(u, r)
		}
	})
}

func (e entry[T]) choose(u *ui.UI, r ui.Rect) {
	words, chosen := e.field.Choices, int(e.field.Number(e.value))
	if e.field.Kind == schema.BooleanKind {
		words = []string{"no", "yes"}
	}
	offered := len(words)
	if e.mixed {
		words, chosen = append(slices.Clip(words), "mixed"), offered
	}
	now := u.Choice(r, e.field.Key, words, chosen)
	if now != chosen && now < offered {
		changed := *e.value
		e.field.SetNumber(&changed, float64(now))
		warn(u, e.set(&changed))
	}
}

func (e entry[T]) typeIn(u *ui.UI, r ui.Rect) {
	f := ui.Field{Name: e.field.Key, Text: e.field.Format(e.value), Tip: e.field.Help, Commit: func(text string) error {
		changed, err := e.parse(text)
		if err != nil {
			return err
		}
		return e.set(changed)
	}}
	if e.field.Kind == schema.TextKind {
		f.Text = e.field.Text(e.value)
		f.Tip = cmp.Or(f.Text, f.Tip)
	} else {
		f.Tip += " (" + e.field.Span() + ")"
	}
	if e.mixed {
		f.Text, f.Placeholder = "", "mixed"
	} else if e.field.Unset(e.value) {
		f.Text, f.Placeholder = "", e.unset
	}
	u.Field(r, f)
}

// parse takes a text as it is typed, quotes and all.
func (e entry[T]) parse(text string) (*T, error) {
	if e.field.Kind != schema.TextKind {
		return e.field.Parse(e.value, text)
	}
	changed := *e.value
	e.field.SetText(&changed, text)
	return &changed, nil
}
