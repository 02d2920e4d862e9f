package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tunecade/assets"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

const suffix = ".toml"

// A Shelf is a kind of file that has built-in and saved ones. Its text is the noun.
type Shelf string

// The shelves.
const (
	Presets Shelf = "preset"
	Levels  Shelf = "level"
)

func (shelf Shelf) folder() string { return string(shelf) + "s" }

func (shelf Shelf) builtins() (names []string, text func(name string) ([]byte, error)) {
	if shelf == Levels {
		return assets.LevelNames(), assets.LevelText
	}
	return tuning.BuiltinNames(), tuning.BuiltinText
}

// An Entry says where a preset or a level is.
type Entry struct {
	// Name is a built-in's name, or the file's name without its suffix.
	Name string `json:"name"`
	// Path is empty for a built-in.
	Path string `json:"path,omitempty"`
}

// EntryAt is the entry of the file at path.
func EntryAt(path string) Entry {
	return Entry{strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), path}
}

// Builtin reports whether the entry is part of the program.
func (e Entry) Builtin() bool { return e.Path == "" }

// Ref is the text by which [Store.Find] finds the entry, and messages name it.
func (e Entry) Ref() string { return cmp.Or(e.Path, e.Name) }

// A File is an entry and its bytes.
type File struct {
	Entry
	Data []byte `json:"data"`
}

// List lists a shelf: the built-ins, and then the user's own by name.
func (s *Store) List(shelf Shelf) []Entry {
	var entries []Entry
	names, _ := shelf.builtins()
	for _, name := range names {
		entries = append(entries, Entry{Name: name})
	}
	for _, name := range s.names(shelf.folder()) {
		if strings.EqualFold(filepath.Ext(name), suffix) && !strings.HasPrefix(name, ".") {
			entries = append(entries, EntryAt(filepath.Join(s.dir, shelf.folder(), name)))
		}
	}
	return entries
}

// Find reads what ref stands for: a built-in's name, a saved one's name or a
// path, in that order. Names match in any letter case.
func (s *Store) Find(shelf Shelf, ref string) (File, error) {
	entries := s.List(shelf)
	entry := EntryAt(ref)
	if i := slices.IndexFunc(entries, func(e Entry) bool { return strings.EqualFold(e.Name, ref) }); i >= 0 {
		entry = entries[i]
	}
	if entry.Builtin() && ref != "" {
		_, text := shelf.builtins()
		data, err := text(entry.Name)
		return File{entry, data}, err
	}
	data, err := ReadFile(entry.Path, tomlfile.MaxBytes)
	switch {
	case !errors.Is(err, fs.ErrNotExist) || isPath(ref):
	case Exists(ref + suffix):
		err = fmt.Errorf("%w called %q; did you mean %s?", notFound(shelf), ref, ref+suffix)
	default:
		var names []string
		for _, e := range entries {
			names = append(names, e.Name)
		}
		err = fmt.Errorf("%w called %q: choose from %s, or give a file's path", notFound(shelf), ref, strings.Join(names, ", "))
	}
	return File{entry, data}, err
}

// notFound is fs.ErrNotExist in words that suit a name.
type notFound Shelf

func (e notFound) Error() string { return "there is no " + string(e) }
func (e notFound) Unwrap() error { return fs.ErrNotExist }

// Place says where to save under what the user typed. A path, which must end
// in .toml, stands as it is; a name goes on the shelf.
func (s *Store) Place(shelf Shelf, typed string) (Entry, error) {
	if typed = strings.TrimSpace(typed); isPath(typed) {
		if !strings.EqualFold(filepath.Ext(typed), suffix) {
			return Entry{}, errors.New("a name cannot hold a slash, and a path must end in " + suffix)
		}
		return EntryAt(typed), nil
	}
	name := fileName(typed)
	if name == "" {
		return Entry{}, errors.New("a name needs at least one letter or digit")
	}
	for _, e := range s.List(shelf) {
		switch {
		case !strings.EqualFold(e.Name, name):
		case e.Builtin():
			return Entry{}, fmt.Errorf("%q is a built-in %s; choose another name", e.Name, shelf)
		default:
			return e, nil
		}
	}
	path, err := s.path(shelf.folder(), name+suffix)
	return Entry{name, path}, err
}

// FreeName returns a name like the given one that nothing on the shelf has.
func (s *Store) FreeName(shelf Shelf, like string) string {
	entries := s.List(shelf)
	stem := cmp.Or(fileName(like), string(shelf))
	for n, name := 2, stem; ; n++ {
		if !slices.ContainsFunc(entries, func(e Entry) bool { return strings.EqualFold(e.Name, name) }) {
			return name
		}
		number := "-" + strconv.Itoa(n)
		name = shortened(stem, longestName-len(number)) + number
	}
}

func isPath(ref string) bool {
	return strings.ContainsAny(ref, "/"+string(filepath.Separator)) || strings.EqualFold(filepath.Ext(ref), suffix)
}

var unsafeInName = regexp.MustCompile(`[^\pL\pM\pN_ -]+`)

// longestName is in characters, which is under 255 bytes in any script.
const longestName = 60

// fileName keeps of a name what every file system takes.
func fileName(name string) string {
	return strings.Trim(shortened(unsafeInName.ReplaceAllString(name, "-"), longestName), " -")
}

func shortened(name string, characters int) string { return fmt.Sprintf("%.*s", characters, name) }
