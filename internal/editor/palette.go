package editor

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/editor/model"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/internal/ui"
)

// A tool is a tile of the palette.
type tool struct {
	label, help string
	shortcut    shortcut
	kind        *level.Kind
	stroke      model.Stroke
}

// otherTools are the second ways to lay a kind. Each follows its kind in the palette.
var otherTools = []tool{
	{"Slab", "A floating platform, to run on, under or past", letter(ui.Plain, 's'), &things.Platform.Kind, model.Slab},
	{"Brush", "Scatters many cells. With Shift, it erases", letter(ui.Plain, 'b'), &things.Cell.Kind, model.Scatter},
	{"Eraser", "Removes cells, and nothing else", letter(ui.Plain, 'e'), &things.Cell.Kind, model.Erase},
	{"Wall", "A line of rocks", letter(ui.Plain, 'k'), &things.Rock.Kind, model.Wall},
}

// toolLetters are the keys of the kinds that the digits do not reach.
var toolLetters = map[string]rune{things.Zone.Name: 'z', things.Sign.Name: 't', things.Checkpoint.Name: 'c'}

// strokes are those of the kinds that a drag does more than size.
var strokes = map[string]model.Stroke{things.Spark.Name: model.Trail, things.Current.Name: model.Flow}

func (s *levelScreen) tools() (tools []tool) {
	for i, kind := range s.sort.Kinds {
		t := tool{label: ui.Capital(kind.Name), help: kind.Help, shortcut: letter(ui.Plain, toolLetters[kind.Name]), kind: kind}
		if key := ebiten.KeyDigit1 + ebiten.Key(i); key <= ebiten.KeyDigit9 && t.shortcut.letter == 0 {
			t.shortcut = keys(key)
		}
		t.stroke = strokes[kind.Name]
		tools = append(tools, t)
		for _, other := range otherTools {
			if other.kind == kind {
				tools = append(tools, other)
			}
		}
	}
	return tools
}

func (s *levelScreen) holds(t tool) bool {
	return s.workspace.Tool == t.kind && s.workspace.Stroke == t.stroke
}

func (s *levelScreen) takeUp(t tool) { s.workspace.Tool, s.workspace.Stroke = t.kind, t.stroke }

var selectTool = tool{label: "Select", shortcut: letter(ui.Plain, 'v')}

// toolCommands are the tools' keys. That of the sparks, pressed again, chooses the next sort of trail.
func (s *levelScreen) toolCommands() (commands []command) {
	for _, t := range append(s.tools(), selectTool) {
		commands = append(commands, command{shortcut: t.shortcut, do: func() {
			if trail := &s.workspace.Trail; s.holds(t) && t.stroke == model.Trail {
				trail.Along = (trail.Along + 1) % len(trailOptions.Find("along").Choices)
			}
			s.takeUp(t)
		}})
	}
	resize := func(key ebiten.Key, factor float64) command {
		brush := &s.workspace.Brush
		return command{shortcut: keys(key), do: func() { brush.Size = brushOptions.Find("size").Clamp(math.Round(brush.Size * factor)) }}
	}
	return append(commands, resize(ebiten.KeyBracketLeft, 0.8), resize(ebiten.KeyBracketRight, 1.25))
}

// brushing reports whether the brush or the eraser is in hand.
func (s *levelScreen) brushing() bool {
	return s.workspace.Tool != nil && (s.workspace.Stroke == model.Scatter || s.workspace.Stroke == model.Erase)
}

// palette cuts two columns of tiles off the left of area. Where room is short, they have pictures and keys but no names.
func (s *levelScreen) palette(u *ui.UI, area *ui.Rect) {
	const columns, roomy = 2, 720 // units of the window, for the palette and the canvas
	named, width := area.W >= roomy, 108.0
	if named {
		width = 160
	}
	r := area.CutLeft(width)
	u.Panel(r)
	u.Fill(r.CutRight(1), 0, ui.Border)
	r = r.Inset(4)
	arrow := ui.Button{Label: selectTool.label, Hint: selectTool.shortcut.String(), Selected: s.workspace.Tool == nil}
	if u.Button(r.CutTop(ui.Row+6).Inset(2), arrow) {
		s.takeUp(selectTool)
	}
	tools := s.tools()
	rows := math.Ceil(float64(len(tools)) / columns)
	u.List(r, "Palette", int(rows), num.Clamp(math.Floor(r.H/rows), 44, width/columns), func(i int, row ui.Rect) {
		across := row.W / columns
		for _, t := range tools[i*columns : min(len(tools), (i+1)*columns)] {
			s.tile(u, row.CutLeft(across).Inset(2), t, named)
		}
	})
}

func (s *levelScreen) tile(u *ui.UI, r ui.Rect, t tool, named bool) {
	if u.Button(r, ui.Button{Name: t.label, Selected: s.holds(t), Tip: t.label + ": " + t.help}) {
		s.takeUp(t)
	}
	picture := r.Inset(3)
	if named {
		u.Text(picture.CutBottom(16).Moved(0, 1), t.label, ui.Style{Size: ui.Small, Align: ui.Centre})
	}
	s.picture(u, picture, fmt.Sprint(s.sort.Noun, t.label, s.workspace.Level().Region, s.workspace.Level().Theme), func() (*sim.World, num.Box) { return s.workspace.Sample(t.kind, t.stroke) })
	if key := t.shortcut.String(); key != "" {
		badge := ui.Rect{X: picture.X, Y: picture.Y, W: 14, H: 15}
		u.Fill(badge, 0, ui.Backdrop.Alpha(0.8))
		u.Text(badge, key, ui.Style{Size: ui.Small, Align: ui.Centre})
	}
	if s.holds(t) {
		u.Outline(r, ui.Corner, 2, ui.Info)
	}
}
