package pack_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/assets"
	"tunecade/internal/disk"
	"tunecade/internal/pack"
)

var (
	first  = pack.Place{}
	second = pack.Place{Level: 1}
	last   = pack.Place{Chapter: 1}
)

func TestEditsKeepCommentsWithWhatTheyAreAbout(t *testing.T) {
	const (
		easy    = "  # about first\n  \"first.toml\", # easy\n"
		harder  = "  \"far/café.toml\", # harder\n"
		hardest = "  \"last.toml\", # hardest\n"
	)
	p := must(pack.ReadZip("moon", moon().zipped()))
	head, landing, _ := strings.Cut(manifest, "\n\n")
	landing, leaving, _ := strings.Cut(landing, "\n\n")
	changing := func(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(manifest) }
	for want, got := range map[string]*pack.Pack{
		changing(easy+harder, harder+easy):                         must(p.MoveLevel(first, second)),
		changing(easy, "", hardest, easy+hardest):                  must(p.MoveLevel(first, last)),
		changing(harder, ""):                                       must(p.RemoveLevel(second)),
		changing(harder, "  \"new.toml\",\n"+harder):               must(p.AddLevel(second, "new.toml", []byte(course(5)))),
		changing("first.toml", "one.toml"):                         must(p.RenameLevel(first, "one.toml")),
		changing(`"Landing"`, `"\"Down\"\n"`):                      must(p.RenameChapter(0, "\"Down\"\n")),
		changing("moon.toml", "hard"):                              must(p.WithPreset("hard", nil)),
		changing("Moon base", "Mars"):                              must(p.WithTitle("Mars", "")),
		head + "\n\n" + leaving + "\n" + landing + "\n":            must(p.MoveChapter(1, 0)),
		head + "\n\n" + landing + "\n":                             must(p.RemoveChapter(1)),
		manifest + "\n[[chapter]]\nname = \"Home\"\nlevels = []\n": must(p.AddChapter("Home")),
	} {
		if string(got.Text()) != want || got.Err() != nil {
			t.Errorf("got %v and\n%s\nwant\n%s", got.Err(), got.Text(), want)
		}
	}
	moved := must(must(p.AddChapter("Home")).MoveLevel(first, pack.Place{Chapter: 2}))
	if want := changing(easy, "") + "\n[[chapter]]\nname = \"Home\"\nlevels = [\n" + easy + "]\n"; string(moved.Text()) != want {
		t.Errorf("a move to a new chapter gave\n%s", moved.Text())
	}
	if string(p.Text()) != manifest || outline(p) != moonOutline {
		t.Error("an edit changed the pack that it was made from")
	}
}

func TestRandomEditsAgreeWithPlainLists(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{
		manifest,
		strings.ReplaceAll(manifest, "\n", "\r\n"),
		`chapter = [{ levels = ["first.toml", "far/café.toml"] }, { levels = ["last.toml"] }]`,
		"[[chapter]]\nlevels = ['first.toml', # a\n'far/café.toml']\n[[chapter]]\nlevels = [ # b\n'last.toml' # c\n]",
	} {
		for range 12 {
			p := must(pack.ReadZip("moon", moon().with(files{"pack.toml": text}).zipped()))
			lists := [][]string{{"first.toml", "far/café.toml"}, {"last.toml"}}
			for step := range 25 {
				before, file, a, b := p, fmt.Sprint(step, ".toml"), r.IntN(len(lists)), r.IntN(len(lists))
				from := pack.Place{Chapter: a, Level: r.IntN(len(lists[a]) + 1)}
				switch roll := r.IntN(7); {
				case roll == 0:
					p, lists = must(p.AddChapter(file)), append(lists, nil)
				case roll == 1:
					moved := lists[a]
					p, lists = must(p.MoveChapter(a, b)), slices.Insert(slices.Delete(lists, a, a+1), b, moved)
				case roll == 2 && len(lists) > 2:
					p, lists = must(p.RemoveChapter(a)), slices.Delete(lists, a, a+1)
				case p.At(from) == nil, roll == 2:
					p, lists[a] = must(p.AddLevel(from, file, []byte(course(1+step)))), slices.Insert(lists[a], from.Level, file)
				case roll == 3:
					p, lists[a][from.Level] = must(p.RenameLevel(from, file)), file
				case roll == 4:
					p, lists[a] = must(p.RemoveLevel(from)), slices.Delete(lists[a], from.Level, from.Level+1)
				default:
					moved := lists[a][from.Level]
					lists[a] = slices.Delete(lists[a], from.Level, from.Level+1)
					to := pack.Place{Chapter: b, Level: r.IntN(len(lists[b]) + 1)}
					p, lists[b] = must(p.MoveLevel(from, to)), slices.Insert(lists[b], to.Level, moved)
				}
				same := slices.EqualFunc(p.Chapters, lists, func(c pack.Chapter, list []string) bool { return slices.Equal(c.Files, list) })
				if !same || len(p.Levels()) > 0 && p.Err() != nil {
					t.Fatalf("%s\nshould have become %v, but became\n%s\n%v", before.Text(), lists, p.Text(), p.Err())
				}
			}
		}
	}
}

