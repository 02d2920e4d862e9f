package main

import (
	"os/exec"
	"strings"
	"testing"

	"tunecade/internal/tools/windowtest"
)

func TestProblemsAreOneLineAndOpenNoWindow(t *testing.T) {
	binary := windowtest.Build(t, program)
	for want, args := range map[string][]string{
		"playtest":         {},
		"infinity-run":     {"--game", "pong"},
		"jump.velocity":    {"--set", "jump.velocty=900"},
		"easy":             {"--preset", "eazy"},
		"start":            {"--game", "cellular", "--start", "NaN"},
		"past the finish":  {"--level", windowtest.TempFile(t, "short.toml", shortCourse), "--start", "5"},
		"cut.replay":       {"--replay", windowtest.TempFile(t, "cut.replay", "")},
		"cellular-duel":    {"--game", "cellular-duel", "--level", windowtest.TempFile(t, "flat.toml", flatCourse)},
		"bad.toml:2":       {"--preset", windowtest.TempFile(t, "bad.toml", "[jump]\nvelocity = nan\n")},
		"courses, dishes":  {"--pack", "corses"},
		"opens a map":      {"--pack", "dishes", "--game", "cellular"},
		"after --game":     {"cellular"},
		"do not go with":   {"any.replay", "--pack", "dishes"},
		"holds everything": {"--replay", "any.replay", "--seed", "1"},
	} {
		cmd := exec.Command(binary, args...)
		cmd.Env = []string{"XDG_CONFIG_HOME=" + t.TempDir(), "PULSE_SERVER=unix:" + t.TempDir(), "ALSA_CONFIG_PATH=" + windowtest.TempFile(t, "alsa.conf", "")}
		out, err := cmd.CombinedOutput()
		if err == nil || !strings.Contains(string(out), want) || strings.Count(string(out), "\n") != 1 {
			t.Errorf("play %v: %v, with output %q; want one line with %q", args, err, out, want)
		}
	}
}

func TestStartBeginsLater(t *testing.T) {
	startPlay(t, "--game", "cellular", "--start", "4").Want("Level 4")
}
