package study

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/replay"
)

// A Source is one replay, wherever it is kept. It is read more than once, so that no study need hold them all.
type Source struct {
	Name   string // as a user would look for it
	Player string // the same for all of one player's runs
	Read   func() ([]byte, error)
	// Try is set for a replay from a set, and is the same only for a copy. Two tries at a level may go just alike, and both count.
	Try string
	// Level is what its pack calls its level, and Partial says that older tries at that were dropped before the set was made.
	Level   string
	Partial bool
}

// IsNamed reports whether a file is named as a replay or a set of them is.
func IsNamed(path string) bool {
	return isSet(path) || strings.EqualFold(filepath.Ext(path), replay.Suffix)
}

func isSet(path string) bool { return strings.EqualFold(filepath.Ext(path), replay.SetSuffix) }

// InSet returns the replays in a set, in its own order. The set stands for their player.
func InSet(name string, data []byte) (sources []Source, err error) {
	files, err := replay.DecodeSet(data)
	byLevel := map[string][]replay.File{}
	for _, f := range files {
		byLevel[path.Dir(f.Name)] = append(byLevel[path.Dir(f.Name)], f)
	}
	partial := map[string]bool{}
	for folder, tries := range byLevel {
		partial[folder] = replay.Dropped(tries) > 0
	}
	for _, f := range files {
		inner := printable(f.Name)
		sources = append(sources, Source{
			Name: name + "/" + inner, Player: name, Read: func() ([]byte, error) { return f.Data, nil },
			Try: filepath.Base(inner), Level: printable(f.Level()), Partial: partial[path.Dir(f.Name)],
		})
	}
	return sources, err
}

// printable escapes control characters, since a name may come from anyone.
func printable(name string) string { return strings.Trim(strconv.QuoteToGraphic(name), `"`) }

// opened returns what a source holds: itself, or the replays of a set. A set that cannot be read becomes a source that says so.
func opened(source Source) []Source {
	if !isSet(source.Name) {
		return []Source{source}
	}
	sources, err := readSet(source.Name)
	if err != nil {
		source.Read = func() ([]byte, error) { return nil, err }
		return []Source{source}
	}
	return sources
}

func readSet(path string) ([]Source, error) {
	data, err := disk.ReadFile(path, replay.MaxSetBytes)
	if err != nil {
		return nil, err
	}
	sources, err := InSet(path, data)
	if err == nil && len(sources) == 0 {
		err = errors.New("it holds no replays")
	}
	return sources, disk.Failure("read", path, err)
}

// File returns the source for a replay file. Its folder stands for its player.
func File(path string) Source {
	return Source{Name: path, Player: filepath.Dir(path), Read: func() ([]byte, error) { return disk.ReadFile(path, replay.MaxBytes) }}
}

// Files returns the named files, and the replays in and under the named folders, in the order of play.
// A set gives all the replays in it.
func Files(paths ...string) ([]Source, error) {
	var sources []Source
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, disk.Failure("read", path, err)
		}
		if info.IsDir() {
			sources = append(sources, filesUnder(path)...)
		} else {
			sources = append(sources, File(path))
		}
	}
	if len(sources) == 0 {
		return nil, errors.New("no file in " + strings.Join(paths, " or ") + " has a name that ends in " + replay.Suffix)
	}
	Sort(sources)
	var all []Source
	for _, source := range sources {
		all = append(all, opened(source)...)
	}
	return all, nil
}

func filesUnder(folder string) (sources []Source) {
	// The walk never fails: a folder that cannot be listed becomes a source that says so.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		switch {
		case err != nil:
			sources = append(sources, Source{Name: path, Read: func() ([]byte, error) { return nil, disk.Failure("read", path, err) }})
		case !entry.IsDir() && IsNamed(name):
			sources = append(sources, File(path))
		}
		return nil
	})
	return sources
}

var number = regexp.MustCompile(`\d+`)

// Sort puts each player's sources in the order of the numbers in their names. A replay holds no date, and a file's own
// does not survive a copy, but the game names its replays by when they were played.
func Sort(sources []Source) {
	numbers := map[string][]string{}
	for _, s := range sources {
		numbers[s.Name] = number.FindAllString(filepath.Base(s.Name), -1)
	}
	byValue := func(a, b string) int {
		a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		return cmp.Or(len(a)-len(b), cmp.Compare(a, b))
	}
	slices.SortFunc(sources, func(a, b Source) int {
		return cmp.Or(cmp.Compare(a.Player, b.Player), slices.CompareFunc(numbers[a.Name], numbers[b.Name], byValue), cmp.Compare(a.Name, b.Name))
	})
}
