package ownfiles

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/handout"
	"tunecade/internal/pack"
	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// export hands the user all that they have, as one file.
func (d *Dialog) export(u *ui.UI) {
	zipped, err := d.Services.Store.Backup()
	if zipped == nil {
		u.WarnOf(err)
		return
	}
	if err != nil {
		u.Warn("The backup lacks what cannot be read: " + err.Error())
	}
	handout.File(u, "tunecade-backup-"+time.Now().Format(time.DateOnly)+pack.Suffix, zipped)
}

// An Importer takes backups into the store.
type Importer struct {
	Services *viewport.Services
	Changed  func() // called after an import
}

// OfferZip asks whether to import a backup, or says why it cannot, over any open dialog.
// For a file that is no backup at all it reports false, and does nothing.
func (in Importer) OfferZip(u *ui.UI, data []byte) (isBackup bool) {
	b, err := store.UnzipBackup(data)
	return in.offer(u, b, err)
}

// OfferDropped is [Importer.OfferZip] for a dropped folder, or a path.
func (in Importer) OfferDropped(u *ui.UI, dropped ui.Dropped) (isBackup bool) {
	var b *store.Backup
	err := store.ErrNoBackup
	if dropped.Folder != nil {
		b, err = store.ReadBackup(dropped.Folder)
	} else if pack.IsAt(dropped.Path) {
		b, err = store.OpenBackup(dropped.Path)
	}
	return in.offer(u, b, err)
}

func (in Importer) offer(u *ui.UI, b *store.Backup, err error) (isBackup bool) {
	switch {
	case errors.Is(err, store.ErrNoBackup):
		return false
	case err != nil:
		u.Ask("This backup cannot be imported", fmt.Sprintf("%.400s. Nothing has been changed.", ui.Capital(err.Error())), ui.Item{Label: "OK"})
	default:
		question := fmt.Sprintf("It holds %v. Nothing of yours is replaced, and the better of two records stands.", b.Holds())
		u.Ask("Import this backup?", question, ui.Item{Label: "Import", Do: func() { in.run(u, b) }}, ui.Item{Label: "Cancel"})
	}
	return true
}

// run imports off the frame loop, since a slow disk takes seconds over thousands of replays.
func (in Importer) run(u *ui.UI, b *store.Backup) {
	finished := make(chan store.Imported, 1)
	go func() { finished <- in.Services.Store.Import(b) }()
	u.Dialog(func() (done bool) {
		select {
		case result := <-finished:
			if result.Added[store.SettingsNoun] > 0 { // they are stored, and are now put in force
				in.Services.ChangeSettings(b.FillSettings)
			}
			in.Changed()
			title, text := describe(result)
			u.Ask(title, text, ui.Item{Label: "OK"})
			return true
		default:
			card := u.Screen().Centred(220, 72)
			u.Card(card)
			u.Text(card, "Importing…", ui.Style{Size: ui.Large, Align: ui.Centre})
			return false
		}
	})
}

func describe(result store.Imported) (title, text string) {
	const mostRenamed = 3
	if len(result.Added) == 0 && result.Why == nil {
		return "Nothing new", "All that is in this backup is here already."
	}
	title, text = "Imported", fmt.Sprintf("Added %v.", result.Added)
	if why := result.Why; why != nil {
		if errors.Is(why, disk.ErrBrowser) { // nobody there knows a file by its name
			why = disk.ErrBrowser
		}
		title = "Not all was imported"
		text = fmt.Sprintf("Left out %v: %v. Keep the backup, since a later import can add the rest. %s", result.LeftOut, why, text)
	}
	if renamed := result.Renamed; len(renamed) > 0 {
		if more := len(renamed) - mostRenamed; more > 0 {
			renamed = append(renamed[:mostRenamed], fmt.Sprintf("and %d more have new names", more))
		}
		text += " To keep files apart, the backup's " + strings.Join(renamed, ", ") + "."
	}
	if result.Chosen != "" {
		text += " From the next start, the game uses the preset " + result.Chosen + "."
	}
	if result.Added[store.DraftNoun] > 0 {
		text += " Drafts are offered at the next start."
	}
	return title, text
}
