package tuner

import (
	"fmt"
	"reflect"
	"strings"

	"tunecade/internal/ui"
)

// inspect shows the switches of the overlays, and the components of the selected entity.
func (p *Panel) inspect(u *ui.UI, r ui.Rect) {
	var first, second *ui.Rect // the columns of the switches
	if u.Compact() {
		rows := r.CutTop(2 * ui.Fingertip)
		first, second = new(rows.Column(0, 2, 0)), new(rows.Column(1, 2, 0))
	} else {
		first = new(r.CutLeft(150))
		second = first
		r.CutLeft(ui.Margin)
	}
	overlays := &p.viewport.View.Overlays
	u.Toggle(u.CutRow(first, ui.Row), "Hitboxes", &overlays.Hitboxes)
	u.Toggle(u.CutRow(first, ui.Row), "Velocities", &overlays.Velocities)
	u.Toggle(u.CutRow(second, ui.Row), "Jump, flip arcs", &overlays.Arcs)
	u.Toggle(u.CutRow(second, ui.Row), "Rage radius", &overlays.RageRadius)
	u.Fill(r, ui.Corner, ui.Sunken)

	w, id := p.session.Shown(), p.viewport.View.Selected
	components := w.Inspect(id)
	if components == nil {
		placeholder(u, r, "The entity is gone. Rewind, or pick another")
		return
	}
	r = r.Pad(ui.Margin, 4)
	heading := r.CutTop(22)
	u.Lead(&heading, fmt.Sprintf("%s #%d", ui.Title(w.Kind(id)), id), ui.Style{Weight: ui.Bold, Colour: ui.Info})
	if id == 0 { // the run itself, which is shown until something is picked
		u.FirstThatFits(heading, ui.Note, u.Click()+" anything in the game to see its components", u.Click()+" anything in the game")
	}
	showComponents(u, r, components)
}

// showComponents flows the components into as many columns as fit. A long one has a row to itself.
func showComponents(u *ui.UI, r ui.Rect, components []reflect.Value) {
	const columnWidth, nameWidth, long = 220, 70, 3 // long is in fields
	type cell struct {
		name, text string
		at         ui.Rect // from the top left
	}
	style, columns := ui.Style{Size: ui.Small}, max(1, int(r.W/columnWidth))
	var cells []cell
	height, column := 0.0, 0
	for _, wantLong := range []bool{false, true} {
		for _, c := range components {
			fields := describe(c)
			if len(fields) >= long != wantLong {
				continue
			}
			at, text := ui.Rect{Y: height, W: r.W - ui.Margin, H: style.LineHeight()}, strings.Join(fields, ",  ")
			if wantLong {
				at.H = u.ParagraphHeight(at.W-nameWidth, text, style)
			} else {
				at = at.Column(column%columns, columns, 0)
				column++
			}
			if at.X > 0 { // beside the one before
				at.Y -= at.H
			}
			cells, height = append(cells, cell{c.Type().Name(), text, at}), at.Bottom()
		}
	}
	u.Scroll(r, "Components", height, func(content ui.Rect) {
		for _, c := range cells {
			at := c.at.Moved(content.X, content.Y)
			u.Paragraph(at.CutLeft(nameWidth), c.name, ui.Note)
			u.Paragraph(at, c.text, style)
		}
	})
}

// describe writes each field of a component as its name and value.
func describe(component reflect.Value) (fields []string) {
	for field, value := range component.Fields() {
		switch name := strings.ToLower(field.Name); {
		case field.Anonymous && value.Kind() == reflect.Struct:
			fields = append(fields, describe(value)...)
		case value.Kind() == reflect.Struct:
			fields = append(fields, name+" ("+strings.Join(describe(value), ", ")+")")
		case value.CanFloat():
			fields = append(fields, name+"\u00a0"+ui.Rounded(value.Float()))
		default:
			fields = append(fields, fmt.Sprintf("%s\u00a0%v", name, value))
		}
	}
	return fields
}
