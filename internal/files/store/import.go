package store

import (
	"bytes"
	"cmp"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"time"

	"tunecade/internal/disk"
	"tunecade/internal/files/schemafile"
	"tunecade/internal/replay"
)

// Imported is what came of an import.
type Imported struct {
	Added   Tally
	Renamed []string // as in "moon is now moon-2"
	Chosen  string   // the name of the backup's chosen preset, if that is now the one to start with
	LeftOut Tally    // since it could not be stored
	Why     error    // the first of those could not
}

type importer struct {
	*Store
	Imported
	backup *Backup
	placed map[string]Entry // where each of the backup's files on a shelf is here, by its key there
}

// Import adds what a backup has and the store lacks. It replaces and removes nothing, so it can be done
// again, as after a full disk. What matters most goes first, in case there is no room for it all.
func (s *Store) Import(b *Backup) Imported {
	defer spareReplays()()
	in := &importer{s, Imported{Added: Tally{}, LeftOut: Tally{}}, b, map[string]Entry{}}
	err := s.locked("import", func(string) error { // two at once could choose the same free name
		in.scores()
		for _, shelf := range allShelves {
			in.shelf(shelf)
		}
		in.drafts()
		in.settings()
		in.runLog()
		in.replays()
		return nil
	})
	if err != nil {
		return Imported{LeftOut: b.Holds(), Why: err}
	}
	return in.Imported
}

// note counts some things as added or, given an error, as left out.
func (in *importer) note(noun string, count int, err error) {
	switch {
	case count == 0:
	case err == nil || startsAfresh(err):
		in.Added[noun] += count
	default:
		in.LeftOut[noun] += count
		in.Why = cmp.Or(in.Why, err)
	}
}

// files lists the backup's files of one kind.
func (in *importer) files(noun string) []backedUp {
	return slices.DeleteFunc(slices.Clone(in.backup.Files), func(f backedUp) bool { return f.noun() != noun })
}

// scores keeps the better of each two records, with the feats of both.
func (in *importer) scores() {
	changed := len(in.backup.Scores)
	err := in.locked(scoresFile, func(path string) error {
		all, err := in.loadScores(path)
		if err != nil && !startsAfresh(err) {
			return err
		}
		changed = 0
		for _, score := range in.backup.Scores {
			before := all.Best(score.Category)
			all = all.With(score)
			if all.Best(score.Category) != before {
				changed++
			}
		}
		if changed == 0 {
			return nil
		}
		return saveRecord(path, scoresFormat, all)
	})
	in.note(recordNoun, changed, err)
}

// An identity is the same for two files that have the same contents and share their records.
type identity struct{ contents, firstName string }

func identify(shelf Shelf, data []byte, firstName string) identity {
	if shelf == Packs { // its levels' records go by their contents alone
		return identity{contents: string(data)}
	}
	return identity{string(essence(data)), firstName}
}

func (in *importer) shelf(shelf Shelf) {
	here := map[identity]Entry{}
	for _, e := range slices.Backward(in.own(shelf)) { // so that a deleted copy gives way
		if data, err := disk.ReadFile(e.Path, MaxBackupBytes); err == nil {
			here[identify(shelf, data, in.FirstName(e))] = e
		}
	}
	for _, file := range in.files(string(shelf)) {
		_, deleted := file.name()
		e, has := here[identify(shelf, file.data, file.FirstName)]
		if has && (deleted || !deletedName.MatchString(e.Path)) {
			in.placed[file.Key] = e
		} else {
			in.note(string(shelf), 1, in.shelve(shelf, file))
		}
	}
}

// shelve writes a file under a free name. If its records go by another, the ledger has it come from an imported file of that name.
func (in *importer) shelve(shelf Shelf, file backedUp) error {
	base, deleted := file.name()
	wanted := EntryAt(base).Name
	e := Entry{Name: wanted}
	if !portable(wanted+shelf.suffix()) || !deleted && in.taken(shelf, wanted, Entry{}) {
		e.Name = in.FreeName(shelf, wanted)
	}
	e.Path = filepath.Join(in.dir, shelf.folder(), e.Name+shelf.suffix())
	if deleted {
		e.Path = freePath(e.Path + deletedSuffix)
	}
	write := func() error { return disk.WriteFile(e.Path, file.data) }
	var err error
	if shelf == Packs || in.FirstName(e) == file.FirstName {
		err = write()
	} else {
		arrival := move{"./imported/" + file.FirstName + suffix, in.key(e), time.Now()}
		err = in.changeLedger(func(l *ledger) { l.Moves = append(l.Moves, arrival) }, write)
	}
	if err != nil {
		return err
	}
	schemafile.Accompany(e.Path, file.data)
	in.placed[file.Key] = e
	if e.Name != wanted && !deleted {
		in.Renamed = append(in.Renamed, wanted+" is now "+e.Name)
	}
	return nil
}

