package pack

import (
	"errors"
	"io/fs"
)

// A Tree is any files that travel as a pack does: zipped or not, perhaps wrapped in
// other folders, and with their names as another system spells them.
type Tree struct{ folder *folder }

// TreeWith finds the folder that holds a file.
func TreeWith(files fs.FS, file string) (tree Tree, found bool) {
	f := &folder{files, ".", map[string]listing{}}
	found, _ = f.descend(func() bool { // a folder that cannot be listed holds nothing
		_, err := f.find(file)
		return err == nil
	})
	return Tree{f}, found
}

// Read reads a file in or below that folder, up to one byte past limit. Its error reads on from the file's name.
func (t Tree) Read(file string, limit int) ([]byte, error) {
	at, err := t.folder.find(file)
	if errors.Is(err, errMissing) {
		return nil, errors.New("is missing")
	}
	if err != nil {
		return nil, err
	}
	return t.folder.contents(at, limit)
}
