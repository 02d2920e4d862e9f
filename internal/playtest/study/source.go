package study

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/replay"
)

// A Source is one replay, wherever it is kept. It is read more than once, so that no study need hold them all.
type Source struct {
	Name   string // as a user would look for it
	Player string // the same for all of one player's runs
	Read   func() ([]byte, error)
}

// File returns the source for a replay file. Its folder stands for its player.
func File(path string) Source {
	return Source{path, filepath.Dir(path), func() ([]byte, error) { return disk.ReadFile(path, replay.MaxBytes) }}
}

// Files returns the named files, and the replays in and under the named folders, in the order of play.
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
			sources = append(sources, File(filepath.Clean(path)))
		}
	}
	if len(sources) == 0 {
		return nil, errors.New("no file in " + strings.Join(paths, " or ") + " has a name that ends in " + replay.Suffix)
	}
	Sort(sources)
	return sources, nil
}

func filesUnder(folder string) (sources []Source) {
	// The walk never fails: a folder that cannot be listed becomes a source that says so.
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		switch {
		case err != nil:
			sources = append(sources, Source{Name: path, Read: func() ([]byte, error) { return nil, disk.Failure("read", path, err) }})
		case !entry.IsDir() && strings.EqualFold(filepath.Ext(name), replay.Suffix):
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
