package livetune_test

import (
	"fmt"
	"image/color"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"tunecade/livetune"
)

func refusal[T any](defaults T) error {
	_, err := livetune.Open("unused.toml", defaults)
	return err
}

// one has a single field, with no tags.
type one[V any] struct{ Bad V }

func TestWhatCannotBeTunedIsNamedAtOpen(t *testing.T) {
	_, outside := livetune.OpenEmbedded[every]("unused.toml", []byte("\nship.thrust = 901"))
	_, leftOut := livetune.OpenEmbedded[every]("unused.toml", []byte("ship.thrust = 9"))
	for want, err := range map[string]error{
		"Bad.Bad: the type []int is not":   refusal(one[one[[]int]]{}),
		"Bad: the type *float64 is not":    refusal(one[*float64]{}),
		"Bad: the type time.Time is not":   refusal(one[time.Time]{}),
		"Bad: the type color.Color is not": refusal(one[color.Color]{}),
		"bad: a map is not supported":      refusal(one[map[string][]string]{}),
		"must be a struct, not *":          refusal(new(defaults())),
		"no exported fields":               refusal(struct{ speed int }{}),
		"bad needs at least one point":     refusal(one[livetune.Curve]{}),
		"bad must be a number, not nan":    refusal(one[float64]{math.NaN()}),
		"bad has a channel above its":      refusal(one[color.RGBA]{color.RGBA{R: 255, A: 128}}),
		"bad must be a whole number":       refusal(one[uint64]{math.MaxUint64}),
		"defaults:2: ship.thrust must be":  outside,
		"the default of ship.gun.rate":     leftOut,
		"Bad: the range tag is malformed": refusal(struct {
			Bad float64 `range:"0..9"`
		}{}),
		"Bad: the step tag is malformed": refusal(struct {
			Bad float64 `step:"0"`
		}{}),
		"Bad: the range tag is only for": refusal(struct {
			Bad string `range:"0 9"`
		}{}),
		"Bad: the range tag has an end": refusal(struct {
			Bad uint8 `range:"0 300"`
		}{}),
		"Bad: the choices tag is for": refusal(struct {
			Bad float64 `choices:"a b"`
		}{}),
		`Bad: the key "speed" is declared twice`: refusal(struct {
			Speed int
			Bad   int `toml:"speed"`
		}{}),
		"the default of bad must be a whole number from 1 to 9, not 0": refusal(struct {
			Bad int `range:"1 9"`
		}{}),
		"the default of bad must be a time from 1s to 1m0s, not 5ns": refusal(struct {
			Bad time.Duration `range:"1 1m"`
		}{5}),
		`the default of bad must be one of "a", "b", not the text "7"`: refusal(struct {
			Bad int `choices:"a b"`
		}{7}),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryKindIsTypedSavedAndReadBack(t *testing.T) {
	want := defaults()
	want.Title, want.Seed, want.Mode, want.Crew, want.Bonus = `Bob's "base" #2`, math.MinInt64+1, "hard", []string{"Bo", "Cy"}, 0
	want.Sky, want.Glow = color.RGBA{R: 128, G: 64, A: 128}, color.NRGBA{R: 255, G: 128, A: 128}
	want.Ship.Thrust, want.Ship.Drag, want.Ship.Lives = 0.5, -1234.56, 255
	gun := &want.Ship.Gun
	gun.Auto, gun.Shot, gun.Reload, gun.Rate = true, 1, 1500*time.Millisecond, livetune.Flat(-1e9)

	for _, start := range []string{"", "# Mine\nbonus = 1\n"} {
		live := open(t, start)
		succeed(t, live.Set(`title=Bob's "base" #2`, "seed=-9_223_372_036_854_775_807", "MODE = Hard", "crew=['Bo', 'Cy']", "bonus=0",
			"sky=#FF800080", `glow="#ff800080"`, "ship.thrust=.5", "ship.drag=-1234.56", "ship.lives=255",
			"ship.gun.auto=true", "ship.gun.shot=laser", "ship.gun.reload=1.5 s", "ship.gun.rate=-1e9"))
		succeed(t, live.Save())
		text := read(t, live.Path())
		if got := *openAt(t, live.Path()).Value(); !reflect.DeepEqual(got, want) || !strings.Contains(text, "drag = -1234.56\n") {
			t.Errorf("got %+v from\n%s", got, text)
		}
		if live.Undo(); live.Undo() || live.Value().Title != "Moon" {
			t.Error("one call of Set was not one step")
		}
	}
}

func TestABadValueIsExplained(t *testing.T) {
	format := open(t, "").Format()
	for text, want := range map[string]string{
		"ship.lives = 256":           "ship.lives must be a whole number from 0 to 255, not 256",
		"ship.drag = 1e39":           "ship.drag must be a number",
		"seed = 0.5":                 "seed must be a whole number, not 0.5",
		"seed = 9.1e18":              "seed must be written out in digits",
		"ship.gun.reload = 2":        `ship.gun.reload must be a time with its unit, as in "1.5s"`,
		"ship.gun.reload = '1,5s'":   `ship.gun.reload must be a time with its unit`,
		"ship.gun.reload = '2m'":     "ship.gun.reload must be a time from 0s to 1m0s, not 2m0s",
		"[ship.gun]\nreload = 250ms": `put words in quotes, as in "250ms"`,
		"ship.gun.reload = 250ms":    `put words in quotes, as in "250ms"`,
		"sky = #ff8000":              `put words in quotes, as in "#ff8000"`,
		"sky = 'red'":                `sky must be a colour, as in "#ff8000"`,
		"sky = '#f80'":               `sky must be a colour`,
		"ship.gun.rate = [1, 2]":     "as in [[0, 10]]",
	} {
		if _, err := format.Read("f", []byte(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestEveryTranslucentColourSurvivesItsFile(t *testing.T) {
	format, err := livetune.NewFormat(one[color.RGBA]{}, livetune.Header{})
	succeed(t, err)
	for alpha := range 256 {
		for red := range alpha + 1 {
			want := one[color.RGBA]{color.RGBA{R: uint8(red), A: uint8(alpha)}}
			got, f := want, format.Fields()[0]
			f.SetColour(&got, f.Colour(&want))
			if straight := color.NRGBAModel.Convert(want.Bad).(color.NRGBA); got != want || math.Abs(float64(f.Colour(&want).R)-float64(straight.R)) > 1 {
				t.Fatalf("%v is written as %v and read as %v", want, f.Colour(&want), got)
			}
		}
	}
}

func TestAFieldWithNoTagsGetsASliderThatSuitsItsDefault(t *testing.T) {
	format, err := livetune.NewFormat(struct {
		Zero, Share, Gravity, Tiny float64
		Lives, Coins               int
		Level                      uint8
		Delay                      time.Duration
		Tagged                     float64 `range:"0 900"`
	}{0, 0.3, -980, 0.0004, 3, 25000, 200, 1500 * time.Millisecond, 1}, livetune.Header{})
	succeed(t, err)
	for i, want := range [][3]float64{
		{0, 1, 0.01}, {0, 1, 0.01}, {-2000, 2000, 10}, {0, 0.001, 0.00001}, {0, 10, 1}, {0, 50000, 100}, {0, 255, 1}, {0, 5, 0.01}, {0, 900, 1},
	} {
		if f := format.Fields()[i]; [3]float64{f.Slider.Min, f.Slider.Max, f.Step} != want {
			t.Errorf("%s slides over %s by %v", f.Key, f.Slider.Span(), f.Step)
		}
	}
	_, err = format.Read("f", []byte("share = -1e12\ncoins = -2000000000\ndelay = '-100h'"))
	succeed(t, err) // a slider's ends are no limit
}

func TestASliderSetsEachKindThatIsANumber(t *testing.T) {
	live := open(t, "")
	for key, want := range map[string]string{"ship.drag": "1", "ship.gun.auto": "true", "ship.gun.shot": `"laser"`, "mode": `"hard"`, "ship.gun.reload": `"1s"`} {
		f := *live.Format().Fields().Find(key)
		succeed(t, live.SetNumber(f, 0))
		succeed(t, live.SetNumber(f, 1))
		if got := f.Format(live.Value()); got != want || f.Number(live.Value()) != 1 || live.SetNumber(f, math.NaN()) == nil {
			t.Errorf("%s is %s, or takes NaN", key, got)
		}
	}
}
