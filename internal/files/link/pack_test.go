package link

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"tunecade/assets"
	"tunecade/internal/pack"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const course = "# mine\r\ngame = 'infinity-run'\r\nname = '<b>#1 & 100% ü</b>'\r\nfinish = 900\r\n[[platform]]\r\nx = 0\r\nwidth = 1200\r\nheight = 140\r\n"

func oneLevel() *pack.Pack {
	return must(must(pack.OfLevel("mine", []byte(course))).WithPreset("moon.toml", []byte("[jump]\ngravity = 1500\n")))
}

func TestAPackComesOutOfALinkByteForByte(t *testing.T) {
	dish := must(pack.OfLevel("rapids", must(assets.LevelText("rapids")))) // all the dishes together are too many for a link
	packs := []*pack.Pack{oneLevel(), must(oneLevel().WithPreset("hard", nil)), must(pack.Builtin("courses")), dish}
	for _, p := range packs {
		fragment, zipped := must(OfPack(p)), must(p.Zip())
		t.Logf("%s: %d levels, %d bytes of files, %d zipped, %d as a link", p.Name, len(p.Levels()), len(p.Bundle()), len(zipped), len(fragment))
		for _, sent := range []string{fragment, fragment + ").", fragment[:40] + "%0D%0A%20" + fragment[40:]} {
			got, err := ReadPack(sent)
			if err != nil || !HasPack(sent) || !bytes.Equal(must(got.Zip()), zipped) {
				t.Errorf("%s came back changed: %v", p.Name, err)
			}
		}
	}
	if HasPack(tuned) {
		t.Error("a link to a run passes for a pack")
	}
}

func TestALevelAloneIsTitledAfterItself(t *testing.T) {
	for _, name := range []string{"mine", "pack", "../up", "a:b", ".hidden"} {
		if p := must(pack.OfLevel(name, []byte(course))); p.Name != "<b>#1 & 100% ü</b>" || p.Err() != nil {
			t.Errorf("%s is titled %q: %v", name, p.Name, p.Err())
		}
	}
	if _, err := pack.OfLevel("mine", []byte("game = 3")); err == nil || !strings.Contains(err.Error(), "mine.toml:1") {
		t.Errorf("a bad level: %v", err)
	}
}

func TestAPacksLinkCutAnywhereSaysSo(t *testing.T) {
	whole := must(OfPack(oneLevel()))
	for end := len("pack="); end < len(whole); end++ {
		if _, err := ReadPack(whole[:end]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at %d of %d: %v", end, len(whole), err)
		}
	}
	for at := len("pack="); at < len(whole)-len("&v=2"); at++ {
		if _, err := ReadPack(whole[:at] + whole[at+1:]); err == nil || !strings.Contains(err.Error(), "part of it is missing") {
			t.Fatalf("without letter %d: %v", at, err)
		}
	}
	if _, err := ReadPack(strings.TrimSuffix(whole, "2") + "3"); err == nil || !strings.Contains(err.Error(), "newer Tunecade") {
		t.Errorf("a newer link: %v", err)
	}
}

func TestABombIsRefusedWithoutBeingUnpacked(t *testing.T) {
	bomb := carrying(make([]byte, 20<<20))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := ReadPack(bomb)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "1 MB") || used > 8<<20 {
		t.Errorf("used %d bytes, and said %v", used, err)
	}
}

func TestAPackTooLargeForALinkIsNotWritten(t *testing.T) {
	random, noise := rand.New(rand.NewPCG(1, 2)), ""
	for range 4000 {
		noise += fmt.Sprintf("# %x\n", random.Uint64())
	}
	for want, comments := range map[string]string{"32 KB": noise, "1 MB": strings.Repeat("# the same again\n", 70_000)} {
		if _, err := OfPack(must(pack.OfLevel("big", []byte(course+comments)))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzReadPack takes its input both as a link and as what a link unpacks to, since few changes get past the checksum.
func FuzzReadPack(f *testing.F) {
	f.Add([]byte(must(OfPack(oneLevel()))))
	f.Add(oneLevel().Bundle())
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, fragment := range []string{string(data), carrying(data)} {
			p, err := ReadPack(fragment)
			if err != nil {
				continue
			}
			if again := must(ReadPack(must(OfPack(p)))); !bytes.Equal(again.Bundle(), p.Bundle()) {
				t.Errorf("%q changed on its second journey", data)
			}
		}
	})
}
