package link

import (
	"bytes"
	"strings"
	"testing"

	"tunecade/assets"
	"tunecade/internal/games"
	"tunecade/internal/level"
	"tunecade/tuning"
)

const tuned = "game=infinity-run&seed=42&preset=hard&start=30&jump.velocity=900&pace.minimum=%5B%5B0%2C300%5D%2C%5B90%2C700%5D%5D&v=1"

var refusals = map[string]string{
	"hello":                                                 "cut short",
	"game=cellular&seed=1&v=0":                              "cut short",
	"game=cellular&seed=1&v=2":                              "newer Tunecade",
	"game=cellular&seed=%zz&v=1":                            "damaged",
	"game=chess&seed=1&v=1":                                 `no game is called "chess"`,
	"game=cellular&v=1":                                     "seed",
	"game=cellular&seed=-1&v=1":                             "seed",
	"game=cellular&seed=1&seed=2&v=1":                       `"seed" twice`,
	"game=cellular&seed=1&start=NaN&v=1":                    "start",
	"game=cellular&seed=1&start=soon&v=1":                   "start",
	"game=cellular&seed=1&preset=tunecade/presets/mine&v=1": "no built-in preset",
	"game=cellular&seed=1&level=mine&v=1":                   "no built-in level",
	"game=cellular&seed=1&level=first-steps&v=1":            "the level is for infinity-run",
	"game=cellular&seed=1&level=bait&level-text=x&v=1":      "two levels",
	"game=cellular&seed=1&level-text=game%3D&v=1":           "its level:1",
	"game=cellular-duel&seed=1&against=nobody&v=1":          `"nobody"`,
	"game=cellular&seed=1&jump.velocty=900&v=1":             "jump.velocity",
	"game=cellular&seed=1&jump.velocity=1&v=1":              "jump.velocity",
	"game=cellular&seed=1&jump.velocity=nan&v=1":            "jump.velocity",
}

func mustRead(t *testing.T, fragment string) Link {
	t.Helper()
	l, err := Read(fragment)
	if err != nil {
		t.Fatalf("%s: %v", fragment, err)
	}
	return l
}

// wantRoundTrip fails unless writing l and reading it back gives the same game.
func wantRoundTrip(t *testing.T, l Link, fragment string) {
	t.Helper()
	got, want := mustRead(t, fragment), l
	text := func(l *level.Level) []byte {
		if l == nil {
			return nil
		}
		return games.Levels.TOML(l)
	}
	if got.Spec.Game != want.Spec.Game || got.Spec.Seed != want.Spec.Seed || got.Spec.Start != want.Spec.Start || got.Opponent != want.Opponent ||
		tuning.Diff(got.Spec.NewWorld().Tuning, want.Spec.NewWorld().Tuning) != nil ||
		!bytes.Equal(text(got.Spec.Level), text(want.Spec.Level)) {
		t.Errorf("%s reads as %+v, not %+v", fragment, got, want)
	}
}

func TestALinkHoldsOnlyWhatDiffers(t *testing.T) {
	l := mustRead(t, tuned)
	if l.Spec.Game != games.InfinityRun || l.Spec.Seed != 42 || l.Spec.Start != 30 || l.Spec.Tuning.Jump.Velocity != 900 || l.Spec.Tuning.Pace.Minimum.At(45) != 500 {
		t.Errorf("read %+v", l)
	}
	if got, err := l.Fragment(); got != tuned {
		t.Errorf("wrote %s, %v", got, err)
	}
}

func TestTheUsersOwnFilesTravelInTheLink(t *testing.T) {
	for _, preset := range tuning.BuiltinNames() {
		for _, name := range assets.LevelNames() {
			l := mustRead(t, "game=cellular&seed=18446744073709551615&against=expert&preset="+preset+"&v=1")
			l.Spec.Level, _ = readLevel(name, "")
			l.Spec.Game, _ = games.Find(l.Spec.Level.Game)
			l.Spec.Tuning = l.Spec.Level.Tune(l.Spec.Tuning)
			l.Spec.Level.Name = "<b>#1 & 100% mine</b> ü"
			l.Preset, l.Level = "mine", "mine"
			fragment, err := l.Fragment()
			if err != nil || strings.ContainsAny(fragment, "<>#\" \n") {
				t.Fatalf("wrote %s, %v", fragment, err)
			}
			wantRoundTrip(t, l, fragment)
		}
	}
}

func TestABadLinkSaysWhy(t *testing.T) {
	for fragment, want := range refusals {
		if _, err := Read(fragment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fragment, err, want)
		}
	}
}

func TestALinkCutShortIsRefused(t *testing.T) {
	for end := range len(tuned) {
		if _, err := Read(tuned[:end]); err == nil {
			t.Errorf("%s was accepted", tuned[:end])
		}
	}
}

func TestTheLimitHoldsBothWays(t *testing.T) {
	if _, err := Read(tuned + strings.Repeat("&", MaxBytes)); err == nil || !strings.Contains(err.Error(), "32 KB") {
		t.Errorf("reading: %v", err)
	}
	l := mustRead(t, "game=cellular&seed=1&level=bait&v=1")
	for l.Level = ""; len(l.Spec.Level.Things) < 2000; {
		l.Spec.Level.Things = append(l.Spec.Level.Things, l.Spec.Level.Things...)
	}
	if _, err := l.Fragment(); err == nil || !strings.Contains(err.Error(), "32 KB") {
		t.Errorf("writing: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(tuned)
	f.Add("game=cellular-duel&seed=1&against=novice&level=face-off&v=1")
	f.Add("game=cellular&seed=1&level-text=game='cellular'%0A[[player]]%0Ax=1%0Ay=2&v=1")
	for fragment := range refusals {
		f.Add(fragment)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		l, err := Read(fragment)
		if err != nil {
			return
		}
		if again, err := l.Fragment(); err == nil { // escaping may take it past the limit
			wantRoundTrip(t, l, again)
		}
	})
}

func TestTheMarksOfASentenceAfterALinkAreIgnored(t *testing.T) {
	const whole = "game=cellular&seed=42&cell.thrust=900&v=1"
	for _, marks := range []string{".", ")", ").", ",", ";", "!", "?", "]", "'", "**", "…", "%3E", "%22.", "%20", "%E2%80%9D"} {
		l, err := Read(whole + marks)
		if err != nil || l.Spec.Seed != 42 || l.Spec.Tuning.Cell.Thrust != 900 {
			t.Errorf("followed by %s: %v", marks, err)
		}
	}
	for _, cut := range []string{"game=cellular&seed=42&cell.thrust=90.", "game=cellular&seed=42&v=.", whole + ".5"} {
		if _, err := Read(cut); err == nil {
			t.Errorf("%s was accepted", cut)
		}
	}
}
