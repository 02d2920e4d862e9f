// Gallery shows every widget, for the window tests and for a look at the theme.
package main

import (
	"errors"
	"fmt"
	"log"
	"strconv"

	"tunecade/assets"
	"tunecade/internal/ui"
)

type gallery struct {
	value, wide          float64
	name                 string
	on                   bool
	chosen, tick         int
	presses, undos, rows int
	began, ended         int
}

func main() {
	g := &gallery{value: 0.123, wide: 100, name: "Ægean é", tick: 200}
	if err := ui.Run(ui.Window{Title: "Gallery", Icon: assets.Icon}, g.frame); err != nil {
		log.Fatal(err)
	}
}

func (g *gallery) frame(u *ui.UI) error {
	rest := u.Screen()
	side := rest.CutRight(320)
	u.Panel(side)
	g.panel(u, side.Inset(12))
	u.Navigable(func() { g.menu(u, rest.Inset(24)) })
	if u.Shortcut(ui.Ctrl, 'z') {
		g.undos++
	}
	for name, count := range map[string]int{"presses": g.presses, "undos": g.undos, "rows": g.rows, "began": g.began, "ended": g.ended} {
		u.Expose(name, float64(count))
	}
	if u.Closing() {
		return ui.ErrQuit
	}
	return nil
}

func (g *gallery) menu(u *ui.UI, r ui.Rect) {
	r.W = min(r.W, 420)
	row := func() ui.Rect { return r.CutTop(ui.BigRow+ui.Gap).Pad(0, ui.Gap/2) }
	u.Text(r.CutTop(60), "Gallery", ui.Style{Size: 44, Weight: ui.Display, Colour: ui.Accent})
	if u.Button(row(), ui.Button{Label: "Count", Icon: ui.IconPlay, Primary: true, Tip: "Adds one"}) {
		g.presses++
	}
	if u.Button(row(), ui.Button{Label: "Ask", Hint: "F9"}) {
		u.Ask("Add ten?", "The count goes up by ten, which cannot be undone by any means that this gallery offers.",
			ui.Item{Label: "Add", Do: func() { g.presses += 10 }}, ui.Item{Label: "Cancel"})
	}
	if u.Button(row(), ui.Button{Label: "Rename"}) {
		u.Prompt("New name", "What should it be called?", g.name, func(name string) error {
			if name == "" {
				return errors.New("a name is needed")
			}
			g.name = name
			return nil
		})
	}
	g.chosen = u.Choice(row(), "Size", []string{"Small", "Middling", "Large"}, g.chosen)
	u.Toggle(row(), "Lights", &g.on)
	marks := []ui.Mark{{Tick: 100, Colour: ui.Accent, Tip: "Edit"}, {Tick: 600, Colour: ui.Bad, Tip: "End"}}
	g.tick = int(u.Timeline(row(), ui.Timeline{Name: "Timeline", To: 600, At: g.tick, Marks: marks}).Value)
	icons := row()
	for icon := ui.IconPlay; icon <= ui.IconSliders; icon++ {
		u.Icon(icons.CutLeft(23).Centre(), 16, icon, ui.Muted)
	}
	u.Keycap(r.CutTop(24), "Space", false)
	u.Line(2, ui.Good, r.Centre(), ui.Point{X: r.X, Y: r.Bottom()}, ui.Point{X: r.Right(), Y: r.Bottom() - 20})
}

func (g *gallery) panel(u *ui.UI, r ui.Rect) {
	row := func() ui.Rect { return r.CutTop(ui.Row+4).Pad(0, 2) }
	u.Field(row(), ui.Field{Name: "Name", Text: g.name, Commit: func(name string) error {
		g.name = name
		return nil
	}})
	line := row()
	u.Field(line.CutRight(70), ui.Field{Name: "Typed", Text: fmt.Sprint(g.value), Style: ui.Style{Align: ui.Right}, Commit: func(text string) error {
		value, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return fmt.Errorf("%q is not a number", text)
		}
		g.value = value
		return nil
	}})
	d := u.Slider(line, ui.Slider{Name: "Share", Value: g.value, Max: 1, Step: 0.1})
	g.value = d.Value
	if d.Began {
		g.began++
	}
	if d.Ended {
		g.ended++
	}
	g.wide = u.Slider(row(), ui.Slider{Name: "Wide", Value: g.wide, Min: 10, Max: 100000, Step: 10, Log: true}).Value
	g.rows = 0
	u.List(r, "Rows", 1_000_000, ui.Row, func(i int, r ui.Rect) {
		g.rows++
		if u.Button(r, ui.Button{Label: fmt.Sprintf("Row %d.", i), Flat: true, Left: true, Selected: i == 2}) {
			g.presses++
		}
	})
}
