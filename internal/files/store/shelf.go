package store

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tunecade/assets"
	"tunecade/internal/disk"
	"tunecade/internal/pack"
	"tunecade/tuning"
)

const (
	suffix = ".toml"
	// hiddenSuffix is what Notepad and TextEdit add to a name, and file managers then hide.
	hiddenSuffix = ".txt"
)

var tomlName = regexp.MustCompile(`(?i)\.toml(\.txt)?$`)

// IsTOML reports whether a file is named as a preset or a level is.
func IsTOML(name string) bool { return tomlName.MatchString(name) }

// A Shelf is a kind of file that has built-in and saved ones. Its text is the noun.
type Shelf string

// The shelves.
const (
	Presets Shelf = "preset"
	Levels  Shelf = "level"
	Packs   Shelf = "pack" // see [Store.Pack]
)

func (shelf Shelf) folder() string { return string(shelf) + "s" }

func (shelf Shelf) suffix() string {
	if shelf == Packs {
		return pack.Suffix
	}
	return suffix
}

// holds reports whether a file is named as those on the shelf are.
func (shelf Shelf) holds(name string) bool {
	if shelf == Packs {
		return strings.EqualFold(filepath.Ext(name), pack.Suffix)
	}
	return IsTOML(name)
}

func (shelf Shelf) builtins() (names []string, text func(name string) ([]byte, error)) {
	switch shelf {
	case Levels:
		return assets.LevelNames(), assets.LevelText
	case Packs:
		return assets.PackNames(), assets.PackText
	}
	return tuning.BuiltinNames(), tuning.BuiltinText
}

// An Entry says where a preset, a level or a pack is.
type Entry struct {
	// Name is a built-in's name, or the file's name without its suffix.
	Name string `json:"name"`
	// Path is empty for a built-in.
	Path string `json:"path,omitempty"`
	// Stamp tells a pack's own preset, which has no path either, from any other of its name; see [Stamp].
	Stamp string `json:"stamp,omitempty"`
}

// EntryAt is the entry of the file at path.
func EntryAt(path string) Entry {
	ending := cmp.Or(tomlName.FindString(path), filepath.Ext(path))
	return Entry{Name: strings.TrimSuffix(filepath.Base(path), ending), Path: path}
}

// Builtin reports whether the entry is part of the program.
func (e Entry) Builtin() bool { return e.Path == "" }

// Ref is the text by which [Store.Find] finds the entry, and messages name it.
func (e Entry) Ref() string { return cmp.Or(e.Path, e.Name) }

// A File is an entry and its bytes.
type File struct {
	Entry
	Data []byte `json:"data"`

	// These are set for a level in a pack that is not built in. Its Path is then only a ref, and not a file's.
	Pack   Pack         `json:"-"`
	Member *pack.Member `json:"-"`
}

// List lists a shelf: the built-ins, and then the user's own by name.
func (s *Store) List(shelf Shelf) []Entry {
	var entries []Entry
	names, _ := shelf.builtins()
	for _, name := range names {
		entries = append(entries, Entry{Name: name})
	}
	for _, name := range s.names(shelf.folder()) {
		if shelf.holds(name) && !strings.HasPrefix(name, ".") {
			entries = append(entries, EntryAt(filepath.Join(s.dir, shelf.folder(), name)))
		}
	}
	return entries
}

// Place says where to save under what the user typed. A path, which must end in .toml unless it is a pack's,
// stands as it is; a name goes on the shelf. So does the last part of a path, where there are no folders.
func (s *Store) Place(shelf Shelf, typed string) (Entry, error) {
	typed = strings.TrimSpace(typed)
	switch {
	case shelf != Packs:
	case IsTOML(typed):
		return Entry{}, errors.New("a pack is saved under a name, as a zip or as a folder, and not as a " + suffix + " file")
	case HasFolders && (isPath(typed) || shelf.holds(typed)):
		return EntryAt(filepath.Clean(typed)), checkNew(filepath.Clean(typed))
	case shelf.holds(typed):
		typed = EntryAt(typed).Name
	}
	if IsTOML(typed) && HasFolders {
		return EntryAt(typed), checkNew(typed)
	}
	name, err := typedName(typed)
	if err != nil {
		return Entry{}, err
	}
	for _, e := range s.List(shelf) {
		switch {
		case !disk.SameName(e.Name, name):
		case e.Builtin():
			return Entry{}, fmt.Errorf("%q is a built-in %s; choose another name", e.Name, shelf)
		default:
			return e, nil
		}
	}
	path, err := s.path(shelf.folder(), name+shelf.suffix())
	return Entry{Name: name, Path: path}, cmp.Or(err, checkNew(path))
}

// checkNew refuses to make a file that some system could not hold. One that is there already may be written again.
func checkNew(path string) error {
	name := filepath.Base(path)
	if err := disk.CheckName(name); err != nil && !disk.Exists(path) {
		return fmt.Errorf("%q %w", name, err)
	}
	return nil
}

// typedName is the name on a shelf for what the user typed. Of a path that ends in .toml it is the last part.
func typedName(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if IsTOML(typed) {
		typed = EntryAt(typed).Name
	} else if isPath(typed) {
		return "", errors.New("a name cannot hold a slash, and a path must end in " + suffix)
	}
	name := fileName(typed)
	if name == "" {
		return "", errors.New("a name needs at least one letter or digit")
	}
	return name, nil
}

// FreeName returns a name like the given one that nothing on the shelf has.
func (s *Store) FreeName(shelf Shelf, like string) string {
	entries := s.List(shelf)
	stem := cmp.Or(fileName(like), string(shelf))
	for n, name := 2, stem; ; n++ {
		taken := slices.ContainsFunc(entries, func(e Entry) bool { return disk.SameName(e.Name, name) })
		if !taken && disk.CheckName(name) == nil {
			return name
		}
		number := "-" + strconv.Itoa(n)
		name = shortened(stem, longestName-len(number)) + number
	}
}

// NameFor turns a title into a name as the built-ins have: "Two Skies" gives two-skies. It may be empty.
func NameFor(title string) string {
	words := strings.FieldsFunc(fileName(title), func(r rune) bool { return r == ' ' || r == '-' })
	name := strings.ToLower(strings.Join(words, "-"))
	if disk.CheckName(name) != nil {
		return name + "-2"
	}
	return name
}

func isPath(ref string) bool {
	return strings.ContainsAny(ref, "/"+string(filepath.Separator)) || IsTOML(ref)
}

var unsafeInName = regexp.MustCompile(`[^\pL\pM\pN_ -]+`)

// longestName is in characters, which is under 255 bytes in any script.
const longestName = 60

// fileName keeps of a name what every file system takes.
func fileName(name string) string {
	return strings.Trim(shortened(unsafeInName.ReplaceAllString(name, "-"), longestName), " -")
}

func shortened(name string, characters int) string { return fmt.Sprintf("%.*s", characters, name) }
