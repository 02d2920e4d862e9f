package workfile_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/livetune"
)

func (d *desk) orphans(want int) []store.Orphan {
	d.Helper()
	orphans, err := d.store.Orphans()
	if d.must(err); len(orphans) != want {
		d.Fatalf("%d drafts are offered, want %d", len(orphans), want)
	}
	return orphans
}

func (d *desk) hasDraft() bool {
	drafts, err := filepath.Glob(filepath.Join(d.store.Dir(), "drafts", "*.json"))
	d.must(err)
	return len(drafts) > 0
}

// TestEditsSurviveAKill runs itself as the program that is killed.
func TestEditsSurviveAKill(t *testing.T) {
	if dir := os.Getenv("VICTIM_STORE"); dir != "" {
		d := &desk{t, store.At(dir), &livetune.History{}, os.Getenv("VICTIM_FILE")}
		p := d.preset()
		d.set(p, "jump.velocity", 950)
		d.until(&p.File, "there is a draft", d.hasDraft)
		fmt.Println("drafted")
		d.until(&p.File, "the kill", func() bool { return false })
	}
	d := newDesk(t, moon)
	victim := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), "VICTIM_STORE="+d.store.Dir(), "VICTIM_FILE="+d.path)
	out, err := victim.StdoutPipe()
	d.must(err)
	d.must(victim.Start())
	if line, err := bufio.NewReader(out).ReadString('\n'); line != "drafted\n" {
		t.Fatalf("the victim said %q, %v", line, err)
	}
	d.orphans(0) // its owner still runs
	d.must(victim.Process.Kill())
	_ = victim.Wait()

	d.write(strings.Replace(moon, "2e3", "600", 1))
	draft := d.orphans(1)[0]
	d.orphans(0) // it is ours now
	p, err := workfile.OpenPreset(d.store, d.history, "")
	d.must(err)
	d.must(p.Restore(draft))
	d.wantJump(p, 950, 600)
	d.must(p.Save())
	d.wantFile(strings.Replace(velocity(950), "2e3", "600", 1))
	if d.must(p.Close()); d.hasDraft() {
		t.Error("a draft outlived the save")
	}
}

func TestTwoProgramsOnOneFileKeepTheirOwnDrafts(t *testing.T) {
	d := newDesk(t, moon)
	first, second, third := d.preset(), d.preset(), d.preset()
	for i, p := range []*workfile.Preset{first, second, third} {
		d.set(p, "jump.velocity", float64(901+i))
	}
	d.must(first.Close())
	d.must(second.Close())
	d.must(third.Discard())
	for i, draft := range d.orphans(2) {
		p := d.preset()
		d.must(p.Restore(draft))
		d.wantJump(p, float64(902-i), 2000)
	}
}

func TestAnOpenClashSurvivesInTheDraft(t *testing.T) {
	d := newDesk(t, moon)
	p := d.preset()
	d.set(p, "jump.velocity", 950)
	d.write(velocity(800))
	d.until(&p.File, "they clash", func() bool { return p.Clashes() != nil })
	d.must(p.Close())

	p = d.preset()
	d.must(p.Restore(d.orphans(1)[0]))
	if d.wantJump(p, 950, 2000); len(p.Clashes()) != 1 {
		t.Errorf("clashes: %v", p.Clashes())
	}
}
