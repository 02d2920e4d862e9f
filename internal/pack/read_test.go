package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/charmap"

	"tunecade/assets"
	"tunecade/internal/pack"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func course(finish int) string {
	return fmt.Sprintf("game = 'infinity-run'\nfinish = %d\n[[platform]]\nx = 0\nwidth = 9000\nheight = 140\n", finish)
}

const manifest = `# My pack
name = "Moon base"
preset = "moon.toml"

# Gently
[[chapter]]
name = "Landing"
levels = [
  # about first
  "first.toml", # easy
  "far/café.toml", # harder
]

[[chapter]] # the end
name = "Leaving"
levels = [
  "last.toml", # hardest
]
`

type files map[string]string

func moon() files {
	return files{"pack.toml": manifest, "moon.toml": "jump.gravity = 1500", "first.toml": course(1000), "far/café.toml": course(2000), "last.toml": course(3000)}
}

func (f files) with(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f files) renamed(rename func(string) string) files {
	all := files{}
	for name, text := range f {
		all[rename(name)] = text
	}
	return all
}

// zipped writes a text that starts with "->" as a link.
func (f files) zipped() []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if strings.HasPrefix(f[name], "->") {
			header.SetMode(fs.ModeSymlink)
		}
		must(must(archive.CreateHeader(header)).Write([]byte(f[name])))
	}
	must(0, archive.Close())
	return out.Bytes()
}

func (f files) folder(t testing.TB) string {
	dir := filepath.Join(t.TempDir(), "moon")
	for name, text := range f {
		path := filepath.Join(dir, name)
		must(0, os.MkdirAll(filepath.Dir(path), 0o777))
		if target, isLink := strings.CutPrefix(text, "->"); isLink {
			must(0, os.Symlink(target, path))
		} else {
			must(0, os.WriteFile(path, []byte(text), 0o666))
		}
	}
	return dir
}

// outline is all that a player gets from a pack.
func outline(p *pack.Pack) string {
	text := fmt.Sprint(p.Name, " ", p.PresetFile.Tuning.Jump.Gravity)
	for _, c := range p.Chapters {
		text += "; " + c.Name + ":"
		for _, m := range c.Levels {
			text += fmt.Sprint(" ", m.Level.Finish)
		}
	}
	return text
}

const moonOutline = "Moon base 1500; Landing: 1000 2000; Leaving: 3000"

