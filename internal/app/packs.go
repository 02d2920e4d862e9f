package app

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tunecade/internal/files/store"
	"tunecade/internal/pack"
	"tunecade/internal/ui"
)

// openPack takes what a reader of packs returned for a path, which is empty in a browser.
// A bad pack's problems stay up until they have been read.
func (a *App) openPack(u *ui.UI, path string, p *pack.Pack, err error) {
	if err != nil {
		why := fmt.Sprintf("%.3000s", err)
		if outer := filepath.ToSlash(filepath.Dir(path)); len(outer) > 1 { // it would begin every line
			why = strings.ReplaceAll(why, outer+"/", "")
		}
		u.Ask("This pack cannot be added", why, ui.Item{Label: "OK"})
		return
	}
	a.addPack(u, store.EntryAt(p.Origin).Name, p, func() {})
}

// addPack puts a pack among the user's own and shows its map, and calls then. One with no title gets a name like the given one.
// If another of theirs has its title, they say whether this is a new version of that.
func (a *App) addPack(u *ui.UI, like string, p *pack.Pack, then func()) {
	_ = a.library.refresh() // the map gives the notices
	title := cmp.Or(p.Name, like)
	add := func() { a.shelvePack(u, like, p, then) }
	if a.services.Store.HasPack(p) {
		add()
		return
	}
	for _, old := range slices.Backward(a.library.campaigns) {
		if old.title != title || !old.onShelf() {
			continue
		}
		replace := func() {
			a.leave(u, func() {
				a.services.Report(a.services.Store.Delete(old.Entry))
				add()
			})
		}
		question := fmt.Sprintf("You have another pack called “%.60s”. Levels that are the same in both keep their times and medals. "+
			"A pack that you replace can be restored from Your files.", title)
		u.Ask("A new version?", question, ui.Item{Label: "Replace", Do: replace}, ui.Item{Label: "Keep both", Do: add})
		return
	}
	add()
}

// shelvePack shows a pack even if it cannot be stored. It then lasts as long as the program does.
func (a *App) shelvePack(u *ui.UI, like string, p *pack.Pack, then func()) {
	had := a.services.Store.HasPack(p)
	kept, err := a.services.Store.AddPack(like, p)
	switch {
	case err != nil:
		kept = store.Pack{Pack: p, Entry: store.Entry{Name: like, Path: "unsaved " + cmp.Or(p.Name, like) + pack.Suffix}}
		a.library.include(kept)
		u.Warn(fmt.Sprintf("The pack can be played now, but not kept: %v", err))
	case !had:
		u.Notify(fmt.Sprintf("Added %.60s", cmp.Or(p.Name, like)))
	}
	a.leave(u, func() {
		a.toMap(u, &campaign{Pack: kept}, -1) // the map finds it by its entry
		then()
	})
}

func (a *App) removePack(u *ui.UI, c *campaign) {
	err := a.services.Store.Delete(c.Entry)
	u.WarnOf(err)
	if err == nil {
		u.Notify("Removed. Your files can restore it, with its medals")
	}
	a.toMap(u, c, -1)
}
