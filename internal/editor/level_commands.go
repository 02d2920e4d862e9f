package editor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/replay"
	"tunecade/internal/things"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
)

func (s *levelScreen) saveCommands(u *ui.UI) []command {
	commands := saving(u, &s.workspace.File.File, func() { s.save(u) })
	commands = append(commands, command{"Share this level…", letter(ui.Ctrl, 'e'), false, func() { s.share(u) }})
	if p := s.pack; p != nil {
		commands = append(commands, p.shareCommand(u), command{"Back to the pack", letter(ui.Ctrl, 'b'), false, func() { p.comeBack(u) }})
	}
	return s.fileCommands(u, commands...)
}

func (s *levelScreen) share(u *ui.UI) {
	file, preset := s.workspace.File, s.panel.Preset
	s.shareLevel(u, file.Entry().Name, file.Document().Text(), preset.Entry().Name, preset.Bare())
}

// save saves the level, and the preset too while its panel is open. Tuning alone makes no copy of a built-in level.
func (s *levelScreen) save(u *ui.UI) {
	tuned := s.tuning && s.panel.Preset.Dirty() && s.pack == nil // a pack is saved whole
	if !tuned || s.workspace.File.Dirty() {
		tuner.Save(u, &s.workspace.File.File, nil)
	}
	if tuned {
		tuner.Save(u, &s.panel.Preset.File, nil)
	}
}

func (s *levelScreen) editCommands(u *ui.UI) []command {
	ws := s.workspace
	none, at := len(ws.Selection()) == 0, s.target()
	lead, _ := s.backdrop.lead()
	cut := func() { s.remove(u, func() { s.clipboard = ws.Cut() }) }
	remove := func() { s.remove(u, func() { warn(u, ws.Delete()) }) }
	return append(undoCommands(s.history), []command{
		{"Cut", letter(ui.Ctrl, 'x'), none, cut},
		{"Copy", letter(ui.Ctrl, 'c'), none, func() { s.clipboard = ws.Copy() }},
		{"Paste", letter(ui.Ctrl, 'v'), s.clipboard.Empty(), func() { warn(u, ws.Paste(s.clipboard, at)) }},
		{"Duplicate", letter(ui.Ctrl, 'd'), none, func() { warn(u, ws.Duplicate()) }},
		{"Delete", keys(ebiten.KeyDelete, ebiten.KeyBackspace), none, remove},
		{"Flip to the other side", letter(ui.Plain, 'f'), none, ws.Flip},
		{lead, letter(ui.Plain, 'l'), !ws.CanLead(), func() { warn(u, ws.Lead()) }},
		{"Select all", letter(ui.Ctrl, 'a'), false, ws.SelectAll},
	}...)
}

// target is where a command acts: at the cursor, or in the middle of the view if that is elsewhere.
func (s *levelScreen) target() num.Vec {
	if s.pointing {
		return s.cursor.At
	}
	return s.camera.Centre
}

// remove runs a command that takes the selection away, and says so if another thing must then come first.
func (s *levelScreen) remove(u *ui.UI, command func()) {
	ws := s.workspace
	leaderGoes := slices.Contains(ws.Selection(), ws.Leader())
	command()
	if _, news := s.backdrop.lead(); leaderGoes && ws.Leader() >= 0 {
		u.Notify(news)
	}
}

func (s *levelScreen) levelCommands(u *ui.UI) []command {
	ws, from := s.workspace, s.target()
	checkpoint, secured := ws.CheckpointBefore(from.X)
	return []command{
		{"Play from the cursor", letter(ui.Plain, 'p'), false, func() { s.begin(u, &from) }},
		{"Play from the checkpoint before it", letter(ui.Shift, 'p'), !secured, func() { s.begin(u, &checkpoint) }},
		{"Play from the start", keys(ebiten.KeyF5), false, func() { s.begin(u, nil) }},
		{"Fill from a seed…", letter(ui.Ctrl, 'g'), false, func() { s.askForSeed(u) }},
		{"Mirror for two players", letter(ui.Ctrl, 'm'), ws.GameForTwo() == nil, func() { warn(u, ws.Mirror()) }},
	}
}

func (s *levelScreen) zoomCommands() (in, out, fit command) {
	middle := s.camera.Area.Centre()
	return command{"Zoom in", keys(ebiten.KeyEqual, ebiten.KeyNumpadAdd), false, func() { s.camera.ZoomAt(middle, zoomStep) }},
		command{"Zoom out", keys(ebiten.KeyMinus, ebiten.KeyNumpadSubtract), false, func() { s.camera.ZoomAt(middle, 1/zoomStep) }},
		command{"Fit the level", keys(ebiten.KeyDigit0), false, s.fit}
}

