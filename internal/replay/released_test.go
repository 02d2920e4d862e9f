package replay

import (
	"os"
	"path/filepath"
	"testing"
)

// The folders in testdata hold what each release recorded. They never change: when this test
// fails, a new rule lacks a value that turns it off, or an old rule has been altered.
func TestRecordedRunsOfEveryReleasePlayOutAsTheyDid(t *testing.T) {
	paths := must(filepath.Glob("testdata/*/*" + Suffix))
	if len(paths) == 0 {
		t.Fatal("there are no released replays")
	}
	for _, path := range paths {
		rec := must(Decode(must(os.ReadFile(path))))
		r := Watch(rec)
		r.Seek(len(rec.Inputs))
		got, want := ResultOf(r.World()), rec.Result
		got.Hash = want.Hash // the state may be laid out differently
		if got != want || rec.Ignored != nil {
			t.Errorf("%s gave %+v, not %+v, and left out %v", path, got, want, rec.Ignored)
		}
		if err := rec.Verify(t.Context()); err != nil || r.Divergence() != nil {
			t.Errorf("%s: verifying gave %v, and watching %v", path, err, r.Divergence())
		}
	}
}

func TestAnOlderReplayThatIsTakenOverStillVerifies(t *testing.T) {
	r := Watch(must(Decode(must(os.ReadFile("testdata/0.1.1/cellular-survival-default" + Suffix)))))
	r.Seek(600)
	play(r, "expert", 200)
	if err := saved(r).Verify(t.Context()); err != nil {
		t.Error(err)
	}
}
