package app

import (
	"cmp"
	"strings"

	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// address is the game that the link in the address bar led to. The zero value is no link.
type address struct {
	game   *gameScreen
	preset store.Entry
	values *tuning.Tuning
}

func (a *App) address() address { return address{a.game, a.values.Entry(), a.values.Tuning()} }

// fragmentOf is what follows the # of a pasted link, or all of one that has none.
func fragmentOf(pasted string) string {
	return strings.TrimSpace(pasted[strings.Index(pasted, "#")+1:])
}

// setLink puts a fragment in the address bar, where there is one.
func (a *App) setLink(fragment string) {
	if a.page != nil {
		a.page.SetLink(fragment)
	}
}

// dropStaleLink takes the link out of the address bar once the player has moved on from it,
// so that a reload does not bring its values back.
func (a *App) dropStaleLink() {
	if a.shared != (address{}) && a.shared != a.address() {
		a.shared = address{}
		a.setLink("")
	}
}

// follow sets up a link's game, paused behind an invitation, or offers its pack.
func (a *App) follow(u *ui.UI, fragment string) {
	if link.HasPack(fragment) {
		a.offerPack(u, fragment)
		return
	}
	l, err := link.Read(fragment)
	if err != nil {
		a.refuseLink(u, err)
		return
	}
	a.confirm(u, a.values, func() {
		a.leave(u, func() { a.services.Report(a.playLink(l, fragment)) })
	})
}

func (a *App) refuseLink(u *ui.UI, err error) {
	a.setLink("")
	trouble, _, _ := strings.Cut(err.Error(), "\n") // the first is enough for someone who cannot mend it
	if !strings.HasSuffix(trouble, "?") {
		trouble += "."
	}
	u.Ask("This link cannot be opened", "The trouble: "+trouble, ui.Item{Label: "OK"})
}

func (a *App) playLink(l link.Link, fragment string) error {
	if err := a.values.SwitchTo(l.Preset); err != nil {
		return err
	}
	a.notePreset()
	a.values.On(l.Spec.Level)
	if err := a.values.Override("link", l.Spec.Tuning); err != nil {
		return err
	}
	a.choice = choiceOf(l.Spec)
	a.choice.opponent = l.Opponent
	a.choice.level.Name = cmp.Or(l.Level, a.choice.level.Name)
	a.play()
	a.game.invite()
	a.linked = true
	a.shared = a.address()
	a.setLink(fragment)
	return nil
}

// forgetLink takes away what a link set, so that games begun from the menu count for records again.
// Values that the player has gone on to edit are their work, and stay.
func (a *App) forgetLink() {
	a.setLink("")
	if !a.linked {
		return
	}
	a.linked, a.choice.seeding = false, newSeed
	if !a.values.Dirty() {
		a.values.ResetAll()
	}
}
