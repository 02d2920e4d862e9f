package workfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/livefile"
	"tunecade/internal/pack"
)

const (
	pond     = "game = 'cellular'\n\n[[player]]\nx = 640\ny = 360\n"
	ponds    = "preset = 'moon.toml'\n\n[[chapter]]\nlevels = ['a.toml', 'deep/b.toml']\n"
	reversed = "preset = 'moon.toml'\n\n[[chapter]]\nlevels = ['deep/b.toml', 'a.toml']\n"
	onlyB    = "preset = 'moon.toml'\n\n[[chapter]]\nlevels = ['deep/b.toml']\n"
)

func pondAt(x string) string { return strings.Replace(pond, "640", x, 1) }

// A packDesk is a desk whose path is a pack, as a folder or a zip.
type packDesk struct {
	*desk
	files map[string]string // as last written from outside
}

// inBothForms runs a test on a pack of two levels and a preset, beside a file that is no part of it.
func inBothForms(t *testing.T, test func(d *packDesk, p *workfile.Pack)) {
	for _, name := range []string{"ponds", "ponds.zip"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := &packDesk{newDesk(t, ""), map[string]string{"a.toml": pond, "deep/B.toml": pond, "moon.toml": moon, "notes.txt": "Mine"}}
			d.path = filepath.Join(t.TempDir(), name)
			d.put(pack.Manifest, ponds)
			test(d, d.pack())
		})
	}
}

// put changes a file from outside.
func (d *packDesk) put(file, text string) {
	d.files[file] = text
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for name, text := range d.files {
		w, _ := archive.Create("wrapper/" + name)
		_, _ = w.Write([]byte(text))
		if path := filepath.Join(d.path, name); filepath.Ext(d.path) == "" && (name == file || !disk.Exists(path)) {
			d.must(disk.WriteFile(path, []byte(text)))
		}
	}
	d.must(archive.Close())
	if filepath.Ext(d.path) != "" {
		d.must(disk.WriteFile(d.path, zipped.Bytes()))
	}
}

func (d *packDesk) pack() *workfile.Pack {
	opened, err := d.store.Pack(d.path)
	d.must(err)
	p, err := workfile.NewPack(d.store, opened)
	d.must(err)
	d.Cleanup(func() { d.must(p.Discard()) })
	return p
}

// wantSaved saves, and reads every file back without package pack. It takes names, each followed by its new text.
func (d *packDesk) wantSaved(p *workfile.Pack, changes ...string) {
	d.Helper()
	d.must(p.Save())
	files := os.DirFS(d.path)
	if data, err := os.ReadFile(d.path); err == nil {
		files, err = zip.NewReader(bytes.NewReader(data), int64(len(data)))
		d.must(err)
	}
	got, want := map[string]string{}, map[string]string{}
	d.must(fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(files, name); err == nil {
			got[strings.ToLower(strings.TrimPrefix(name, "wrapper/"))] += string(data)
		}
		return nil
	}))
	for name, text := range d.files {
		want[strings.ToLower(name)] = text
	}
	for pair := range slices.Chunk(changes, 2) {
		want[pair[0]] = pair[1]
	}
	if !maps.Equal(got, want) || p.Dirty() {
		d.Errorf("saved %q, want %q", got, want)
	}
}

func (d *packDesk) visit(p *workfile.Pack, file string) (*workfile.Level, *workfile.Preset) {
	l, preset, err := p.OpenLevel(p.Value().Find(file))
	d.must(err)
	return l, preset
}

func (d *packDesk) reverse(p *workfile.Pack) {
	d.must(p.Edit("move", func(v *pack.Pack) (*pack.Pack, error) { return v.MoveLevel(pack.Place{}, pack.Place{Level: 1}) }))
}

func (d *packDesk) wantClash(p *workfile.Pack, file string) {
	d.Helper()
	if err := p.Save(); !errors.Is(err, livefile.ErrClash) || !slices.Equal(p.Clashes(), []string{file}) {
		d.Fatalf("saving gave %v, with clashes in %v", err, p.Clashes())
	}
}

func TestChangesToDifferentFilesOfAPackAreAllKept(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		d.reverse(p)
		l, preset := d.visit(p, "a")
		l.Edit("move", moveTo(l.Document(), 0, 1))
		d.set(preset, "jump.velocity", 800)
		d.put("deep/B.toml", pondAt("2"))
		d.until(&p.File, "the change arrives", func() bool { return p.Value().Find("deep/b").Level.Things[0].X == 2 })
		d.wantSaved(p, pack.Manifest, reversed, "a.toml", pondAt("1"), "moon.toml", velocity(800))
	})
}

