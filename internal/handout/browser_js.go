package handout

import (
	"tunecade/internal/files/store"
	"tunecade/internal/page"
	"tunecade/internal/ui"
)

// File downloads a file.
func File(_ *ui.UI, name string, data []byte) { page.Page{}.Download(name, data) }

// Link copies the address of this site's game, with a fragment.
func Link(_ *ui.UI, _ *store.Store, fragment string) { page.Page{}.CopyLink(fragment) }

// Text copies some text.
func Text(_ *ui.UI, text string) { page.Page{}.Copy(text) }
