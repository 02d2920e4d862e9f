//go:build !js

package handout

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/atotto/clipboard"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/ui"
)

// File asks where to write a file, and asks again before it replaces one.
func File(u *ui.UI, name string, data []byte) {
	suffix := filepath.Ext(name)
	u.Prompt("Export", "Type a path that ends in "+suffix+".", disk.Absolute(name), func(path string) error {
		path = strings.TrimSpace(path)
		if !strings.EqualFold(filepath.Ext(path), suffix) {
			return errors.New("the path must end in " + suffix)
		}
		if disk.Exists(path) {
			replace := func() { ui.AnnounceSave(u, path, disk.WriteFile(path, data)) }
			u.Ask("Replace the file?", path+" already exists.", ui.Item{Label: "Replace", Do: replace}, ui.Item{Label: "Cancel"})
			return nil
		}
		err := disk.WriteFile(path, data)
		if err == nil {
			ui.AnnounceSave(u, path, nil)
		}
		return err
	})
}

// Link asks for the address of a site that has the game, and copies it with a fragment.
func Link(u *ui.UI, files *store.Store, fragment string) {
	const question = "A link opens Tunecade on the web. Type the address of the site where your friends can play it."
	u.Prompt("Copy link", question, cmp.Or(files.Site(), "https://"), func(typed string) error {
		site, _, _ := strings.Cut(strings.TrimSpace(typed), "#")
		address, err := url.Parse(site)
		if err != nil || address.Host == "" || address.Scheme != "https" && address.Scheme != "http" {
			return errors.New("an address looks like https://example.org/tunecade/")
		}
		if err := clipboard.WriteAll(address.String() + "#" + fragment); err != nil {
			return fmt.Errorf("nothing was copied: %w", err)
		}
		u.Notify("Link copied")
		u.WarnOf(files.ChooseSite(site))
		return nil
	})
}

// Text copies some text.
func Text(u *ui.UI, text string) {
	if err := clipboard.WriteAll(text); err != nil {
		u.Warn("nothing was copied: " + err.Error())
	} else {
		u.Notify("Copied")
	}
}
