package app

import (
	"cmp"
	"fmt"

	"tunecade/internal/files/store"
	"tunecade/internal/handout"
	"tunecade/internal/replay"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// exportItems offers the replays of each pack.
func (a *App) exportItems(u *ui.UI) (items []ui.Item) {
	a.services.Report(a.library.refresh())
	for _, c := range a.library.campaigns {
		if !c.loose() {
			items = append(items, ui.Item{Label: fmt.Sprintf("%.60s", c.title), Do: func() { exportReplays(u, a.services, c.Pack) }})
		}
	}
	return items
}

// exportReplays hands the player all their tries at a pack, as one file to send to its maker.
func exportReplays(u *ui.UI, services *viewport.Services, p store.Pack) {
	tries, err := services.Store.ExportTries(p.Pack)
	if err == nil && len(tries) == 0 {
		u.Notify(fmt.Sprintf("There are no replays of %.60s yet", cmp.Or(p.Name, p.Entry.Name)))
		return
	}
	var data []byte
	if err == nil {
		data, err = replay.EncodeSet(tries)
	}
	if err != nil {
		services.Report(err)
		return
	}
	if dropped := replay.Dropped(tries); dropped > 0 {
		u.Warn(fmt.Sprintf("Older tries were dropped to make room, and are not in this file: at least %d", dropped))
	}
	handout.File(u, cmp.Or(store.NameFor(p.Name), store.NameFor(p.Entry.Name), "pack")+replay.SetSuffix, data)
}

// showSet lists the replays that someone has exported, for watching.
func (a *App) showSet(u *ui.UI, name string, data []byte) error {
	files, err := replay.DecodeSet(data)
	if err != nil {
		return err
	}
	var list []listed
	for i, file := range files {
		read := func() (*replay.Recording, error) { return replay.Decode(file.Data) }
		list = append(list, listed{read: read, kind: fmt.Sprint(i + 1), colour: ui.Faint, level: file.Level()})
	}
	page(u, name, 720, 460, func(body, _ ui.Rect) bool {
		rec := listReplays(u, body, list, a.services, a.library)
		if rec != nil {
			a.leave(u, func() { a.services.Report(a.watch(rec)) })
		}
		return rec != nil
	})
	return nil
}
