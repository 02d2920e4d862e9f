package store_test

import (
	"fmt"
	"strings"
	"testing"

	"tunecade/internal/files/store"
	"tunecade/internal/pack"
)

// moonPack has a preset of its own, named as a built-in is, and a level whose accent is apart from its letter.
func moonPack(t *testing.T, finish int) *pack.Pack {
	level := fmt.Sprintf("game = 'infinity-run'\nfinish = %d\n[[platform]]\nx = 0\nwidth = 9000\nheight = 140\n", finish)
	p, err := pack.New("Moon base")
	succeed(t, err)
	p, err = p.WithPreset("hard.toml", []byte("jump.gravity = 1500"))
	succeed(t, err)
	p, err = p.AddChapter("Landing")
	succeed(t, err)
	p, err = p.AddLevel(pack.Place{}, "cafe\u0301.toml", []byte(level))
	succeed(t, err)
	return p
}

// It runs on a browser's storage too.
func TestPacksAreShelvedPlayedDeletedAndRestored(t *testing.T) {
	s := store.At(t.TempDir())
	wantShelf := func(want string) {
		t.Helper()
		var names []string
		for _, e := range s.List(store.Packs) {
			names = append(names, e.Name)
		}
		if got := strings.Join(names, " "); got != "courses dishes"+want {
			t.Fatalf("the shelf holds %s", got)
		}
	}
	var added store.Pack
	for _, finish := range []int{1000, 2000, 1000} {
		var err error
		added, err = s.AddPack("dropped", moonPack(t, finish))
		succeed(t, err)
	}
	wantShelf(" moon-base-2 moon-base")

	for _, ref := range []string{"Moon-Base:CAFÉ", added.Level(added.Levels()[0]).Ref()} {
		file, err := s.Find(store.Levels, ref)
		succeed(t, err)
		own, _ := s.PresetFor("", file.Pack)
		chosen, _ := s.PresetFor("easy", file.Pack)
		if file.Member.Level.Finish != 1000 || string(own.Data) != "jump.gravity = 1500" || own.Entry == (store.Entry{Name: "hard"}) || chosen.Name != "easy" {
			t.Errorf("%s is played with %s, or given another with %s", ref, own.Name, chosen.Name)
		}
	}

	succeed(t, s.Delete(added.Entry))
	wantShelf(" moon-base-2")
	if _, err := s.Pack("moon-base"); !strings.Contains(fmt.Sprint(err), "choose from courses, dishes, moon-base-2") {
		t.Errorf("a deleted pack gave %v", err)
	}
	restored, err := s.Restore(store.Packs, s.Deleted(store.Packs)[0])
	succeed(t, err)
	_, err = s.Rename(store.Packs, restored, "luna")
	succeed(t, err)
	wantShelf(" luna moon-base-2")
	if p, err := s.Pack("luna"); err != nil || p.Levels()[0].ID() != added.Levels()[0].ID() {
		t.Errorf("it came back with %v", err)
	}
}

func TestALevelThatIsCalledPackIsStillALevel(t *testing.T) {
	s := store.At(t.TempDir())
	path := s.Dir() + "/levels/pack.toml"
	put(t, path, "game = 'cellular'\n[[player]]\nx = 1\ny = 1")
	if _, err := s.Level(path); err != nil || s.IsPack(path) || s.IsPack("pack") {
		t.Errorf("it was taken for a pack: %v", err)
	}
}
