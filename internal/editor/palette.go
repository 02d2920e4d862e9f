package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/archetypes"
	"tunecade/internal/editor/model"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

const paletteWidth = 96

// toolCommands chooses the arrow, and then each kind.
func (s *levelScreen) toolCommands() []command {
	commands := []command{{label: "Select", shortcut: letter(ui.Plain, 'v'), do: func() { s.board.Tool = nil }}}
	for i, kind := range s.board.Palette() {
		c := command{label: ui.Capital(kind.Name), do: func() { s.board.Tool = kind }}
		if key := ebiten.KeyDigit1 + ebiten.Key(i); key <= ebiten.KeyDigit9 {
			c.shortcut = keys(key)
		}
		commands = append(commands, c)
	}
	return commands
}

func (s *levelScreen) palette(u *ui.UI, r ui.Rect) {
	u.Panel(r)
	u.Fill(r.CutRight(1), 0, ui.Border)
	r = r.Inset(6)
	tools, kinds := s.toolCommands(), s.board.Palette()
	if u.Button(r.CutTop(ui.Row+2), ui.Button{Label: tools[0].label, Hint: tools[0].shortcut.String(), Selected: s.board.Tool == nil}) {
		tools[0].do()
	}
	r.CutTop(4)
	u.List(r, "Palette", len(kinds), max(56, min(80, r.H/float64(len(kinds)))), func(i int, tile ui.Rect) {
		kind, tool, tile := kinds[i], tools[i+1], tile.Pad(0, 2)
		chosen := s.board.Tool == kind
		if u.Button(tile, ui.Button{Name: tool.label, Selected: chosen, Tip: kind.Help}) {
			tool.do()
		}
		if chosen {
			u.Outline(tile, ui.Corner, 1.5, ui.Info)
		}
		label := tile.CutBottom(20).Pad(6, 0)
		u.Text(label, tool.label, ui.Style{Size: ui.Small})
		u.Text(label, tool.shortcut.String(), ui.Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Right})
		s.picture(u, tile.Pad(4, 2).Moved(0, 2), kind.Name, func() (*sim.World, num.Box) { return sample(s.board, kind) })
	})
}

// sample returns a world with one thing of a kind in it, and the part that shows it.
func sample(b *model.Board, kind *level.Kind) (*sim.World, num.Box) {
	w, t := model.Empty(b), kind.New()
	if !b.IsCourse() {
		t.X, t.Y = b.Dish().X/2, b.Dish().Y/2
	} else if t.IsPlatform() {
		archetypes.Place(w, t)
		return w, num.BoxAt(num.V(-50, t.Side.Y(t.Height)-50), num.V(200, 120))
	} else {
		archetypes.SpawnPlatform(w, level.Thing{X: -1000, Width: 2000, Height: t.Elevation})
	}
	archetypes.Place(w, t)
	box := b.ShapeOf(t).Box
	box.Min.Y = max(box.Min.Y, box.Max.Y-box.Size().X) // of something tall, the business end
	return w, box.Inset(num.V(-14, -14))
}
