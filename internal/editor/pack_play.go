package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/components"
	"tunecade/internal/files/workfile"
	"tunecade/internal/games"
	"tunecade/internal/input"
	"tunecade/internal/pack"
	"tunecade/internal/session"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
	"tunecade/livetune"
)

// playThrough plays a pack's levels in order, as they were when it began. A win goes on, and anything else tries again.
type playThrough struct {
	*packScreen
	levels   []*pack.Member // those that can be played
	leftOut  []string       // the files of the others
	current  int
	last     string // how the last try ended
	values   *session.Values
	viewport *viewport.Viewport
}

// playFrom plays the pack from the level that has n others above it, or from the next that can be played.
func (s *packScreen) playFrom(u *ui.UI, n int) {
	p := &playThrough{packScreen: s}
	for i, m := range s.outline.Members {
		if m.Level == nil {
			p.leftOut = append(p.leftOut, m.File)
			continue
		}
		p.levels = append(p.levels, m)
		if i < n {
			p.current++
		}
	}
	preset, err := workfile.NewPreset(s.services.Store, &livetune.History{}, s.file.PlayedWith())
	switch {
	case s.file.Tuning() == nil:
		err = cmp.Or(s.faultIn(s.outline.PresetFile), err)
	case p.current == len(p.levels):
		err = errors.New("there is no level to play from here on")
	}
	warn(u, err)
	if err == nil {
		p.values = &session.Values{Preset: preset}
		s.change(p, nil, s.preset)
		p.begin(u, p.current)
	}
}

func (p *playThrough) leave() { p.services.Renderer.Reset() }

func (p *playThrough) begin(u *ui.UI, n int) {
	if n == len(p.levels) {
		u.Notify(strings.TrimSpace(p.last + "\nThat was the last level"))
		p.comeBack(u)
		return
	}
	m := p.levels[n]
	game, _ := games.Find(m.Level.Game) // a level is read only if its game exists
	run := session.New(p.values, games.Spec{Game: game, Seed: 1, Level: m.Level}, games.Seats{"", session.Opponent})
	run.TakeOver() // for its moment to get a hand to the keys
	p.current, p.viewport = n, viewport.New(p.services, run)
	at, _ := p.outline.PlaceOf(m.File)
	p.chooseAt(at)
}

// statusBar says how the last try ended, where that covers nothing of the next, and which levels are passed over.
func (p *playThrough) statusBar(u *ui.UI, r ui.Rect) {
	u.Panel(r)
	u.Fill(r.CutTop(1), 0, ui.Border)
	r = r.Pad(ui.Margin, 3)
	if len(p.leftOut) > 0 {
		u.Text(r.CutRight(r.W/2), "Left out, as missing or bad: "+strings.Join(p.leftOut, ", "), ui.Style{Colour: ui.Bad, Align: ui.Right})
	}
	u.Text(r, p.last, ui.Style{})
}

func (p *playThrough) frame(u *ui.UI, r ui.Rect) {
	run, m, bar := p.viewport.Session, p.levels[p.current], toolbar(u, &r)
	button := func(b ui.Button) bool {
		defer bar.CutRight(6)
		return u.Button(bar.CutRight(u.ButtonWidth(b)+4), b)
	}
	stop := button(ui.Button{Label: "Back to the pack", Hint: "Esc", Primary: true})
	edit := button(ui.Button{Label: "Edit this level"})
	skip := button(ui.Button{Label: "Skip", Hint: "PgDn"})
	again := button(ui.Button{Label: "Restart", Hint: p.services.Devices.Hint(input.Restart)})
	number := slices.Index(p.outline.Members, m) + 1
	u.Text(bar.Pad(4, 0), fmt.Sprintf("%d of %d: %s", number, len(p.outline.Members), titleOfMember(m)), ui.Style{Weight: ui.Bold})
	p.statusBar(u, r.CutBottom(ui.Row+4))
	p.viewport.Frame(u, r)
	offerToGoOn(u, r, run)
	u.PlaceNotices(r.Inset(ui.Gap))

	over := run.OverFor() > lingerTime
	if over {
		p.last = titleOfMember(m) + ": " + outcomeOf(run)
	}
	switch {
	case stop || u.Back():
		p.comeBack(u)
	case edit && p.comeBack(u) && p.member() != nil:
		warn(u, p.visit(p.member()))
	case skip || u.Pressed(ebiten.KeyPageDown) || over && run.World().Run.Outcome == components.Won:
		p.begin(u, p.current+1)
	case u.Pressed(ebiten.KeyPageUp):
		p.begin(u, max(0, p.current-1))
	case again || over || p.services.Devices.Pressed(u, input.Restart):
		p.begin(u, p.current)
	}
}
