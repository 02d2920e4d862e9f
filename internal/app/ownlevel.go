package app

import (
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/session"
	"tunecade/internal/ui"
)

// openLevel sends edits of the values that a level sets to its file, if it has one that can be written.
func openLevel(files *store.Store, values *session.Values, l shelved) error {
	if l.Builtin() || l.sealed || l.level.Tuning.Empty() {
		return nil
	}
	found, err := files.Find(store.Levels, l.Path)
	if err != nil {
		return err
	}
	file, err := workfile.NewLevel(files, values.History(), found)
	if err == nil {
		values.Edit(file)
	}
	return err
}

// pollLevel takes in any outside change to the open level's values.
func (a *App) pollLevel() {
	if values := a.valuesInPlay(); values.Level() != nil {
		values.Level().Poll()
		values.On(nil)
	}
}

// closeLevel calls then once the open level's unsaved edits, if any, have been saved or given up.
func (a *App) closeLevel(u *ui.UI, then func()) {
	values := a.valuesInPlay()
	file := values.Level()
	if file == nil {
		then()
		return
	}
	a.confirmFile(u, &file.File, func() {
		a.services.Report(file.Discard())
		values.Edit(nil)
		then()
	})
}
