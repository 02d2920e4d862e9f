package replay

import (
	"bytes"
	"compress/gzip"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/sim"
)

const firstLine = signature + "1\n"

func bodyOf(r *Run) []byte { return must(unpack(must(r.Recording().Encode())[len(firstLine):])) }

func fileOf(body []byte) []byte {
	file := bytes.NewBufferString(firstLine)
	packer := must(gzip.NewWriterLevel(file, gzip.BestSpeed))
	must(packer.Write(body))
	must(0, packer.Close())
	return file.Bytes()
}

func TestAFileKeepsEverything(t *testing.T) {
	spec := specOf("infinity-run", "jump.velocity=1000.125")
	spec.Seed, spec.Start = 1<<64-1, 12.5
	spec.Level = must(games.Levels.Read("", []byte("game = 'infinity-run'\nname = 'Ünï \"code\"'\n[[platform]]\nx = 0\nwidth = 4000\nheight = 140\n")))
	r := tinkered(spec)
	want, got := r.Recording(), saved(r)
	if !bytes.Equal(games.Levels.TOML(got.Spec.Level), games.Levels.TOML(spec.Level)) {
		t.Errorf("the level became %s", games.Levels.TOML(got.Spec.Level))
	}
	if err := got.Verify(t.Context()); err != nil {
		t.Error(err)
	}
	if got.Spec.Level = spec.Level; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got.header(), want.header())
	}
}

func TestThreeMinutesTakeUnder20KB(t *testing.T) {
	forEachGame(t, func(t *testing.T, spec games.Spec) {
		// Few runs last that long, so the ticks of several are joined.
		joined := Record(spec).Recording()
		for ; len(joined.Inputs) < sim.Ticks(180); spec.Seed++ {
			r := Record(spec)
			play(r, "expert", sim.Ticks(180)-len(joined.Inputs))
			joined.Inputs, joined.checks = append(joined.Inputs, r.rec.Inputs...), append(joined.checks, r.rec.checks...)
		}
		size := len(must(joined.Encode()))
		if t.Logf("%d bytes", size); size >= 20_000 {
			t.Fail()
		}
	})
}

func TestVerifyNamesTheFirstTickThatDiffers(t *testing.T) {
	r := Record(specOf("cellular"))
	play(r, "expert", 200)
	exact := 0
	for tick := 10; tick < 110; tick++ {
		rec := r.Recording()
		rec.Inputs[tick-1][0] ^= components.Left
		d, ok := errors.AsType[*Divergence](rec.Verify(t.Context()))
		if !ok || d.Tick < tick || d.Tick > tick+2 {
			t.Fatalf("a change in tick %d gave %v", tick, d)
		}
		if d.Tick == tick {
			exact++
		}
	}
	if exact < 93 {
		t.Errorf("only %d of 100 were named exactly", exact)
	}
	boast := r.Recording()
	if boast.Result.Score++; boast.Verify(t.Context()) == nil {
		t.Error("a false score passed")
	}
}

func TestAReplayOutlivesItsRules(t *testing.T) {
	r := tinkered(specOf("infinity-run"))
	r.rec.Rules = -7
	// One key has since been removed, one added, and the default edit no longer does the same.
	old := strings.NewReplacer(`"cell.thrust=1800"`, `"jump.retired=3"`, "jump.velocity=1150", "jump.velocity=1e9", "[0, 380]", "[0, 300]")
	rec := must(Decode(fileOf([]byte(old.Replace(string(bodyOf(r)))))))
	if !slices.Equal(rec.Ignored, []string{"jump.retired", "jump.velocity"}) || rec.Result != r.Result() {
		t.Errorf("ignored %q; result %v", rec.Ignored, rec.Result)
	}
	if err := rec.Verify(t.Context()); err == nil || !strings.Contains(err.Error(), "version -7") {
		t.Errorf("got %v", err)
	}
}

func TestBadFilesAreRefusedClearly(t *testing.T) {
	r := tinkered(specOf("cellular"))
	good, body := must(r.Recording().Encode()), bodyOf(r)
	changed := func(from, to string) []byte { return fileOf(bytes.Replace(body, []byte(from), []byte(to), 1)) }
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a Tunecade replay"},
		{[]byte("[jump]\nvelocity = 900\n"), "not a Tunecade replay"},
		{[]byte(signature + "2\n"), "newer"},
		{good[:len(good)/2], "truncated"},
		{slices.Concat(good, make([]byte, MaxBytes)), "limit of 16 MB"},
		{fileOf(make([]byte, 2*MaxBytes)), "limit of 16 MB"},
		{fileOf(body[:len(body)-1]), "do not fit"},
		{changed(`"ticks":`, `"ticks":99999`), "limit of 12 hours"},
		{changed(`"edits":[`, `"edits":[`+strings.Repeat("{},", maxChanges)), "limit of 100000 edited values"},
		{changed(`"tick":170`, `"tick":100`), "out of place"},
		{changed(`"cellular"`, `"chess"`), "chess"},
		{changed(`"seed":1`, `"seed":1,"level":"game = 3"`), "its level:1"},
		{changed(`"seed":1`, `"seed":1,"start":-5`), "start"},
	} {
		if _, err := Decode(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	for length := range good {
		if _, err := Decode(good[:length]); err == nil {
			t.Fatalf("the first %d bytes passed", length)
		}
	}
	good[len(good)/2] ^= 1
	if _, err := Decode(good); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("a flipped bit gave %v", err)
	}
}

// FuzzDecode works inside the gzip stream, whose checksum would stop nearly every mutation.
func FuzzDecode(f *testing.F) {
	for _, game := range games.Catalogue {
		r := Record(specOf(game.ID))
		edit(r)
		play(r, "average", 5)
		f.Add(bodyOf(r))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		rec, err := decodeBody(body)
		if err != nil {
			return
		}
		r := Watch(rec)
		r.Seek(10)
		if again := saved(r); !slices.Equal(again.Inputs, rec.Inputs) || again.Result != rec.Result {
			t.Error("saving it again changed it")
		}
	})
}
