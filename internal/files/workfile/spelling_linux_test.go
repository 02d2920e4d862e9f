package workfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"tunecade/internal/files/store"
)

// respelt gives the desk's file a second name. As on macOS, both lead to one file, and a change is reported under the listed one.
func (d *desk) respelt(folder, listed, typed string) (opener *desk) {
	d.must(os.MkdirAll(folder, 0o755))
	d.path = filepath.Join(folder, listed)
	d.write(moon)
	opener = new(*d)
	opener.path = filepath.Join(folder, typed)
	d.must(os.Link(d.path, opener.path))
	return opener
}

func TestAFileOpenedInAnotherSpellingIsStillThatFile(t *testing.T) {
	t.Parallel()
	d := newDesk(t, moon)
	opener := d.respelt(t.TempDir(), "cafe\u0301.toml", "CAF\u00c9.toml")
	p := opener.preset()
	for v := 901; v <= 902; v++ { // the first is read in any case, just after opening
		d.write(velocity(v))
		d.untilVelocity(p, float64(v))
	}
	if !p.IsAt(d.path) {
		t.Error("saving under the listed name would ask to replace the open file")
	}
	d.must(os.Remove(d.path))
	d.write(moon)
	if p.IsAt(d.path) {
		t.Error("two files with names alike are taken for one")
	}
}

func TestAPathInAnotherSpellingKeepsTheShelfsName(t *testing.T) {
	d := newDesk(t, moon)
	opener := d.respelt(filepath.Join(d.store.Dir(), "presets"), "Moon.toml", "moon.toml")
	if file, err := d.store.Find(store.Presets, opener.path); file.Name != "Moon" {
		t.Errorf("its records would go by %q, %v", file.Name, err)
	}
}
