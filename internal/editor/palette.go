package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/ui"
)

const paletteWidth = 96

// toolCommands chooses the arrow, and then each kind.
func (s *levelScreen) toolCommands() []command {
	commands := []command{{label: "Select", shortcut: letter(ui.Plain, 'v'), do: func() { s.workspace.Tool = nil }}}
	for i, kind := range s.sort.Kinds {
		c := command{label: ui.Capital(kind.Name), do: func() { s.workspace.Tool = kind }}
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
	tools, kinds := s.toolCommands(), s.sort.Kinds
	if u.Button(r.CutTop(ui.Row+2), ui.Button{Label: tools[0].label, Hint: tools[0].shortcut.String(), Selected: s.workspace.Tool == nil}) {
		tools[0].do()
	}
	r.CutTop(4)
	u.List(r, "Palette", len(kinds), max(56, min(80, r.H/float64(len(kinds)))), func(i int, tile ui.Rect) {
		kind, tool, tile := kinds[i], tools[i+1], tile.Pad(0, 2)
		chosen := s.workspace.Tool == kind
		if u.Button(tile, ui.Button{Name: tool.label, Selected: chosen, Tip: kind.Help}) {
			tool.do()
		}
		if chosen {
			u.Outline(tile, ui.Corner, 1.5, ui.Info)
		}
		label := tile.CutBottom(20).Pad(6, 0)
		u.Text(label, tool.label, ui.Style{Size: ui.Small})
		u.Text(label, tool.shortcut.String(), ui.Style{Size: ui.Small, Colour: ui.Muted, Align: ui.Right})
		s.picture(u, tile.Pad(4, 2).Moved(0, 2), kind.Name, func() (*sim.World, num.Box) { return s.workspace.Sample(kind) })
	})
}
