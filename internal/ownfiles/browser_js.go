package ownfiles

import (
	"tunecade/internal/page"
	"tunecade/internal/ui"
)

const advice = "A browser may clear these, with your records, replays and settings. A backup keeps them all."

// chooseBackup leaves the file to the program, which hears of it as of a dropped one.
func (*Dialog) chooseBackup(*ui.UI) { page.Page{}.ChooseFile() }
