package app

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"tunecade/assets"
	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/pack"
	"tunecade/internal/tomlfile"
)

// A campaign is levels in the order in which to play them: a pack's, or the user's loose ones.
type campaign struct {
	store.Pack // zero for the loose levels
	title      string
	about      string
	levels     []shelved
	chapters   []chapter
	checksum   uint32 // of its zip on the shelf
}

type chapter struct {
	title  string // may be empty
	levels int
}

func newCampaign(p store.Pack) *campaign {
	c := &campaign{Pack: p, title: cmp.Or(p.Name, p.Entry.Name), about: p.Description}
	for i, part := range p.Chapters {
		before := len(c.levels)
		for _, member := range part.Levels {
			if member.Problem == nil {
				c.levels = append(c.levels, memberLevel(p, member))
			}
		}
		title := part.Name
		if title == "" && len(p.Chapters) > 1 {
			title = fmt.Sprint("Chapter ", i+1)
		}
		c.chapters = append(c.chapters, chapter{title, len(c.levels) - before})
	}
	return c
}

// loose reports whether the levels are in no pack.
func (c *campaign) loose() bool { return c.Pack.Pack == nil }

// onShelf reports whether it is one of the user's own packs.
func (c *campaign) onShelf() bool { return c.checksum != 0 }

// library is every campaign that the map offers.
type library struct {
	files     *store.Store
	campaigns []*campaign   // as last read
	guests    []*campaign   // on no shelf: named by a flag, in the making, or refused by a full store
	strays    []store.Entry // loose levels that have been played from where they lie
	named     *campaign     // by a flag, if any
	visited   store.Entry   // the bookmark of the one last shown or played in this window
	overruled bool          // its preset gives way to one that a flag names too
}

// newLibrary reads no pack, since the first picture needs none. named may be zero.
func newLibrary(files *store.Store, named store.Pack, overruled bool) *library {
	l := &library{files: files, overruled: overruled}
	if named.Pack != nil {
		l.named = l.include(named)
	}
	return l
}

// builtin returns the campaign of a built-in pack, which is read when it is first wanted.
func (l *library) builtin(entry store.Entry) *campaign {
	if c := l.find(entry); c != nil {
		return c
	}
	p, err := l.files.Pack(entry.Name)
	if err != nil {
		panic(err) // it is compiled in
	}
	return l.include(p)
}

// include returns the campaign of a pack, and keeps it on offer wherever the pack is.
func (l *library) include(p store.Pack) *campaign {
	if c := l.find(p.Entry); c != nil && p.Entry.Builtin() {
		return c
	}
	c := newCampaign(p)
	same := func(other *campaign) bool { return other.Entry == p.Entry }
	l.campaigns = append(slices.DeleteFunc(l.campaigns, same), c)
	if !slices.Contains(l.files.List(store.Packs), p.Entry) {
		l.guests = append(slices.DeleteFunc(l.guests, same), c)
	}
	return c
}

func (l *library) find(entry store.Entry) *campaign {
	if i := slices.IndexFunc(l.campaigns, func(c *campaign) bool { return c.Entry == entry }); i >= 0 {
		return l.campaigns[i]
	}
	return nil
}

// refresh takes in what has changed on the shelves. What cannot be read is left out, and the error says why.
func (l *library) refresh() error {
	var all []*campaign
	var problems []error
	for _, entry := range l.files.List(store.Packs) {
		c, err := l.shelvedPack(entry)
		problems = append(problems, err)
		if c != nil {
			all = append(all, c)
		}
	}
	l.inviteEdited()
	for i, guest := range l.guests {
		if isZipped(guest.Entry) {
			continue
		}
		if p, err := l.files.Pack(guest.Entry.Ref()); err == nil { // a folder may be in the making
			l.guests[i] = newCampaign(p)
		}
	}
	loose, err := l.looseLevels()
	l.campaigns = slices.DeleteFunc(slices.Concat(all, l.guests, []*campaign{loose}), func(c *campaign) bool { return len(c.levels) == 0 })
	return errors.Join(append(problems, err)...)
}