func TestAPackIsTheSameHoweverItWasZipped(t *testing.T) {
	replacing := func(old, with string) func(string) string {
		return func(name string) string { return strings.ReplaceAll(name, old, with) }
	}
	wrapped := moon().renamed(func(name string) string { return "Moon base/" + name })
	junk := files{"Moon base/": "", "Moon base/.DS_Store": "\x00", "Moon base/._pack.toml": "\x00", "__MACOSX/Moon base/._first.toml": "\x00"}
	for name, f := range map[string]files{
		"plain":             moon(),
		"by Finder":         wrapped.with(junk).renamed(replacing("é", "e\u0301")),
		"by PowerShell":     wrapped.with(files{"Moon base/far\\": ""}).renamed(replacing("/", `\`)),
		"by Explorer":       wrapped.renamed(replacing("é", "\x82")),
		"by tar":            moon().with(files{"": ""}).renamed(func(name string) string { return "./" + name }),
		"wrapped twice":     wrapped.renamed(func(name string) string { return "out/" + name }).with(files{"read me.txt": "Hello"}),
		"in capitals":       moon().renamed(strings.ToUpper),
		"by Notepad":        moon().renamed(replacing(".toml", ".toml.txt")),
		"typed on Windows":  moon().with(files{"pack.toml": "\ufeff" + strings.NewReplacer("\n", "\r\n", `"far/café.toml"`, `'.\Far\Café.toml'`).Replace(manifest)}),
		"beside a namesake": moon().with(files{"First.toml": course(1)}),
	} {
		p, err := pack.ReadZip("moon.zip", f.zipped())
		if err != nil || outline(p) != moonOutline {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if again := must(pack.ReadZip("again.zip", must(p.Zip()))); outline(again) != moonOutline || !bytes.Equal(again.Text(), p.Text()) {
			t.Errorf("%s: zipping it again gave %s", name, outline(again))
		}
	}
}

func TestEveryLetterOfTheOldCodePageIsRead(t *testing.T) {
	for b := 128; b < 256; b++ {
		listed := fmt.Sprintf("[[chapter]]\nlevels = ['a%c.toml']", charmap.CodePage437.DecodeByte(byte(b)))
		if _, err := pack.ReadZip("p", files{"pack.toml": listed, "a" + string([]byte{byte(b)}) + ".toml": course(1)}.zipped()); err != nil {
			t.Error(err)
		}
	}
}

func TestAFolderOpensByItsPathOrItsManifests(t *testing.T) {
	dir := moon().renamed(func(name string) string { return strings.ReplaceAll(name, "é", "E\u0301") }).folder(t)
	for _, path := range []string{dir, dir + "/", dir + "/pack.toml", filepath.Dir(dir)} {
		if p, err := pack.Open(path); err != nil || outline(p) != moonOutline || p.Origin != filepath.ToSlash(dir) || !pack.IsAt(path) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestAFaultIsNamedWithItsLineInAFolderAndInAZip(t *testing.T) {
	listing := func(file string) files { return files{"pack.toml": strings.Replace(manifest, `"last.toml"`, file, 1)} }
	editing := func(old, with string) files { return files{"pack.toml": strings.Replace(manifest, old, with, 1)} }
	outside := files{"outside.toml": course(1)}.folder(t)
	for want, change := range map[string]files{
		`17: "gone.toml" is not in the pack`:                                 listing(`"gone.toml"`),
		`17: "last" is not in the pack; did you mean "last.toml"?`:           listing(`"last"`),
		`17: "FIRST.toml" is listed twice: it is also on line 10`:            listing(`"FIRST.toml"`),
		`17: "../moon/last.toml" leads outside the pack`:                     listing(`"../moon/last.toml"`),
		`17: "far\\..\\..\\x.toml" leads outside`:                            listing(`'far\..\..\x.toml'`),
		`17: "` + outside + `/outside.toml" leads outside`:                   listing(`"` + outside + `/outside.toml"`),
		`17: "C:\\last.toml" leads outside`:                                  listing(`'C:\last.toml'`),
		`17: "far" is not an ordinary file`:                                  listing(`"far"`),
		`17: "" is no file's name`:                                           listing(`""`),
		`17: "last.toml" is reached by a link`:                               {"last.toml": "->" + outside + "/outside.toml"},
		`17: "near/outside.toml" is reached by a link`:                       listing(`"near/outside.toml"`).with(files{"near": "->" + outside}),
		`17: "LAST.toml" could be "Last.toml" or "last.toml"`:                listing(`"LAST.toml"`).with(files{"Last.toml": course(1)}),
		"17: \"last.toml\" has problems of its own\nmoon/last.toml:7: unkno": {"last.toml": course(1) + "wobble = 1"},
		"3: \"moon.toml\" has problems of its own\nmoon/moon.toml:1: jump.g": {"moon.toml": "jump.gravity = -1"},
		`3: "../moon.toml" leads outside`:                                    editing("moon.toml", "../moon.toml"),
		`3: "hardd" is no built-in preset (default, `:                        editing("moon.toml", "hardd"),
		`1: format 2 is newer`:                                               editing("# My pack", "format = 2"),
		`8: unknown key "level"; did you mean "levels"?`:                     editing("levels", "level"),
		`7: unknown key "preset" for a chapter; the pack's own`:              editing(`name = "Landing"`, `preset = "hard"`),
		`16: levels must be text in quotes, not 3`:                           listing("3"),
		`1: chapter must be written as a [[chapter]] heading`:                {"pack.toml": "[chapter]\nlevels = ['first.toml']"},
		`1: a pack needs a level`:                                            {"pack.toml": "name = 'Empty'"},
	} {
		f := moon().with(change)
		_, inFolder := pack.Read("moon", os.DirFS(f.folder(t)))
		_, inZip := pack.ReadZip("moon", f.zipped())
		for _, err := range []error{inFolder, inZip} {
			if !strings.Contains(fmt.Sprint(err), "moon/pack.toml:"+want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func TestAPackPastALimitIsRefused(t *testing.T) {
	many := func(n int, text string) files {
		f, list := files{}, ""
		for i := range n {
			f[fmt.Sprint(i, ".toml")] = text
			list += fmt.Sprintf("'%d.toml',\n", i)
		}
		return f.with(files{"pack.toml": "[[chapter]]\nlevels = [\n" + list + "]"})
	}
	whole, large := moon().zipped(), many(5, strings.Repeat("#", 7<<20))
	for want, data := range map[string][]byte{
		"at most 16 MB":                       make([]byte, pack.MaxZipBytes+1),
		"at most 32 MB, unpacked":             large.zipped(),
		"at most 10000 files":                 many(pack.MaxFiles, "").renamed(func(name string) string { return name + `\x` }).zipped(),
		":1003: a pack may hold at most 1000": many(pack.MaxLevels+1, "").zipped(),
		"at most 1000 chapters":               files{"pack.toml": strings.Repeat("[[chapter]]\nlevels = []\n", pack.MaxChapters+1)}.zipped(),
		"too many folders deep":               files{strings.Repeat("a/", 20000) + "b": ""}.zipped(),
		`"../first.toml" leads outside`:       moon().with(files{"../first.toml": ""}).zipped(),
		"it is not a zip, or is damaged":      whole[:len(whole)-9],
		"has no pack.toml":                    files{"a/pack.toml": manifest, "b/pack.toml": manifest}.zipped(),
		"its pack.toml is reached by a link":  files{"pack.toml": "->elsewhere"}.zipped(),
	} {
		if p, err := pack.ReadZip("p.zip", data); p != nil || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %.300v, want %s", err, want)
		}
	}
	folder := fstest.MapFS{}
	for name, text := range large {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if _, err := pack.Read("p", folder); fmt.Sprint(err) != "p/pack.toml:7: a pack may hold at most 32 MB, unpacked" {
		t.Errorf("a large folder gave %.300v", err)
	}
}

func TestTheBuiltInPacksHoldEveryBuiltInLevelUnderItsName(t *testing.T) {
	var ids []string
	for _, name := range assets.PackNames() {
		p := must(pack.Builtin(name))
		for _, m := range p.Levels() {
			ids = append(ids, m.ID())
		}
		if copied := must(pack.ReadZip("copy.zip", must(p.Zip()))); len(copied.Levels()) != len(p.Levels()) {
			t.Errorf("a copy of %s has other levels", name)
		}
	}
	released := strings.Fields("first-steps upside-down heads-down rush-hour thin-ice long-shot pecking-order the-back-door first-come crossing bait face-off")
	if !slices.Equal(ids, assets.LevelNames()) || slices.ContainsFunc(released, func(name string) bool { return !slices.Contains(ids, name) }) {
		t.Errorf("the packs hold %v", ids)
	}
}

// survives holds a pack that was read, with or without faults, to being edited and zipped.
func survives(t *testing.T, p *pack.Pack, err error) {
	if p == nil {
		if err == nil {
			t.Fatal("there is neither a pack nor an error")
		}
		return
	}
	again, errAgain := pack.ReadZip("again", must(p.Zip()))
	if err == nil && (errAgain != nil || len(again.Levels()) != len(p.Levels())) {
		t.Fatalf("it does not survive zipping: %v", errAgain)
	}
	longer := must(p.AddChapter("More"))
	if first := longer.At(pack.Place{}); first != nil {
		last := pack.Place{Chapter: len(longer.Chapters) - 1}
		moved := must(longer.MoveLevel(pack.Place{}, last))
		if turned := must(moved.MoveChapter(last.Chapter, 0)); turned.At(pack.Place{}).File != first.File || len(turned.Levels()) != len(p.Levels()) {
			t.Fatalf("moving gave\n%s", turned.Text())
		}
	}
}

func FuzzManifest(f *testing.F) {
	f.Add(manifest)
	f.Add("preset = 'Hard'\nchapter = [{ levels = ['./last.toml', 'far\\café.toml'] }, { name = '', levels = [] }]")
	f.Fuzz(func(t *testing.T, text string) {
		folder := fstest.MapFS{}
		for name, text := range moon().with(files{"pack.toml": text}) {
			folder[name] = &fstest.MapFile{Data: []byte(text)}
		}
		p, err := pack.Read("moon", folder)
		survives(t, p, err)
	})
}

func FuzzZip(f *testing.F) {
	f.Add(moon().zipped())
	f.Add(moon().renamed(func(name string) string { return `a\` + name }).with(files{"__MACOSX/": "", "l": "->x"}).zipped())
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := pack.ReadZip("moon.zip", data)
		survives(t, p, err)
	})
}
