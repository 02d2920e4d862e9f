package livetune_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tunecade/livetune"
)

func TestAMissingOrEmptyFileIsMadeAtTheFirstSave(t *testing.T) {
	t.Parallel()
	missing, empty := filepath.Join(t.TempDir(), "new", "tuning.toml"), filepath.Join(t.TempDir(), "tuning.toml")
	write(t, empty, "")
	for _, path := range []string{missing, empty} {
		live := openAt(t, path)
		began := time.Now()
		until(t, live, "the file has been looked at again", func() bool { return time.Since(began) > 300*time.Millisecond })
		if text, _ := os.ReadFile(path); len(text) > 0 || live.Problem() != nil || live.Dirty() {
			t.Errorf("before a save there is %q, and the problem %v", text, live.Problem())
		}
		succeed(t, live.Save())
		if text := read(t, path); !strings.Contains(text, "\n[ship.gun]\nauto = false\n") || !reflect.DeepEqual(*openAt(t, path).Value(), defaults()) {
			t.Errorf("it holds\n%s", text)
		}
	}
}

func TestAFileThatAppearsLaterIsMergedWithTheEdits(t *testing.T) {
	t.Parallel()
	live := open(t, "")
	succeed(t, live.Set("seed=7"))
	write(t, live.Path(), "mode = 'hard' # theirs\n")
	succeed(t, live.Save())
	if text := read(t, live.Path()); text != "mode = 'hard' # theirs\nseed = 7\n" {
		t.Errorf("it holds %q", text)
	}
}

func TestANewFileIsACopyOfTheEmbeddedOne(t *testing.T) {
	const embedded = "# About\n\n# The player\n[ship]\nthrust = 3e2 # Push\n"
	live, err := livetune.OpenEmbedded[struct {
		Ship struct{ Thrust, Drag float64 }
	}](filepath.Join(t.TempDir(), "t.toml"), []byte(embedded))
	succeed(t, err)
	defer live.Close()
	succeed(t, errors.Join(live.Set("ship.drag=2"), live.Save()))
	if text, help := read(t, live.Path()), live.Format().Sections()[0].Help; text != embedded+"drag = 2\n" || help != "The player" {
		t.Errorf("the section's help is %q, and the file\n%s", help, text)
	}
}

func TestValuesShareNothingWithTheProgram(t *testing.T) {
	given := defaults()
	live, err := livetune.Open(filepath.Join(t.TempDir(), "t.toml"), given)
	succeed(t, err)
	defer live.Close()
	first := live.Value()
	given.Crew[0], given.Ship.Gun.Rate[0].Y = "Bo", 2
	succeed(t, live.SetAll("mine", &given))
	given.Crew[0], given.Ship.Gun.Rate[0].Y, given.Ship.Thrust = "Cy", 3, 901
	if live.SetAll("too much", &given) == nil {
		t.Error("a value outside its range was taken")
	}
	if now := live.Value(); !reflect.DeepEqual(*first, defaults()) || now.Crew[0] != "Bo" || now.Ship.Gun.Rate[0].Y != 2 {
		t.Errorf("first %+v, now %+v", first, now)
	}
}

// Each version of the file holds one number in three places, so a half-made value would show.
func TestAReaderOnAnotherGoroutineSeesOnlyWholeValues(t *testing.T) {
	t.Parallel()
	version := func(n int) string { return fmt.Sprintf("seed = %d\ncrew = ['%[1]d']\nship.gun.rate = %[1]d\n", n) }
	live := open(t, version(0))
	var done atomic.Bool
	var reader sync.WaitGroup
	defer reader.Wait()
	defer done.Store(true)
	reader.Go(func() {
		for !done.Load() {
			v := live.Value()
			time.Sleep(50 * time.Microsecond)
			if v.Crew[0] != fmt.Sprint(v.Seed) || v.Ship.Gun.Rate.At(0) != float64(v.Seed) {
				t.Errorf("saw %+v", v)
				return
			}
		}
	})
	for n := 1; n <= 6; n++ {
		if n%2 == 0 {
			write(t, live.Path(), version(n))
		} else {
			write(t, live.Path()+".new", version(n))
			succeed(t, os.Rename(live.Path()+".new", live.Path()))
		}
		until(t, live, "the change arrives", func() bool { return live.Value().Seed == int64(n) })
		succeed(t, live.Set(strings.Split(strings.TrimSpace(version(-n)), "\n")...))
		succeed(t, live.Save())
	}
}

func TestAnyKindCanClashWhileTheRestMerges(t *testing.T) {
	t.Parallel()
	live := open(t, "seed = 1\n")
	succeed(t, live.Set("title=Mine", "sky=#111111", "crew=['Me']", "mode=hard"))
	write(t, live.Path(), "seed = 2\ntitle = 'Theirs'\nsky = '#222222'\ncrew = []\nmode = 'hard'\n")
	if err, keys := live.Save(), live.Clashes().Keys(); !errors.Is(err, livetune.ErrClash) || fmt.Sprint(keys) != "[title sky crew]" {
		t.Fatalf("got %v, and clashes on %v", err, keys)
	}
	for _, f := range live.Clashes() {
		live.Resolve(f, f.Key == "sky")
	}
	succeed(t, live.Save())
	if text := read(t, live.Path()); text != "seed = 2\ntitle = 'Theirs'\nsky = \"#111111\"\ncrew = []\nmode = 'hard'\n" {
		t.Errorf("it holds\n%s", text)
	}
}

func TestABrokenFileIsAProblemWithItsLine(t *testing.T) {
	t.Parallel()
	live := open(t, "seed = 1\n")
	write(t, live.Path(), "seed = 2\nsky = 5\n")
	until(t, live, "it is seen", func() bool { return live.Problem() != nil })
	_, atOpen := livetune.Open(live.Path(), defaults())
	for _, err := range []error{live.Problem(), live.Save(), atOpen} {
		if problems, _ := errors.AsType[livetune.Problems](err); len(problems) != 1 || problems[0].Line != 2 || live.Value().Seed != 1 {
			t.Errorf("got %v, and a seed of %d", err, live.Value().Seed)
		}
	}
}

func TestAnIdleTickAllocatesNothing(t *testing.T) {
	live := open(t, "seed = 1\n")
	succeed(t, live.Set("seed=2"))
	if allocations := testing.AllocsPerRun(10000, func() { _, _, _ = live.Update(), live.Value(), live.Clashes() }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkIdleUpdate(b *testing.B) {
	live := open(b, "seed = 1\n")
	b.ReportAllocs()
	for b.Loop() {
		live.Update()
	}
}

func TestAFileOfCommentsOpensAndKeepsThem(t *testing.T) {
	const comments = "# [ship]\n# thrust = 1\n"
	path := filepath.Join(t.TempDir(), "tuning.toml")
	if err := os.WriteFile(path, []byte(comments), 0o666); err != nil {
		t.Fatal(err)
	}
	live, err := livetune.Open(path, defaults())
	if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	err = errors.Join(live.Set("ship.thrust=450"), live.Save())
	if text, _ := os.ReadFile(path); err != nil || string(text) != comments+"\n[ship]\nthrust = 450\n" {
		t.Errorf("%v, and the file is %q", err, text)
	}
	live.Undo()
	err = live.Save()
	if text, _ := os.ReadFile(path); err != nil || string(text) != comments {
		t.Errorf("after an undo: %v, and the file is %q", err, text)
	}
}
