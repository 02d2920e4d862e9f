package workfile_test

import (
	"testing"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
)

func TestUnsavedEditsFollowARenamedFile(t *testing.T) {
	d := newDesk(t, moon)
	p := d.preset()
	d.must(p.SaveAs("first", false))
	rename := func(e store.Entry, name string) store.Entry {
		renamed, err := d.store.Rename(store.Presets, e, name)
		d.must(err)
		return renamed
	}

	d.set(p, "jump.velocity", 950)
	second := rename(p.Entry(), "second")
	d.until(&p.File, "it has followed", func() bool { return p.Entry() == second })
	d.wantJump(p, 950, 2000)

	third := rename(second, "third")
	d.must(p.Save()) // before any poll
	if p.Entry() != third || disk.Exists(second.Path) {
		t.Errorf("it was saved as %v", p.Entry())
	}

	d.set(p, "jump.velocity", 975)
	d.must(p.Close())
	fourth, restored := rename(third, "fourth"), d.preset()
	d.must(restored.Restore(d.orphans(1)[0]))
	d.wantJump(restored, 975, 2000)
	if restored.Entry() != fourth || restored.Problem() != nil {
		t.Errorf("the draft is of %v: %v", restored.Entry(), restored.Problem())
	}
}
