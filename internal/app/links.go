package app

import (
	"fmt"
	"strings"

	"tunecade/internal/link"
	"tunecade/internal/store"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// copyLink shares the start of the run on the stage, under the values now in force.
func (a *App) copyLink(u *ui.UI) {
	g := a.game
	l := link.Link{Spec: g.stage.Run().Spec()}
	l.Spec.Tuning = g.tuned
	if entry := g.preset.Entry(); entry.Builtin() {
		l.Preset = entry.Name
	}
	if a.choice.level.Builtin() {
		l.Level = a.choice.level.Name
	}
	if l.Spec.Game.Players > 1 {
		l.Opponent = g.stage.Bots[1]
	}
	fragment, err := l.Fragment()
	if err != nil {
		u.Warn(fmt.Sprintf("This game is too large to share: %v. Download the replay instead.", err))
		return
	}
	a.page.CopyLink(fragment)
}

// address is the game that the link in the address bar led to. The zero value is no link.
type address struct {
	game   *session
	preset store.Entry
	values *tuning.Tuning
}

func (a *App) address() address { return address{a.game, a.preset.Entry(), a.preset.Tuning()} }

// dropStaleLink takes the link out of the address bar once the player has moved on from it,
// so that a reload does not bring its values back.
func (a *App) dropStaleLink() {
	if a.shared != (address{}) && a.shared != a.address() {
		a.shared = address{}
		a.page.SetLink("")
	}
}

// follow sets up a link's game, paused behind an invitation.
func (a *App) follow(u *ui.UI, fragment string) {
	l, err := link.Read(fragment)
	if err != nil {
		a.page.SetLink("")
		u.Ask("This link cannot be opened", fmt.Sprintf("The trouble: %v.", err), ui.Item{Label: "OK"})
		return
	}
	a.tuner.confirm(a, u, a.preset, func() {
		a.leave(u, func() { a.rig.Report(a.playLink(l, fragment)) })
	})
}

func (a *App) playLink(l link.Link, fragment string) error {
	if err := a.preset.SwitchTo(l.Preset); err != nil {
		return err
	}
	a.preset.Override("link", l.Spec.Tuning)
	a.choice = choice{game: l.Spec.Game, seeding: fixedSeed, seed: l.Spec.Seed, start: l.Spec.Start, opponent: l.Opponent}
	if l.Spec.Level != nil {
		a.choice.level = newShelved(store.Entry{Name: l.Level}, l.Spec.Level)
		if l.Level == "" { // each has a record of its own
			a.choice.level.Name = fmt.Sprintf("linked %08x", a.choice.level.checksum)
		}
	}
	a.play()
	a.linked, a.tuner.open, a.game.invited, a.game.stage.Paused = true, false, true, true
	a.shared = a.address()
	a.page.SetLink(fragment)
	return nil
}

// forgetLink takes away what a link set, so that games begun from the menu count for records again.
// Values that the player has gone on to edit are their work, and stay.
func (a *App) forgetLink() {
	if a.page != nil {
		a.page.SetLink("")
	}
	if !a.linked {
		return
	}
	a.linked, a.choice.seeding = false, newSeed
	if !a.preset.Dirty() {
		a.preset.ResetAll()
	}
}

// invitation says what a link holds. Its game waits, since the page may have loaded out of sight.
func (a *App) invitation(u *ui.UI, area ui.Rect) {
	const mostChanges, lineHeight = 5, 22.0
	s := a.game.stage
	changes := a.preset.Tuning().Changes(a.preset.Saved())
	if len(changes) > mostChanges {
		changes = append(changes[:mostChanges-1], fmt.Sprintf("and %d more", len(changes)-mostChanges+1))
	}
	u.Fill(area, 0, ui.Veil.Alpha(0.6))
	body := card(u, area, 400, 112+float64(len(changes))*lineHeight+2*menuRow)
	u.Text(body.CutTop(22), "A game has been shared with you", ui.Style{Size: 14, Colour: ui.Muted, Align: ui.Centre})
	u.Text(body.CutTop(48), s.Game().Title, titleStyle)
	facts := fmt.Sprintf("%s   ·   %s   ·   Seed %d", ui.Capital(a.preset.Entry().Name), a.choice.level.title(), s.Spec.Seed)
	u.Text(body.CutTop(28), facts, ui.Style{Size: 15, Align: ui.Centre})
	for _, change := range changes {
		u.Text(body.CutTop(lineHeight), strings.Replace(change, "=", " = ", 1), ui.Style{Size: 15, Colour: ui.Accent, Align: ui.Centre})
	}
	body.CutTop(14)
	u.Navigable(func() {
		if u.Button(cutRow(&body), ui.Button{Label: "Play", Icon: ui.IconPlay, Primary: true}) {
			s.Paused = false
			a.rig.Devices.Swallow()
		}
		row := cutRow(&body)
		if u.Button(row.Column(0, 2, ui.Gap), ui.Button{Label: "Tune"}) {
			a.tuner.open = true
		}
		if u.Button(row.Column(1, 2, ui.Gap), ui.Button{Label: "Menu"}) {
			a.toMenu(u)
		}
	})
}
