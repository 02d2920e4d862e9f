package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/pack"
	"tunecade/internal/tomlfile"
)

// Find reads what ref stands for: a built-in's name, a saved one's name, a path, a level in a pack (as PACK:FILE) or
// the title inside a file, in that order. Names and titles match in any letter case and Unicode form.
func (s *Store) Find(shelf Shelf, ref string) (File, error) {
	found, err := s.find(ref, shelf)
	return found.File, err
}

// FindAny is Find for a ref that may be a preset or a level. It says which.
func (s *Store) FindAny(ref string) (File, Shelf, error) {
	found, err := s.find(ref, Presets, Levels)
	if found.shelf != Levels {
		found.shelf = ShelfOf(found.Data)
	}
	return found.File, found.shelf, err
}

// A candidate is a file and the shelf that it is on, if any.
type candidate struct {
	File
	shelf Shelf
}

// answersTo reports whether ref is the candidate's name, or its path in another spelling, which would have other records.
func (c *candidate) answersTo(ref string) bool {
	typed := EntryAt(ref).Name
	respelt := typed != c.Name && disk.SameName(typed, c.Name) && !c.Builtin()
	return disk.SameName(c.Name, ref) || respelt && disk.SameFile(c.Path, ref)
}

func (c *candidate) read() (err error) {
	if c.shelf != "" && c.Builtin() {
		_, text := c.shelf.builtins()
		c.Data, err = text(c.Name)
	} else {
		c.Data, err = disk.ReadFile(c.Path, tomlfile.MaxBytes)
	}
	return err
}

func (s *Store) find(ref string, shelves ...Shelf) (candidate, error) {
	var all []candidate
	for _, shelf := range shelves {
		for _, entry := range s.List(shelf) {
			all = append(all, candidate{File{Entry: entry}, shelf})
		}
	}
	found := candidate{File: File{Entry: EntryAt(ref)}}
	if i := slices.IndexFunc(all, func(c candidate) bool { return c.answersTo(ref) }); i >= 0 {
		found = all[i]
	}
	if found.shelf == "" && pack.IsAt(ref) {
		return found, notOneFile(ref)
	}
	err := found.read()
	if !errors.Is(err, fs.ErrNotExist) {
		return found, err
	}
	if slices.Contains(shelves, Levels) {
		if file, isMember, err := s.findMember(ref); isMember {
			return candidate{file, Levels}, err
		}
	}

	switch matches := titled(all, ref); {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		return found, fmt.Errorf("more than one file has the title %q: choose from %s", ref, namesOf(matches))
	}
	if s.IsPack(ref) {
		return found, notOneFile(ref)
	}
	for _, path := range []string{ref + suffix, ref + hiddenSuffix, ref + suffix + hiddenSuffix} {
		if disk.Exists(path) {
			return found, fmt.Errorf("%w called %q; did you mean %s?", notFound(shelves), ref, path)
		}
	}
	if isPath(ref) {
		return found, err
	}
	return found, fmt.Errorf("%w called %q: choose from %s, or give a file's path", notFound(shelves), ref, namesOf(all))
}

// titled reads the candidates, and returns those whose name key has the words of title.
func titled(all []candidate, title string) (matches []candidate) {
	for _, c := range all {
		if c.read() != nil {
			continue
		}
		doc, _ := tomlfile.Parse("", c.Data) // a file with a problem is found, so that the problem is shown
		n := doc.Root.Get("name")
		if n == nil {
			continue
		}
		if own, _ := n.Value.(string); own != "" && slices.EqualFunc(strings.Fields(own), strings.Fields(title), disk.SameName) {
			matches = append(matches, c)
		}
	}
	return matches
}

func namesOf(all []candidate) string {
	names := make([]string, len(all))
	for i, c := range all {
		names[i] = c.Name
	}
	return strings.Join(names, ", ")
}

// notFound is fs.ErrNotExist in words that suit a name. It holds the shelves that were searched.
type notFound []Shelf

func (e notFound) Error() string {
	nouns := make([]string, len(e))
	for i, shelf := range e {
		nouns[i] = string(shelf)
	}
	return "there is no " + strings.Join(nouns, " or ")
}

func (e notFound) Unwrap() error { return fs.ErrNotExist }
