package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/editor/model"
	"tunecade/internal/files/link"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/handout"
	"tunecade/internal/pack"
	"tunecade/internal/playtest/check"
	"tunecade/internal/tuner"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// sharing is the dialog that hands out a pack, or a level as a pack of one. That is as it is on screen, saved or not.
type sharing struct {
	*Editor
	title, name string // the second is for a file
	shared      *pack.Pack
	preset      *tuning.Tuning
	survey      *model.Survey
	saved       *workfile.File // where the pack is kept; nil for a level
	alone       []byte         // a level's text, if that needs no preset with it

	fragment string
	noLink   error
}

func (s *packScreen) share(u *ui.UI) {
	s.refresh()
	name := cmp.Or(store.NameFor(s.title()), "pack")
	d := &sharing{Editor: s.Editor, title: s.title(), name: name, shared: s.outline.Pack, preset: s.file.Tuning(), survey: &s.survey, saved: &s.file.File}
	d.show(u)
}

// shareLevel shares a level with the values that it is played with, which are those of the named preset as edited.
func (e *Editor) shareLevel(u *ui.UI, name string, text []byte, preset string, values *tuning.Tuning) {
	p, err := model.PackOfLevel(name, text, preset, values)
	warn(u, err)
	if err != nil {
		return
	}
	d := &sharing{Editor: e, title: p.Name, name: cmp.Or(store.NameFor(p.Name), "level"), shared: p, preset: values, survey: &model.Survey{}}
	if p.PresetFile == nil {
		d.alone = p.Levels()[0].Data
	}
	d.show(u)
}

func (d *sharing) show(u *ui.UI) {
	d.fragment, d.noLink = link.OfPack(d.shared)
	u.Dialog(func() bool {
		done := d.frame(u)
		if done {
			d.survey.Stop()
		}
		return done
	})
}

// A way is one of the forms in which something can be shared.
type way struct {
	label, about string
	closed       bool
	do           func(*ui.UI)
}

func (d *sharing) ways() []way {
	broken := d.shared.Err() != nil
	byLink := way{"Copy link", "It opens in a browser, on a phone too, with nothing to install.", d.noLink != nil, func(u *ui.UI) { handout.Link(u, d.services.Store, d.fragment) }}
	if d.noLink != nil && !broken {
		byLink.about = "Too large: " + d.noLink.Error() + ". Send the file instead."
	}
	byFile := way{either(store.HasFolders, "Save a file…", "Download"), d.name + pack.Suffix + ", to drop on the game or the editor.", false, d.handZip}
	switch {
	case d.alone != nil:
		byFile.about = d.name + ".toml, to drop on the game or the editor."
		byFile.do = func(u *ui.UI) { handout.File(u, d.name+".toml", d.alone) }
	case d.saved == nil:
		byFile.about += " It holds the preset too."
	}
	return []way{byLink, byFile, {"Web site…", "A folder for any static host, which opens straight into it.", broken, d.offerSite}}
}

func (d *sharing) handZip(u *ui.UI) {
	data, err := d.shared.Zip()
	warn(u, err)
	if err == nil {
		handout.File(u, d.name+pack.Suffix, data)
	}
}

// standing says whether it is fit to be shared, as far as is known yet.
func (d *sharing) standing() (text string, icon ui.Icon, colour ui.Colour) {
	const mostNamed = 3
	if err := d.shared.Err(); err != nil {
		faults := strings.Split(strings.ReplaceAll(err.Error(), d.shared.Origin+"/", ""), "\n")
		return "It cannot be played until this is mended:\n" + listed(faults, mostNamed), ui.IconClose, ui.Bad
	}
	var doubts []string
	waiting, colour := 0, ui.Accent
	for _, m := range d.shared.Levels() {
		switch mark := d.survey.Of(m); {
		case !mark.Judged:
			waiting++
		case mark.Verdict == check.Unbeatable:
			doubts, colour = slices.Insert(doubts, 0, titleOfMember(m)+" cannot be beaten."), ui.Bad
		case mark.Verdict == check.Undecided:
			doubts = append(doubts, "No way to win "+titleOfMember(m)+" has been found.")
		}
	}
	checking := fmt.Sprintf("Checking whether it can be beaten: %s to go…", count(waiting, "level"))
	switch {
	case len(doubts) > 0:
		return listed(doubts, mostNamed) + either(waiting > 0, "\n"+checking, ""), ui.IconWarning, colour
	case waiting > 0:
		return checking, ui.IconSearch, ui.Accent
	}
	return either(d.saved == nil, "It passes the check.", "Every level passes the check."), ui.IconCheck, ui.Good
}