func TestAPacksOpenFilesMergeAsLoneOnesDo(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		l, preset := d.visit(p, "a")
		l.Edit("move", moveTo(l.Document(), 0, 1))
		d.set(preset, "jump.gravity", 1500)
		d.put("a.toml", "# A note\n"+pond)
		d.put("moon.toml", velocity(800))
		d.wantSaved(p, "a.toml", "# A note\n"+pondAt("1"), "moon.toml", strings.Replace(velocity(800), "2e3", "1500", 1))
	})
}

func TestAClashInAPackWaitsForAChoiceThatCanBeUndone(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		d.reverse(p)
		l, _ := d.visit(p, "a")
		l.Edit("move", moveTo(l.Document(), 0, 1))
		d.put("a.toml", pondAt("2"))
		d.wantClash(p, "a.toml")
		d.must(p.Resolve(false))
		d.wantSaved(p, pack.Manifest, reversed)
		if l.Level().Things[0].X != 2 || !l.History().Undo() {
			d.Error("the open level did not take the file's version")
		}
		d.wantSaved(p, pack.Manifest, reversed, "a.toml", pondAt("1"))
	})
}

func TestATypoInAPacksOpenLevelIsNotOverwritten(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		l, _ := d.visit(p, "a")
		d.put("a.toml", pondAt("6,4"))
		d.until(&p.File, "the problem shows", func() bool { return l.Problem() != nil })
		l.Edit("move", moveTo(l.Document(), 0, 1))
		d.wantClash(p, "a.toml")
		d.must(p.Resolve(true))
		d.wantSaved(p, "a.toml", pondAt("1"))
	})
}

func TestEditsToALevelThatIsTakenOffTheListAreKept(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		l, _ := d.visit(p, "a")
		l.Edit("move", moveTo(l.Document(), 0, 1))
		d.put(pack.Manifest, onlyB)
		d.wantClash(p, pack.Manifest)
		d.must(p.Resolve(true))
		d.wantSaved(p, pack.Manifest, ponds, "a.toml", pondAt("1"))
	})
}

func TestAPacksDraftHoldsItsOpenLevelAndKnowsItsFiles(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		l, _ := d.visit(p, "deep/b")
		l.Edit("move", moveTo(l.Document(), 0, 1))
		d.must(p.Close())
		restored := d.pack()
		d.must(restored.Restore(d.orphans(1)[0]))
		d.wantSaved(restored, "deep/b.toml", pondAt("1"))
		d.orphans(0)
	})
}

func TestAVisitIsOneStepAndAnotherPresetIsCopiedIn(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		l, preset := d.visit(p, "a")
		d.must(preset.SwitchTo("default"))
		d.set(preset, "jump.velocity", 800)
		l.Edit("move", moveTo(l.Document(), 0, 1))
		l.Edit("move", moveTo(l.Document(), 0, 2))
		_, err := p.CloseLevel()
		d.must(err)
		if jump := p.Tuning().Jump; jump.Velocity != 800 || jump.Gravity == 2000 || len(p.PlayedWith().Data) > 100 {
			d.Errorf("the preset is %s", p.PlayedWith().Data)
		}
		p.History().Undo()
		p.History().Undo()
		d.wantSaved(p)
	})
}

func TestAPackIsSavedAsAFolderAZipOrOnTheShelfAndReplacesNothing(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		busy := filepath.Dir(newDesk(d.TB, "").path)
		d.must(os.WriteFile(filepath.Join(busy, "a.toml"), []byte("# Mine"), 0o644))
		if err := p.SaveAs(busy, true); !errors.Is(err, fs.ErrExist) {
			d.Errorf("saving over another a.toml gave %v", err)
		}
		for _, ref := range []string{filepath.Join(busy, "new"), filepath.Join(busy, "new.zip"), "shelved"} {
			d.must(p.AddLevel(pack.Place{}, "a", []byte(pond)))
			d.must(p.SaveAs(ref, false))
			saved, err := d.store.Pack(ref)
			if err != nil || !bytes.Equal(saved.Bundle(), p.Value().Bundle()) {
				d.Errorf("%s is not the pack: %v", ref, err)
			}
		}
		if shelf := d.store.List(store.Packs); shelf[len(shelf)-1] != p.Entry() {
			d.Errorf("the shelf has %v", shelf)
		}
	})
}
