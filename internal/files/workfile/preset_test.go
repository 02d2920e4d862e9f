package workfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tunecade/internal/files/workfile"
	"tunecade/livetune"
)

func TestADragIsOneStepAndResetsCanBeUndone(t *testing.T) {
	d := newDesk(t, moon)
	p := d.preset()
	for _, drag := range [][]float64{{910, 920, 930}, {940, 930}} { // the second ends where it began
		d.history.BeginDrag()
		for _, v := range drag {
			d.set(p, "jump.velocity", v)
		}
		d.history.EndDrag()
	}
	d.set(p, "jump.gravity", 2500)
	p.ResetAll()
	for _, want := range [][2]float64{{900, 2000}, {930, 2500}, {930, 2000}} {
		d.wantJump(p, want[0], want[1])
		d.history.Undo()
	}
	if d.history.Undo() || p.Dirty() {
		t.Error("three steps did not lead back to the start")
	}
	d.history.Redo()
	d.wantJump(p, 930, 2000)
	if d.set(p, "jump.gravity", 600); d.history.Redo() {
		t.Error("an edit left something to redo")
	}
}

func TestASaveIsAOneLineDiffAndNoChangeIsNoWrite(t *testing.T) {
	d := newDesk(t, moon)
	p := d.preset()
	before, err := os.Stat(d.path)
	d.must(err)
	d.must(p.Save())
	if after, err := os.Stat(d.path); err != nil || !os.SameFile(before, after) {
		t.Error("an unchanged file was written")
	}
	d.set(p, "jump.velocity", 950)
	d.must(p.Save())
	d.wantFile(strings.Replace(moon, "900", "950", 1))

	d.set(p, "jump.gravity", 700)
	d.set(p, "cell.thrust", 7)
	d.must(p.Save())
	for d.history.Undo() {
	}
	d.must(p.Save())
	d.wantFile(moon)
}

func TestABuiltinIsSavedAsTheUsersOwnCopy(t *testing.T) {
	d := newDesk(t, moon)
	for _, name := range []string{"my-easy", "my-easy-2"} {
		p, err := workfile.OpenPreset(d.store, d.history, "easy")
		d.must(err)
		d.set(p, "jump.velocity", 777)
		d.must(p.Save())
		saved, err := d.store.Preset(name)
		d.must(err)
		if p.Entry().Path != filepath.Join(d.store.Dir(), "presets", name+".toml") || saved.Tuning.Jump.Velocity != 777 || p.Dirty() {
			t.Errorf("saved as %+v", p.Entry())
		}
		if err := p.SaveAs(d.path, false); !errors.Is(err, workfile.ErrExists) {
			t.Errorf("saving over another file gave %v", err)
		}
		d.wantFile(moon)
		d.must(p.Close())
	}
}

func TestAFailedSaveKeepsTheFileAndTheEdits(t *testing.T) {
	d := newDesk(t, moon)
	p := d.preset()
	d.set(p, "jump.velocity", 950)
	d.must(os.Chmod(d.path, 0o444))
	if err := p.Save(); err == nil || !strings.Contains(err.Error(), "read-only") || !p.Dirty() {
		t.Errorf("got %v", err)
	}
	d.wantFile(moon)
	d.wantJump(p, 950, 2000)
}

func TestASaveMergesAnOutsideChangeThatItHasNotSeen(t *testing.T) {
	d := newDesk(t, moon)
	p := d.preset()
	d.set(p, "jump.velocity", 950)
	theirs := strings.Replace(moon, "2e3", "2100 # heavier", 1)
	d.write(theirs)
	d.must(p.Save())
	d.wantFile(strings.Replace(theirs, "900", "950", 1))
}

func TestAClashOnOneKeyWaitsForTheUser(t *testing.T) {
	for keepMine, want := range map[bool]string{true: "950", false: "800"} {
		d := newDesk(t, moon)
		p := d.preset()
		d.set(p, "jump.velocity", 950)
		theirs := "[jump]\nvelocity = 800\ngravity = 600\n"
		d.write(theirs)
		if err := p.Save(); !errors.Is(err, livetune.ErrClash) || len(p.Clashes()) != 1 || p.Saved().Jump.Velocity != 800 {
			t.Fatalf("got %v and %v", err, p.Clashes())
		}
		d.wantFile(theirs)
		d.wantJump(p, 950, 600)
		p.Resolve(p.Clashes()[0], keepMine)
		d.must(p.Save())
		d.wantFile(strings.Replace(theirs, "800", want, 1))
	}
}

func TestOverridesAreNoWorkToLoseButCanBeSaved(t *testing.T) {
	d := newDesk(t, moon)
	p := d.preset()
	given, err := p.Tuning().With("jump.velocity=950")
	if err != nil {
		t.Fatal(err)
	}
	if d.must(p.Override("--set", given)); p.Dirty() {
		t.Error("an override alone counts as work")
	}
	if d.set(p, "jump.velocity", 960); !p.Dirty() {
		t.Error("an edit of an override does not count as work")
	}
	d.history.Undo()
	if err := p.Save(); err != nil || p.Saved().Jump.Velocity != 950 {
		t.Errorf("saved a velocity of %v: %v", p.Saved().Jump.Velocity, err)
	}
}