func (d *sharing) frame(u *ui.UI) (done bool) {
	const wayHeight, margin = 52, 20
	d.survey.Poll(d.shared.Levels(), nil, d.preset)
	ways, width := d.ways(), min(540, u.Screen().W-24)
	text, icon, colour := d.standing()
	textHeight := min(u.ParagraphHeight(width-2*margin-24, text, ui.Style{}), u.Screen().H/4)
	r := u.Screen().Centred(width, float64(len(ways))*wayHeight+126)
	r.Y, r.H = r.Y-20, r.H+textHeight // it grows downwards, so that no button moves when a verdict comes
	r = r.Within(u.Screen())
	u.Card(r)
	r = r.Inset(margin)
	top := r.CutTop(30)
	done = u.Button(top.CutRight(70), ui.Button{Label: "Close"}) || u.Back()
	u.Text(top, "Share "+d.title, ui.Style{Size: 19, Weight: ui.Bold})
	u.Text(r.CutTop(22), "A link or a file holds it as it is now, saved or not.", faint)
	r.CutTop(ui.Gap)
	first := slices.IndexFunc(ways, func(w way) bool { return !w.closed })
	for i, w := range ways {
		row := r.CutTop(wayHeight)
		if u.Button(row.CutLeft(132).Pad(0, 9), ui.Button{Label: w.label, Primary: i == first, Disabled: w.closed}) {
			d.confirm(u, w, text, colour == ui.Bad)
			done = true
		}
		row.CutLeft(14)
		u.Paragraph(row.Centred(row.W, u.ParagraphHeight(row.W, w.about, muted)), w.about, muted)
	}
	r.CutTop(ui.Gap)
	u.Fill(r.CutTop(1), 0, ui.Border)
	r.CutTop(14)
	u.Icon(ui.Point{X: r.X + 8, Y: r.Y + 9}, 15, icon, colour)
	r.CutLeft(24)
	u.Clip(r, func() { u.Paragraph(r, text, ui.Style{Colour: colour}) })
	return done
}

// confirm asks before sharing what is known to be unplayable.
func (d *sharing) confirm(u *ui.UI, w way, standing string, unfit bool) {
	if unfit {
		u.Ask("Share it all the same?", standing, ui.Item{Label: "Share anyway", Do: func() { w.do(u) }}, ui.Item{Label: "Cancel"})
	} else {
		w.do(u)
	}
}

// offerSite gives the command that builds the site. That reads a file: the saved pack if there can be one, or else a copy.
func (d *sharing) offerSite(u *ui.UI) {
	if d.saved == nil || !store.HasFolders {
		file := ui.Item{Label: either(store.HasFolders, "Save the file…", "Download"), Do: func() { d.handZip(u) }}
		showSiteCommand(u, "Take "+d.name+pack.Suffix+" to a copy of Tunecade's source, and run this there:", d.name+pack.Suffix, file)
		return
	}
	show := func() {
		showSiteCommand(u, "Run this in a copy of Tunecade's source:", disk.Absolute(d.saved.Path()))
	}
	unsaved := d.saved.Entry().Builtin()
	if !unsaved && !d.saved.Dirty() {
		show()
		return
	}
	u.Ask("Save the pack first?", "The site is built from the saved pack, so unsaved edits would be left out.",
		ui.Item{Label: "Save", Do: func() { tuner.Save(u, d.saved, show) }},
		ui.Item{Label: "Leave them out", Disabled: unsaved, Do: show},
		ui.Item{Label: "Cancel"})
}

func showSiteCommand(u *ui.UI, lead, path string, first ...ui.Item) {
	command := "go run ./internal/release site --pack " + model.Quoted(path)
	text := lead + "\n\n" + command + "\n\nThen put the folder dist/site on any static host."
	copyIt := ui.Item{Label: "Copy the command", Do: func() { handout.Text(u, command) }}
	for i, item := range first { // the command is still needed afterwards
		first[i].Do = func() {
			showSiteCommand(u, lead, path)
			item.Do()
		}
	}
	u.Ask("A folder for a web site", text, append(first, copyIt, ui.Item{Label: "Close"})...)
}
