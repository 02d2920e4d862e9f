package workfile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func velocity(v int) string { return strings.Replace(moon, "900", fmt.Sprint(v), 1) }

func TestEveryWayOfSavingIsPickedUpEveryTime(t *testing.T) {
	for name, save := range map[string]func(d *desk, text string){
		"in place": (*desk).write,
		"rename over": func(d *desk, text string) {
			d.must(os.WriteFile(d.path+".tmp", []byte(text), 0o644))
			d.must(os.Rename(d.path+".tmp", d.path))
		},
		"rename away, then create": func(d *desk, text string) {
			d.must(os.Rename(d.path, d.path+"~"))
			d.write(text)
		},
		"replace the folder": func(d *desk, text string) {
			d.must(os.RemoveAll(filepath.Dir(d.path)))
			d.must(os.Mkdir(filepath.Dir(d.path), 0o755))
			d.write(text)
		},
	} {
		for _, linked := range []bool{false, true} {
			t.Run(fmt.Sprint(name, ", linked ", linked), func(t *testing.T) {
				t.Parallel()
				d := newDesk(t, moon)
				opener := *d
				if linked {
					opener.path = filepath.Join(t.TempDir(), "link.toml")
					if err := os.Symlink(d.path, opener.path); err != nil {
						t.Skip("no symbolic links here:", err)
					}
				}
				p := opener.preset()
				for v := 901; v <= 903; v++ {
					save(d, velocity(v))
					d.untilVelocity(p, float64(v))
				}
				d.history.Undo()
				d.wantJump(p, 902, 2000)
			})
		}
	}
}

func TestAHalfWrittenFileNeverFlashesTheDefaults(t *testing.T) {
	t.Parallel()
	d := newDesk(t, moon)
	p := d.preset()
	d.write("")
	d.until(&p.File, "the empty file is seen", func() bool { return p.Problem() != nil })
	d.wantJump(p, 900, 2000)

	began := time.Now()
	d.write("[jump]\n") // a good file by itself, whose values are the defaults
	if p.Poll(); time.Since(began) > 100*time.Millisecond {
		t.Skip("this machine is so busy that the half-written file had time to settle")
	}
	d.write(velocity(901))
	d.untilVelocity(p, 901)
	d.history.Undo()
	d.wantJump(p, 900, 2000)
}

func TestATypoKeepsTheLastGoodValuesAndIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	d := newDesk(t, moon)
	p := d.preset()
	d.set(p, "jump.gravity", 600)
	typo := strings.Replace(moon, "900", "90o", 1)
	d.write(typo)
	if p.Save() == nil || p.SaveAs(d.path, true) == nil || !strings.Contains(fmt.Sprint(p.Problem()), "file.toml:3:") {
		t.Errorf("the problem is %v", p.Problem())
	}
	d.wantFile(typo)
	d.wantJump(p, 900, 600)

	d.write(moon)
	d.until(&p.File, "the problem clears", func() bool { return p.Problem() == nil })
	d.wantJump(p, 900, 600)
}

func TestADeletedFileIsWrittenAgain(t *testing.T) {
	t.Parallel()
	d := newDesk(t, moon)
	p := d.preset()
	d.must(os.Remove(d.path))
	d.until(&p.File, "it is missed", p.Dirty)
	d.must(p.Save())
	d.wantFile(moon)
}

// BenchmarkOutsideEdit measures the time from a write to the values being in force.
func BenchmarkOutsideEdit(b *testing.B) {
	d := newDesk(b, moon)
	p := d.preset()
	for v := 901; b.Loop(); v++ {
		d.write(velocity(v))
		d.untilVelocity(p, float64(v))
	}
}
