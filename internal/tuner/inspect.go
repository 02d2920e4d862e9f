package tuner

import (
	"fmt"
	"reflect"
	"strings"

	"tunecade/internal/ui"
)

// inspect shows the switches of the overlays, and the components of the selected entity.
func (p *Panel) inspect(u *ui.UI, r ui.Rect) {
	overlays, switches := &p.viewport.View.Overlays, r.CutLeft(150)
	u.Toggle(switches.CutTop(ui.Row), "Hitboxes", &overlays.Hitboxes)
	u.Toggle(switches.CutTop(ui.Row), "Velocities", &overlays.Velocities)
	u.Toggle(switches.CutTop(ui.Row), "Jump, flip arcs", &overlays.Arcs)
	u.Toggle(switches.CutTop(ui.Row), "Rage radius", &overlays.RageRadius)
	r.CutLeft(ui.Margin)
	u.Fill(r, ui.Corner, ui.Sunken)

	w, id := p.session.Shown(), p.viewport.View.Selected
	components := w.Inspect(id)
	if components == nil {
		u.Text(r, "The entity is gone. Rewind, or click another", ui.Style{Size: ui.Small, Colour: ui.Faint, Align: ui.Centre})
		return
	}
	r = r.Pad(ui.Margin, 4)
	heading := r.CutTop(22)
	u.Lead(&heading, fmt.Sprintf("%s #%d", ui.Title(w.Kind(id)), id), ui.Style{Weight: ui.Bold, Colour: ui.Info})
	if id == 0 { // the run itself, which is shown until something is picked
		u.FirstThatFits(heading, ui.Note, "Click anything in the game to see its components", "Click anything in the game")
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