func TestBadEditsAreRefused(t *testing.T) {
	p := must(pack.ReadZip("moon", moon().zipped()))
	for _, file := range []string{"LAST.toml", "moon.toml", "pack.toml", "../x.toml", "/x.toml", "a?.toml", "x", ".toml", ""} {
		_, adding := p.AddLevel(first, file, []byte(course(1)))
		_, renaming := p.RenameLevel(first, file)
		if adding == nil || renaming == nil {
			t.Errorf("%q was taken as a level's file", file)
		}
	}
	for _, at := range []pack.Place{{Chapter: -1}, {Chapter: 2}, {Level: -1}, {Level: 2}} {
		_, removing := p.RemoveLevel(at)
		_, moving := p.MoveLevel(first, at)
		if removing == nil || moving == nil {
			t.Errorf("%v was taken as a place", at)
		}
	}
}

func TestALevelsIdentityIsHowItPlays(t *testing.T) {
	p := must(pack.ReadZip("moon", moon().zipped()))
	id := p.At(first).ID()
	p = must(p.SetLevel(first, []byte("name = 'New' # title\ndescription = 'Run'\npar = 3\n"+course(1000))))
	p = must(must(p.RenameLevel(first, "other.toml")).MoveLevel(first, last))
	if got := must(pack.ReadZip("elsewhere", must(p.Zip()))).At(last).ID(); got != id {
		t.Errorf("renaming and reordering turned %s into %s", id, got)
	}
	for _, easier := range []string{course(900), course(1000) + "[tuning]\njump.gravity = 900"} {
		if must(p.SetLevel(last, []byte(easier))).At(last).ID() == id {
			t.Errorf("progress carries over to\n%s", easier)
		}
	}
}

func TestSavingAFolderLosesNothing(t *testing.T) {
	dir := moon().with(files{"notes.toml": "mine"}).folder(t)
	before := must(pack.Open(dir))
	p := must(must(before.RenameLevel(first, "one.toml")).RenameLevel(first, "uno.toml"))
	p = must(must(p.SetLevel(second, []byte(course(2500)))).RemoveLevel(last))

	if err := must(p.AddLevel(last, "notes.toml", []byte(course(1)))).SaveTo(dir, before); err == nil || outline(must(pack.Open(dir))) != moonOutline {
		t.Errorf("saving over another file gave %v", err)
	}
	must(0, p.SaveTo(dir, before))
	if got := outline(must(pack.Open(dir))); got != "Moon base 1500; Landing: 1000 2500; Leaving:" {
		t.Errorf("saved %s", got)
	}
	if got := disk.List(dir); !reflect.DeepEqual(got, []string{"last.toml", "moon.toml", "notes.toml", "pack.toml", "uno.toml"}) {
		t.Errorf("the folder holds %v", got)
	}
	must(0, os.WriteFile(filepath.Join(dir, "pack.toml"), append(p.Text(), "# edited outside\n"...), 0o666))
	if err := must(p.AddChapter("More")).SaveTo(dir, p); err == nil {
		t.Error("an outside change was saved over")
	}
}

// packOf makes a pack of copies of the built-in courses, ten to a chapter.
func packOf(levels int) *pack.Pack {
	p := must(pack.New("Long"))
	for i := range levels {
		if i%10 == 0 {
			p = must(p.AddChapter(fmt.Sprint("Chapter ", i/10)))
		}
		p = must(p.AddLevel(pack.Place{Chapter: i / 10, Level: i % 10}, fmt.Sprint(i, ".toml"), must(assets.LevelText(assets.LevelNames()[i%6]))))
	}
	return p
}

func BenchmarkPack(b *testing.B) {
	for _, levels := range []int{10, 500} {
		p, dir := packOf(levels), b.TempDir()
		zipped := must(p.Zip())
		must(0, p.SaveTo(dir, nil))
		saved := must(pack.Open(dir))
		run := func(name string, work func()) {
			b.Run(fmt.Sprint(levels, "/", name), func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
		run("open folder", func() { must(pack.Open(dir)) })
		run("open zip", func() { must(pack.ReadZip("p", zipped)) })
		run("move", func() { must(p.MoveLevel(first, second)) })
		run("save zip", func() { must(0, disk.WriteFile(filepath.Join(dir, "p.zip"), must(p.Zip()))) })
		run("save new folder", func() { must(0, p.SaveTo(b.TempDir(), nil)) })
		run("save a move", func() {
			moved := must(saved.MoveLevel(first, second))
			must(0, moved.SaveTo(dir, saved))
			saved = moved
		})
	}
}