// inviteEdited includes the packs that the editor has lately had open where they lie, unless a copy is on the shelf.
func (l *library) inviteEdited() {
	settings, _ := l.files.Settings() // the menu gives the notice
	for _, path := range settings.Recent {
		at := func(e store.Entry) bool { return disk.Absolute(e.Path) == path }
		invited := slices.ContainsFunc(l.guests, func(c *campaign) bool { return at(c.Entry) })
		if invited || !pack.IsAt(path) || slices.ContainsFunc(l.files.List(store.Packs), at) {
			continue
		}
		if p, err := l.files.Pack(path); err == nil && !l.files.HasPack(p.Pack) {
			l.include(p)
		}
	}
}

// shelvedPack parses a pack only if it is new or has changed, since 500 levels take a tenth of a second.
func (l *library) shelvedPack(entry store.Entry) (*campaign, error) {
	if entry.Builtin() {
		return l.builtin(entry), nil
	}
	known := l.find(entry)
	data, err := disk.ReadFile(entry.Path, pack.MaxZipBytes)
	if err != nil {
		return nil, err
	}
	checksum := crc32.ChecksumIEEE(data)
	if known != nil && known.checksum == checksum {
		return known, nil
	}
	p, err := pack.ReadZip(entry.Path, data)
	if err != nil {
		return nil, err
	}
	c := newCampaign(store.Pack{Pack: p, Entry: entry})
	c.checksum = checksum
	return c, nil
}

func (l *library) looseLevels() (*campaign, error) {
	c := &campaign{title: "Your levels", about: "The levels that you have saved, outside any pack"}
	var problems []error
	entries := slices.DeleteFunc(l.files.List(store.Levels), store.Entry.Builtin)
	for _, stray := range l.strays {
		if disk.Exists(stray.Path) && !slices.Contains(entries, stray) {
			entries = append(entries, stray)
		}
	}
	for _, entry := range entries {
		var read shelved
		data, err := disk.ReadFile(entry.Path, tomlfile.MaxBytes)
		if err == nil {
			read, err = readLevel(store.File{Entry: entry, Data: data})
		}
		if err == nil {
			c.levels = append(c.levels, read.at(l.files, entry))
		}
		problems = append(problems, err)
	}
	c.chapters = []chapter{{levels: len(c.levels)}}
	return c, errors.Join(problems...)
}

// bookmark is what a campaign is remembered by.
func (c *campaign) bookmark() store.Entry {
	if c.loose() {
		return store.Entry{Name: "loose levels"}
	}
	return c.Entry
}

// visit makes a campaign the one to come back to, after a restart too.
func (l *library) visit(c *campaign) {
	l.visited = c.bookmark()
	_ = l.files.VisitPack(l.visited) // a place is not worth a notice
}

// lastVisited is the campaign to come back to, or nil.
func (l *library) lastVisited() *campaign {
	for _, c := range l.campaigns {
		if c.bookmark() == l.visited {
			return c
		}
	}
	for _, c := range l.campaigns {
		if l.files.VisitedLast(c.bookmark()) {
			return c
		}
	}
	return nil
}

// placeOf finds a level's campaign and its place in it, or else nil and -1.
func (l *library) placeOf(wanted shelved) (in *campaign, at int) {
	if wanted.level != nil && wanted.Builtin() {
		for _, name := range assets.PackNames() {
			l.builtin(store.Entry{Name: name})
		}
	}
	for _, c := range l.campaigns {
		at = slices.IndexFunc(c.levels, func(s shelved) bool { return s.Entry == wanted.Entry })
		if at >= 0 {
			return c, at
		}
	}
	return nil, -1
}

// recognise returns the level that has a replay's contents, or else the replay's own. The chosen one comes first.
func (l *library) recognise(replayed, chosen shelved) shelved {
	switch {
	case replayed.level == nil:
		return replayed
	case replayed.checksum == chosen.checksum:
		return chosen
	}
	_ = l.refresh() // the map gives the notices
	return l.known(replayed)
}

// known returns the level on offer that has the same contents, or else the given one.
func (l *library) known(replayed shelved) shelved {
	for _, c := range l.campaigns {
		if i := slices.IndexFunc(c.levels, func(s shelved) bool { return s.checksum == replayed.checksum }); i >= 0 {
			return c.levels[i]
		}
	}
	return replayed
}

// presetOf is the preset that a campaign, which may be nil, brings with it.
func (l *library) presetOf(c *campaign) (preset store.File, has bool) {
	if c == nil || l.overruled && l.named != nil && c.Entry == l.named.Entry {
		return store.File{}, false
	}
	return c.PlayedWith()
}
