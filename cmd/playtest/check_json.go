package main

import (
	"tunecade/internal/playtest"
	"tunecade/internal/playtest/check"
	"tunecade/internal/replay"
	"tunecade/internal/sim"
)

// checked is what `check --json` prints.
type checked struct {
	Levels      []checkedLevel  `json:"levels"`
	Presets     []checkedPreset `json:"presets"`
	Packs       []checkedPack   `json:"packs"`
	Errors      []string        `json:"errors"` // what made the check fail
	Interrupted bool            `json:"interrupted"`
}

type checkedPreset struct {
	Name     string   `json:"name"`
	Warnings []string `json:"warnings"`
}

type checkedLevel struct {
	Name     string           `json:"name"` // as --level takes it
	Game     string           `json:"game"`
	Verdict  string           `json:"verdict"`
	Warnings []string         `json:"warnings"`
	Findings []checkedFinding `json:"findings"`
	Medals   []checkedMedal   `json:"medals"`
	CheapWay string           `json:"cheap_way,omitempty"`

	Seed          uint64                   `json:"seed"`
	MaxSeconds    float64                  `json:"max_seconds"`
	Runs          map[string]int           `json:"runs"`
	Wins          map[string]float64       `json:"wins"`
	MedianSeconds map[string]playtest.Time `json:"median_seconds"`
	Deaths        []playtest.Death         `json:"deaths"`
	playtest.Heat
}

type checkedMedal struct {
	Goal    string  `json:"goal"`
	Proved  bool    `json:"proved"`
	Seconds float64 `json:"seconds,omitempty"` // of the run that proves it
	Replay  string  `json:"replay,omitempty"`  // where --record put that

	proof *replay.Recording
}

type checkedFinding struct {
	Text  string  `json:"text"`
	Fatal bool    `json:"fatal"`
	Line  int     `json:"line"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

var verdictWords = map[check.Verdict]string{
	check.Undecided: "undecided", check.Beatable: "beatable", check.Unbeatable: "unbeatable", check.SafeStart: "safe-start",
}

func describeLevel(name string, b playtest.Batch, result check.Result, trial check.Trial) checkedLevel {
	l := checkedLevel{
		Name: name, Game: b.Spec.Game.ID, Verdict: verdictWords[result.Verdict],
		Warnings: []string{}, Findings: []checkedFinding{}, Medals: []checkedMedal{}, CheapWay: trial.Cheap.Habit,
		Seed: b.Spec.Seed, MaxSeconds: b.MaxSeconds,
		Runs: map[string]int{}, Wins: map[string]float64{}, MedianSeconds: map[string]playtest.Time{},
		Deaths: playtest.Deaths(playtest.PlayedIn(trial.Players...)...), Heat: trial.Heat,
	}
	for _, f := range result.Findings {
		l.Findings = append(l.Findings, checkedFinding{f.Text, f.Fatal, lineOf(b.Spec.Level, f), f.At.X, f.At.Y})
		if !f.Fatal {
			l.Warnings = append(l.Warnings, f.Text)
		}
	}
	for _, m := range result.Medals {
		medal := checkedMedal{Goal: m.Goal, Proved: m.Proof != nil, proof: m.Proof}
		if medal.Proved {
			medal.Seconds = sim.Seconds(m.Proof.Result.Ticks)
		}
		l.Medals = append(l.Medals, medal)
	}
	for _, s := range trial.Players {
		l.Runs[s.Bot], l.MedianSeconds[s.Bot], l.Wins[s.Bot] = s.Runs, s.MedianSeconds, 0
		if len(s.Wins) > 0 {
			l.Wins[s.Bot] = s.Wins[0].Rate
		}
	}
	return l
}
