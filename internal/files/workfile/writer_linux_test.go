package workfile_test

import (
	"errors"
	"os"
	"testing"
	"time"

	"tunecade/internal/disk"
)

// beginWriting leaves the file open and half-written, with a velocity of 200 that is really 2000.
func (d *desk) beginWriting() (finish func()) {
	file, err := os.Create(d.path)
	d.must(err)
	_, err = file.WriteString("[jump]\nvelocity = 200")
	d.must(err)
	return func() {
		_, err := file.WriteString("0\ngravity = 2e3\n")
		if err := errors.Join(err, file.Close()); err != nil {
			d.Error(err)
		}
	}
}

func TestASaveWaitsForASlowWriterAndKeepsBothChanges(t *testing.T) {
	t.Parallel()
	d := newDesk(t, moon)
	p := d.preset()
	d.set(p, "jump.gravity", 600)
	time.AfterFunc(300*time.Millisecond, d.beginWriting())
	d.must(p.Save())
	d.wantFile("[jump]\nvelocity = 2000\ngravity = 600\n")
}

func TestAFileIsNeitherLoadedNorSavedOverUntilItsWriterCloses(t *testing.T) {
	t.Parallel()
	d := newDesk(t, moon)
	p := d.preset()
	d.set(p, "jump.gravity", 600)
	finish := d.beginWriting()
	d.until(&p.File, "the writer is seen", func() bool { return errors.Is(p.Problem(), disk.ErrBeingWritten) })
	if err := p.Save(); !errors.Is(err, disk.ErrBeingWritten) {
		t.Errorf("saving gave %v", err)
	}
	d.wantJump(p, 900, 600)

	finish()
	d.untilVelocity(p, 2000)
	d.must(p.Save())
	d.wantFile("[jump]\nvelocity = 2000\ngravity = 600\n")
}
