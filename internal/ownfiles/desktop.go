//go:build !js

package ownfiles

import (
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/ui"
)

const advice = "A deleted file waits here until you erase it. A backup has your records too."

func (d *Dialog) chooseBackup(u *ui.UI) {
	u.Prompt("Import a backup", "Type its path. You can also drop it on the window.", "", func(typed string) error {
		path := strings.Trim(typed, ` "'`) // a file manager copies a path in quotes
		b, err := store.OpenBackup(disk.Absolute(path))
		if err == nil {
			Importer{d.Services, d.Changed}.offer(u, b, nil)
		}
		return err
	})
}