func (s *levelScreen) viewCommands() []command {
	in, out, fit := s.zoomCommands()
	return []command{
		in, out, fit,
		{"Go to the start", keys(ebiten.KeyHome), false, s.frameStart},
		{"Go to the end", keys(ebiten.KeyEnd), false, func() { s.goTo(num.V(s.workspace.Extent().Max.X, s.camera.Centre.Y)) }},
		{either(s.workspace.Snap, "Stop snapping", "Snap to the grid"), letter(ui.Plain, 'g'), false, func() { s.workspace.Snap = !s.workspace.Snap }},
		{either(s.hideAids, "Show", "Hide") + " the route and windows", letter(ui.Plain, 'w'), false, func() { s.hideAids = !s.hideAids }},
		{either(s.hideHeat, "Show", "Hide") + " the bots' deaths", letter(ui.Plain, 'h'), false, func() { s.hideHeat = !s.hideHeat }},
		{either(s.hideDrift, "Show", "Hide") + " the drift", letter(ui.Plain, 'd'), s.sort != things.Dish, func() { s.hideDrift = !s.hideDrift }},
		{either(s.people.hidden, "Show", "Hide") + " recorded runs", letter(ui.Plain, 'r'), false, func() { s.people.hidden = !s.people.hidden }},
		{either(s.tuning, "Hide", "Show") + " the tuning panel", keys(ebiten.KeyF1), false, func() { s.tuning = !s.tuning }},
	}
}

func either[T any](is bool, yes, no T) T {
	if is {
		return yes
	}
	return no
}

func (s *levelScreen) askForSeed(u *ui.UI) {
	question := "What the game generates from this seed replaces everything in the level. Undo brings it back."
	byLevel := s.workspace.Game().Progress == games.ByLevel
	if byLevel {
		question += " For a later level, with its terrain, add the number: 1 level 8."
	}
	u.Prompt("Fill from a seed", question, "1", func(text string) error {
		start := 0
		if before, after, found := strings.Cut(text, " level "); found && byLevel {
			number, err := strconv.Atoi(strings.TrimSpace(after))
			if err != nil {
				return fmt.Errorf("the level must be a whole number, not %q", after)
			}
			text, start = before, number
		}
		seed, err := games.ParseSeed(text)
		if err != nil {
			return err
		}
		return s.workspace.FillAt(seed, float64(start))
	})
}

var arrows = map[ebiten.Key]num.Vec{ebiten.KeyLeft: {X: -1}, ebiten.KeyRight: {X: 1}, ebiten.KeyUp: {Y: -1}, ebiten.KeyDown: {Y: 1}}

func (s *levelScreen) keys(u *ui.UI) {
	if u.Back() {
		s.escape()
	}
	if s.workspace.Dragging() {
		return
	}
	s.arrowKeys(u)
	runKeys(u, slices.Concat(s.saveCommands(u), s.editCommands(u), s.levelCommands(u), s.viewCommands(), s.toolCommands(), []command{otherRedo(s.history)}))
}

// escape backs out of one thing: a drag, the sheet, the tool, the selection, or the trail.
func (s *levelScreen) escape() {
	switch ws := s.workspace; {
	case ws.Dragging():
		ws.Cancel()
	case s.sheet != nil:
		s.sheet = nil
	case ws.Tool != nil:
		ws.Tool = nil
	case len(ws.Selection()) > 0:
		ws.Select()
	default:
		s.trail = replay.Path{}
	}
}

// arrowKeys nudge the selection, as one step while a key is held. With nothing selected they pan.
func (s *levelScreen) arrowKeys(u *ui.UI) {
	const panSpeed = 900 // units of the window a second
	nudging := false
	for key, way := range arrows {
		switch {
		case !u.Held(key):
		case len(s.workspace.Selection()) == 0:
			s.camera.Pan(way.Scale(-panSpeed * min(u.Elapsed(), 0.1)))
		default:
			nudging = true
			if u.Mods() == ui.Shift {
				way = way.Scale(s.workspace.Grid)
			}
			s.history.BeginDrag()
			if u.Repeated(key) {
				s.workspace.Nudge(way)
			}
		}
	}
	if s.nudging && !nudging {
		s.history.EndDrag()
	}
	s.nudging = nudging
}
