package pack

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tunecade/internal/tomlfile"
)

// errMissing reads on from a file's name.
var errMissing = errors.New("is not in the pack")

// A folder finds the files of a pack, on a disk or in a zip. It goes only by what each folder
// lists and follows no link, so nothing that it reads is outside the pack.
type folder struct {
	fs.FS
	top    string // the folder that holds pack.toml
	listed map[string]listing
}

// A listing is the entries of one folder, by their [key].
type listing map[string][]fs.DirEntry

func (f *folder) list(dir string) (listing, error) {
	if known := f.listed[dir]; known != nil {
		return known, nil
	}
	entries, err := fs.ReadDir(f, dir)
	if err != nil {
		return nil, err
	}
	if len(entries) > MaxFiles {
		return nil, errTooManyFiles
	}
	found := listing{}
	for _, e := range entries {
		name := key(e.Name())
		found[name] = append(found[name], e)
	}
	f.listed[dir] = found
	return found, nil
}

// enter goes down to the pack, and returns its pack.toml.
func (f *folder) enter() (*Member, error) {
	var m *Member
	found, err := f.descend(func() bool {
		m = f.fetch(Manifest)
		return !errors.Is(m.Problem, errMissing)
	})
	switch {
	case err != nil:
		return nil, err
	case !found:
		return nil, errors.New("it is not a pack, since it has no " + Manifest + " at its top")
	case m.Problem != nil:
		return nil, fmt.Errorf("its %s %w", Manifest, m.Problem)
	}
	return m, nil
}

// descend goes down through any folders that only wrap another, until it has arrived.
func (f *folder) descend(arrived func() bool) (bool, error) {
	for range maxDepth {
		found, err := f.list(f.top)
		if err != nil || arrived() {
			return err == nil, err
		}
		var inner []string
		for _, alike := range found {
			for _, e := range alike {
				if e.IsDir() && !hidden(e.Name()) {
					inner = append(inner, e.Name())
				}
			}
		}
		if len(inner) != 1 {
			break
		}
		f.top = path.Join(f.top, inner[0])
	}
	return false, nil
}

// fetch is a [fetcher]. Notepad and TextEdit may have added .txt to the file's name.
func (f *folder) fetch(file string) *Member {
	at, err := f.find(file)
	if errors.Is(err, errMissing) {
		if withSuffix, err := f.find(file + ".txt"); err == nil {
			return f.read(file, withSuffix)
		}
	}
	if err != nil {
		return &Member{File: file, Problem: err}
	}
	return f.read(file, at)
}

// find returns a file's path below the top, as it is really spelt.
func (f *folder) find(file string) (at string, err error) {
	parts := strings.Split(path.Clean(slashed(file)), "/")
	for i, part := range parts {
		found, err := f.list(path.Join(f.top, at))
		if err != nil {
			return "", unreadable(err)
		}
		e, err := found.choose(part)
		switch last := i == len(parts)-1; {
		case err != nil:
			return "", err
		case e.Type()&fs.ModeSymlink != 0:
			return "", errors.New("is reached by a link, which a pack does not follow; put the file itself in the pack")
		case last && !e.Type().IsRegular():
			return "", errors.New("is not an ordinary file")
		case !last && !e.IsDir():
			return "", errMissing
		}
		at = path.Join(at, e.Name())
	}
	return at, nil
}

// choose returns the entry with a name, or else the only one that differs from it in letter case or Unicode form.
func (l listing) choose(name string) (fs.DirEntry, error) {
	alike := l[key(name)]
	exact := slices.IndexFunc(alike, func(e fs.DirEntry) bool { return e.Name() == name })
	switch withSuffix := l[key(name+".toml")]; {
	case exact >= 0:
		return alike[exact], nil
	case len(alike) == 1:
		return alike[0], nil
	case len(alike) > 1:
		return nil, fmt.Errorf("could be %q or %q; rename one of them", alike[0].Name(), alike[1].Name())
	case withSuffix != nil:
		return nil, fmt.Errorf("%w; did you mean %q?", errMissing, withSuffix[0].Name())
	}
	return nil, errMissing
}

func (f *folder) read(file, at string) *Member {
	data, err := f.contents(at, tomlfile.MaxBytes)
	if err != nil {
		return &Member{File: file, Problem: err}
	}
	return &Member{File: file, Data: data, at: at, found: data}
}

// contents stops one byte past the limit, for the caller to refuse.
func (f *folder) contents(at string, limit int) ([]byte, error) {
	source, err := f.Open(path.Join(f.top, at))
	if err != nil {
		return nil, unreadable(err)
	}
	data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
	if err := errors.Join(err, source.Close()); err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}

func unreadable(err error) error { return fmt.Errorf("cannot be read: %w", err) }
