package panel

import (
	"fmt"

	"tunecade/internal/ui"
	"tunecade/livetune"
)

// channels are the bytes of a [Colour], the highest first.
var channels = [...]struct {
	name  string
	track Colour
}{{"red", ui.Bad}, {"green", ui.Good}, {"blue", ui.Info}, {"opacity", ui.Muted}}

func (p *Panel[T]) colourOf(f livetune.Field[T]) Colour {
	c := f.Colour(p.Live.Value())
	return Colour(c.R)<<24 | Colour(c.G)<<16 | Colour(c.B)<<8 | Colour(c.A)
}

// colourRow shows a swatch that opens the colour's editor. A stripe behind it shows through a colour that is not opaque.
func (p *Panel[T]) colourRow(u *UI, r Rect, f livetune.Field[T]) {
	swatch := p.opener(u, r, f)
	u.Fill(swatch.Pad(1, 5), 0, ui.Ink)
	u.Fill(swatch, 3, p.colourOf(f))
	u.Outline(swatch, 3, 1, ui.Border)
}

func (p *Panel[T]) editColour(u *UI, r Rect, f livetune.Field[T]) {
	r.CutLeft(resetWidth + indent)
	r.CutRight(ui.Margin)
	for i, channel := range channels {
		c, shift, row := p.colourOf(f), 24-8*i, u.CutRow(&r, ui.Row)
		level := c >> shift & 0xff
		u.Text(row.CutLeft(56), ui.Title(channel.name), ui.Note)
		u.Text(row.CutRight(30), fmt.Sprint(level), Style{Colour: ui.Muted, Align: ui.Right})
		s := Slider{Name: f.Key + " " + channel.name, Value: float64(level), Max: 0xff, Step: 1, Whole: true, Colour: channel.track}
		if value, changed := p.slide(u, row, s); changed {
			u.WarnOf(p.Live.SetText(f, fmt.Sprintf("#%08x", c&^(0xff<<shift)|Colour(value)<<shift)))
		}
	}
}
