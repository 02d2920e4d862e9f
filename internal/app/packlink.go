package app

import (
	"cmp"
	"fmt"
	"slices"

	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/games"
	"tunecade/internal/pack"
	"tunecade/internal/ui"
)

// offerPack says what a link's pack is, and adds it if the player accepts.
func (a *App) offerPack(u *ui.UI, fragment string) {
	p, err := link.ReadPack(fragment)
	if err != nil {
		a.refuseLink(u, err)
		return
	}
	kicker, facts := levelKicker, factsOf(p)
	if len(p.Levels()) > 1 {
		kicker = "A pack of levels has been shared with you"
	}
	accept := "Add and play"
	if a.services.Store.HasPack(p) {
		accept = "Play"
	}
	u.Dialog(func() (done bool) {
		const mostLines = 3
		width := cardWidth(u.Screen(), 440)
		about := fmt.Sprintf("%.400s", p.Description)
		aboutHeight := min(mostLines*kickerStyle.LineHeight(), u.ParagraphHeight(width, about, kickerStyle))
		body := card(u, u.Screen(), width, 112+aboutHeight+2*menuRow)
		u.Text(body.CutTop(22), kicker, kickerStyle)
		u.Text(body.CutTop(48), cmp.Or(p.Name, "Untitled"), titleStyle)
		u.Text(body.CutTop(28), facts, factsStyle)
		buttons := body.CutBottom(2 * menuRow)
		body = body.CutTop(aboutHeight)
		u.Clip(body, func() { u.Paragraph(body, about, kickerStyle) })
		if u.Button(cutRow(&buttons), ui.Button{Label: accept, Icon: ui.IconPlay, Primary: true}) {
			a.addPack(u, "shared", p, a.playOnlyLevel)
			done = true
		}
		if u.Button(cutRow(&buttons), ui.Button{Label: "Not now"}) || u.Back() {
			a.setLink("")
			done = true
		}
		return done
	})
}

// factsOf counts a pack's levels, and names its game and its preset.
func factsOf(p *pack.Pack) string {
	var count, preset string
	levels := p.Levels()
	if len(levels) > 1 {
		count = fmt.Sprint(len(levels), " levels")
	}
	game, _ := games.Find(levels[0].Level.Game) // the level has been read
	title := game.Title
	if slices.ContainsFunc(levels, func(m *pack.Member) bool { return m.Level.Game != game.ID }) {
		title = "Several games"
	}
	if p.PresetFile != nil {
		preset = "Preset: " + ui.Capital(p.PresetFile.Name())
	}
	return dotted(count, title, preset)
}

// openSitePack shows the pack that the site was built with. It goes on no shelf, so it is always as the site now has it.
func (a *App) openSitePack(zipped []byte) error {
	p, err := pack.ReadZip("this site's pack", zipped)
	if err != nil {
		return err
	}
	name := cmp.Or(store.NameFor(p.Name), "pack")
	a.openMap(a.library.include(store.Pack{Pack: p, Entry: store.Entry{Name: name, Path: "this site's " + name + pack.Suffix}}), -1)
	a.playOnlyLevel()
	if a.game != nil {
		a.game.invite()
	}
	return nil
}

// playOnlyLevel goes past a map that offers no choice. A level for two players does offer one: who the second is.
func (a *App) playOnlyLevel() {
	levels := a.levelMap.current().levels
	if len(levels) == 1 && levels[0].game().Players == 1 {
		a.playShelved(levels[0])
	}
}
