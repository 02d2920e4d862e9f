package workfile_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"tunecade/internal/files/store"
	"tunecade/internal/files/workfile"
	"tunecade/livetune"
	"tunecade/tuning"
)

const moon = "# Moon walk\r\n[jump]\r\nvelocity = 900 # px/s\r\ngravity = 2e3\r\n"

// A desk is a user's store and a folder with one file in it.
type desk struct {
	testing.TB
	store   *store.Store
	history *livetune.History
	path    string
}

func newDesk(t testing.TB, text string) *desk {
	d := &desk{t, store.At(t.TempDir()), &livetune.History{}, filepath.Join(t.TempDir(), "file.toml")}
	d.write(text)
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) write(text string) { d.must(os.WriteFile(d.path, []byte(text), 0o644)) }

func (d *desk) wantFile(want string) {
	d.Helper()
	if got, err := os.ReadFile(d.path); string(got) != want {
		d.Fatalf("the file holds\n%q (%v), want\n%q", got, err, want)
	}
}

func (d *desk) preset() *workfile.Preset {
	p, err := workfile.OpenPreset(d.store, d.history, d.path)
	d.must(err)
	d.Cleanup(func() { d.must(p.Discard()) })
	return p
}

func (d *desk) level() *workfile.Level {
	file, err := d.store.Find(store.Levels, d.path)
	d.must(err)
	l, err := workfile.NewLevel(d.store, d.history, file)
	d.must(err)
	d.Cleanup(func() { d.must(l.Discard()) })
	return l
}

func (d *desk) field(key string) tuning.Field {
	f, err := tuning.Lookup(key)
	d.must(err)
	return f
}

func (d *desk) set(p *workfile.Preset, key string, v float64) {
	d.Helper()
	d.must(p.SetCurve(d.field(key), tuning.Number(v)))
}

func (d *desk) wantJump(p *workfile.Preset, velocity, gravity float64) {
	d.Helper()
	if jump := p.Tuning().Jump; jump.Velocity != velocity || jump.Gravity != gravity {
		d.Fatalf("velocity %v and gravity %v, want %v and %v", jump.Velocity, jump.Gravity, velocity, gravity)
	}
}

// until runs frames until something is so.
func (d *desk) until(f *workfile.File, what string, so func() bool) {
	d.Helper()
	for deadline := time.Now().Add(20 * time.Second); !so(); time.Sleep(2 * time.Millisecond) {
		if f.Poll(); time.Now().After(deadline) {
			d.Fatal("gave up waiting until " + what)
		}
	}
}

func (d *desk) untilVelocity(p *workfile.Preset, v float64) {
	d.Helper()
	d.until(&p.File, "the change arrives", func() bool { return p.Tuning().Jump.Velocity == v })
}