// portable reports whether every system takes a name, with room to spare for a suffix such as that of a deleted file.
func portable(name string) bool {
	const longest = 240 // bytes
	return disk.CheckName(name) == nil && len(name) <= longest
}

// drafts gives each a file here or, if its own is not in the backup, none. So no draft can lead a save outside the store.
func (in *importer) drafts() {
	here, _ := in.allDrafts() // one that cannot be read is the copy of none
	for _, d := range in.backup.Drafts {
		if slices.ContainsFunc(here, func(other Draft) bool { return bytes.Equal(other.Edited, d.Edited) }) {
			continue
		}
		e, has := in.placed[d.Saved.Path]
		d.Saved.Path = ""
		if has && !deletedName.MatchString(e.Path) {
			d.Saved.Entry = Entry{Name: e.Name, Path: disk.Absolute(e.Path)}
		}
		if in.Follow(d.Saved.Entry, d.Time) != d.Saved.Entry { // it would follow an earlier file of that name
			d.Time = time.Now()
		}
		in.note(DraftNoun, 1, in.NewSlot().Rescue(d))
	}
}

// FillSettings gives each setting that is still as a new player has it the backup's value. The recent files are of another computer, and stay.
func (b *Backup) FillSettings(s *Settings) {
	recent := s.Recent
	mine, fresh, theirs := reflect.ValueOf(s).Elem(), reflect.ValueOf(DefaultSettings()), reflect.ValueOf(b.settings)
	for i := range mine.NumField() {
		if reflect.DeepEqual(mine.Field(i).Interface(), fresh.Field(i).Interface()) {
			mine.Field(i).Set(theirs.Field(i))
		}
	}
	s.Recent = recent
}

// settings also takes the chosen preset and the last pack, where there is none.
func (in *importer) settings() {
	before, _ := in.Settings() // the change meets any error again
	after := before
	in.backup.FillSettings(&after)
	if !reflect.DeepEqual(before, after) {
		_, err := in.UpdateSettings(in.backup.FillSettings)
		in.note(SettingsNoun, 1, err)
	}
	l, _ := in.ledger()
	if preset, has := in.entry(in.backup.Preset); has && l.Preset == "" {
		err := in.ChoosePreset(preset)
		in.note(SettingsNoun, 1, err)
		if err == nil {
			in.Chosen = preset.Name
		}
	}
	if last, has := in.entry(in.backup.Pack); has && l.Pack == "" {
		in.note(SettingsNoun, 1, in.VisitPack(last))
	}
}

// entry is the built-in or the file here that a key in the backup stands for.
func (in *importer) entry(key string) (e Entry, has bool) {
	if key != "" && !isPath(key) {
		return Entry{Name: key}, true
	}
	e, has = in.placed[key]
	return e, has
}

// runLog fills any room in the log with the backup's latest runs. They count as the older ones.
func (in *importer) runLog() {
	added := len(in.backup.Played)
	err := in.locked(playedFile, func(path string) error {
		file, err := loadRecord[Played](path, playedFormat)
		if err != nil && !startsAfresh(err) {
			return err
		}
		fresh := slices.DeleteFunc(slices.Clone(in.backup.Played), func(run playedRun) bool {
			return slices.ContainsFunc(file.Data, func(own playedRun) bool { return own.ID == run.ID })
		})
		added = min(len(fresh), MaxPlayed-len(file.Data))
		if added <= 0 {
			return nil
		}
		return saveRecord(path, playedFormat, append(fresh[len(fresh)-added:], file.Data...))
	})
	in.note(playedNoun, max(added, 0), err)
}

// replays takes those of records and those that the user has named first, and then the rest, the newest first.
func (in *importer) replays() {
	var lasting, passing []backedUp
	for _, file := range slices.Backward(in.files(replayNoun)) {
		if r, ours := replayNamed(path.Base(file.Key)); ours && !r.Best {
			passing = append(passing, file)
		} else {
			lasting = append(lasting, file)
		}
	}
	for _, file := range append(lasting, passing...) {
		if at, needed := in.replayPlace(file); needed {
			in.note(replayNoun, 1, disk.WriteFile(at, file.data))
		}
	}
}

// replayPlace is the first of a replay's own name and its numbered ones that is free, or holds it already.
func (in *importer) replayPlace(file backedUp) (at string, needed bool) {
	name := path.Base(file.Key)
	stem := EntryAt(name).Name
	if !portable(name) {
		stem = cmp.Or(NameFor(stem), replayNoun)
		name = stem + replay.Suffix
	}
	for n := 2; ; n++ {
		at = filepath.Join(in.dir, replayFolder, name)
		if !disk.Exists(at) {
			return at, true
		}
		if data, err := disk.ReadFile(at, len(file.data)); err == nil && bytes.Equal(data, file.data) {
			return at, false
		}
		name = stem + "-" + strconv.Itoa(n) + replay.Suffix
	}
}
