package workfile_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/internal/level"
	"tunecade/internal/livefile"
	"tunecade/internal/pack"
)

// remove deletes a file from outside.
func (d *packDesk) remove(file string) {
	delete(d.files, file)
	if filepath.Ext(d.path) == "" {
		d.must(os.Remove(filepath.Join(d.path, file)))
	}
	d.put("notes.txt", "Mine") // which makes a zip anew
}

func (d *packDesk) move(from, to string) {
	d.put(to, d.files[from])
	d.remove(from)
}

func (d *packDesk) relist(from, to string) {
	d.put(pack.Manifest, strings.Replace(d.files[pack.Manifest], from, to, 1))
}

func (d *packDesk) closeLevel(p *workfile.Pack) {
	_, err := p.CloseLevel()
	d.must(err)
}

func notice(p *workfile.Pack) { livefile.Reload(p.File.File) }

func TestEditsFollowAFileThatIsRenamedOutside(t *testing.T) {
	// The steps: move the file, relist it, let the editor notice, and close the level.
	for _, steps := range []string{"mr", "mnrn", "rnmn", "cmr", "cmnrn", "crnmn"} {
		for from, to := range map[string]string{"a.toml": "sub/one.toml", "moon.toml": "luna.toml"} {
			t.Run(steps+" "+from, func(t *testing.T) {
				inBothForms(t, func(d *packDesk, p *workfile.Pack) {
					l, preset := d.visit(p, "a")
					l.Edit("move", moveTo(l.Document(), 0, 1))
					d.set(preset, "jump.velocity", 800)
					do := map[rune]func(){
						'm': func() { d.move(from, to) }, 'r': func() { d.relist(from, to) }, 'n': func() { notice(p) }, 'c': func() { d.closeLevel(p) },
					}
					for _, step := range steps {
						do[step]()
					}
					now := strings.NewReplacer(from, to).Replace
					d.wantSaved(p, now("a.toml"), pondAt("1"), now("moon.toml"), velocity(800))
					if !strings.Contains(steps, "c") { // what is open still leads to the right files
						l.History().Undo()
						l.History().Undo()
						d.wantSaved(p)
					}
				})
			})
		}
	}
}

func TestATypoInTheListLosesNoEdit(t *testing.T) {
	for _, typo := range []string{"'aa.toml',", "'a.toml'"} {
		inBothForms(t, func(d *packDesk, p *workfile.Pack) {
			l, _ := d.visit(p, "a")
			l.Edit("move", moveTo(l.Document(), 0, 1))
			d.relist("'a.toml',", typo)
			notice(p)
			d.put(pack.Manifest, reversed)
			d.wantSaved(p, "a.toml", pondAt("1"))
		})
	}
}

func TestALevelThatLeavesThePackIsStrandedAndUndoBringsItBack(t *testing.T) {
	for file, text := range map[string]string{pack.Manifest: onlyB, "a.toml": pondAt("6,4")} {
		inBothForms(t, func(d *packDesk, p *workfile.Pack) {
			l, _ := d.visit(p, "a")
			l.Edit("move", moveTo(l.Document(), 0, 1))
			d.put(file, text)
			d.wantClash(p, file)
			before := p.Stranded()
			d.must(p.Resolve(false))
			if before || !p.Stranded() {
				d.Errorf("stranded before the choice: %v; after it: %v", before, p.Stranded())
			}
			d.closeLevel(p)
			d.wantSaved(p)
			p.History().Undo()
			if m := p.Value().Find("a"); m == nil || string(m.Data) != pondAt("1") {
				d.Error("undo did not bring the edit back")
			}
		})
	}
}

func TestALevelThatIsPutBackIsSavedOverItsOwnFile(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		l, _ := d.visit(p, "a")
		l.Edit("move", moveTo(l.Document(), 0, 1))
		d.wantSaved(p, "a.toml", pondAt("1"))
		l.Edit("move", moveTo(l.Document(), 0, 2))
		d.put(pack.Manifest, onlyB)
		d.wantClash(p, pack.Manifest)
		d.must(p.Resolve(true))
		d.wantSaved(p, pack.Manifest, ponds, "a.toml", pondAt("2"))
	})
}

func TestUndoingTheOpenLevelsAdditionStrandsIt(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		d.must(p.AddLevel(pack.Place{}, "new", []byte(pond)))
		d.visit(p, "new")
		p.History().Undo()
		if !p.Stranded() {
			d.Error("the level passes for saved")
		}
	})
}

func TestADeletedMemberIsWrittenAgainUnlessItComesBack(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		d.remove("a.toml")
		d.remove("moon.toml")
		notice(p)
		if !p.Dirty() || p.Value().Err() != nil || !slices.Equal(p.Gone(), []string{"moon.toml", "a.toml"}) {
			d.Errorf("gone are %v, and the pack has %v", p.Gone(), p.Value().Err())
		}
		d.put("moon.toml", velocity(800))
		d.wantSaved(p, "a.toml", pond)
	})
}

func TestADraftKnowsItsTitleAndItsOpenLevelByItsNewName(t *testing.T) {
	inBothForms(t, func(d *packDesk, restored *workfile.Pack) {
		blank, err := pack.New("My pack")
		d.must(err)
		p, err := workfile.NewPack(d.store, store.Pack{Pack: blank, Entry: store.Entry{Name: "pack"}})
		d.must(err)
		d.must(p.AddLevel(pack.Place{}, "dish", []byte(pond)))
		l, _ := d.visit(p, "dish")
		named, err := l.Document().ChangeHeader(func(l *level.Level) { l.Name = "Deep end" })
		d.must(err)
		l.Edit("name", named)
		d.must(p.Close())
		draft := d.orphans(1)[0]
		d.must(restored.Restore(draft))
		if draft.Title != "My pack" || draft.Level != "deep-end.toml" || restored.Value().Levels()[0].File != draft.Level {
			d.Errorf("the draft is of %q in %q:\n%s", draft.Level, draft.Title, restored.Value().Text())
		}
	})
}

func TestALevelCannotTakeTheNameOfAnUnlistedFile(t *testing.T) {
	inBothForms(t, func(d *packDesk, p *workfile.Pack) {
		d.put("spare.toml", "# Mine")
		if p.RenameLevel(pack.Place{}, "Spare.toml") == nil {
			d.Error("the name was accepted")
		}
		d.wantSaved(p)
		d.must(p.RenameLevel(pack.Place{}, "free.toml"))
	})
}

func TestAPacksOwnPresetIsCalledAfterItAndKeepsItsRecords(t *testing.T) {
	d := newDesk(t, "")
	p, err := pack.OfLevel("moon base", []byte("name = 'Moon: base?'\n"+pond))
	d.must(err)
	p, err = p.WithOwnPreset([]byte(moon))
	d.must(err)
	first, _ := store.Pack{Pack: p}.PlayedWith()
	p, err = p.WithTitle("Mars", "")
	d.must(err)
	p, err = p.WithOwnPreset([]byte(moon))
	d.must(err)
	later, _ := store.Pack{Pack: p}.PlayedWith()
	if first.Name != "Moon base" || later.Entry != first.Entry {
		t.Errorf("the preset was %v, and then %v", first.Entry, later.Entry)
	}
}
