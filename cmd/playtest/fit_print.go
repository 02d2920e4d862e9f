package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"tunecade/internal/playtest"
)

// printTrial is the progress of a fit. It gives the values in the order of their keys.
func printTrial(fit playtest.Fit, t playtest.Trial) {
	var values, results []string
	for _, setting := range t.Values {
		values = append(values, setting.Value.String())
	}
	for i, target := range fit.Targets {
		result := describe(target, t.Survivals[i])
		if len(fit.Targets) > 1 {
			result = "for " + target.Bot + " " + result
		}
		results = append(results, result)
	}
	fmt.Fprintf(os.Stderr, "tried %s: %s\n", strings.Join(values, " and "), strings.Join(results, "; "))
}

// describe gives what a target measures. On a level that can be won, a median is the time by which half are dead, so it adds the wins.
func describe(target playtest.Target, s playtest.Survival) string {
	median := s.Median()
	switch {
	case target.OfWins:
		return fmt.Sprintf("the bot wins %v", s.WinRate())
	case s.Winnable && median.Seconds.Known():
		return fmt.Sprintf("half are dead by %v, and the bot wins %v", median, s.WinRate())
	case s.Winnable:
		return fmt.Sprintf("fewer than half die, and the bot wins %v", s.WinRate())
	case median.Seconds.Known():
		return fmt.Sprintf("the median is %v", median)
	}
	return "the median is " + median.Seconds.Text(s.Horizon)
}

func (c fitCommand) print(fit playtest.Fit, found playtest.Fitted) error {
	if c.Batch.JSON {
		return printJSON(fitJSONOf(fit, found))
	}
	var text strings.Builder
	for _, setting := range found.Values {
		fmt.Fprintf(&text, "%s = %s", setting.Field.Key, setting.Value)
		switch {
		case len(found.Values) == 1:
		case !setting.Changed():
			text.WriteString(" # unchanged")
		case setting.Scale != nil:
			fmt.Fprintf(&text, " # %.3g times what it was", *setting.Scale)
		default:
			fmt.Fprintf(&text, " # was %s", setting.Was)
		}
		text.WriteString("\n")
	}
	seeds := "fresh seeds"
	if !found.Fresh {
		seeds = "seeds of the search"
		text.WriteString("This is the best so far, and is not confirmed.\n")
	}
	for i, target := range fit.Targets {
		if len(fit.Targets) > 1 {
			fmt.Fprintf(&text, "%s, for %v: ", target.Bot, target)
		}
		fmt.Fprintf(&text, "On %d %s %s.\n", found.Survivals[i].Runs, seeds, describe(target, found.Survivals[i]))
	}
	_, err := fmt.Print(text.String())
	return err
}

// fitJSON has the first key and the first target at the top as well, where a script that fits one of each looks for them.
type fitJSON struct {
	settingJSON
	resultJSON
	Reached   bool          `json:"reached"`
	Confirmed bool          `json:"confirmed"`
	Fresh     bool          `json:"fresh"`
	Change    float64       `json:"change"`
	Values    []settingJSON `json:"values"`
	Targets   []targetJSON  `json:"targets"`
}

type settingJSON struct {
	Key   string          `json:"key"`
	Was   json.RawMessage `json:"was"`
	Value json.RawMessage `json:"value"`
	Scale *float64        `json:"scale,omitempty"`
}

type resultJSON struct {
	Median playtest.Time    `json:"median_seconds"`
	Low    playtest.Time    `json:"median_low"`
	High   playtest.Time    `json:"median_high"`
	Wins   []playtest.Share `json:"wins,omitempty"`
}

type targetJSON struct {
	Bot     string  `json:"bot"`
	Measure string  `json:"measure"`
	Target  float64 `json:"target"`
	resultJSON
}

func fitJSONOf(fit playtest.Fit, found playtest.Fitted) fitJSON {
	out := fitJSON{Reached: found.Reached, Confirmed: found.Confirmed, Fresh: found.Fresh, Change: found.Change()}
	for _, s := range found.Values {
		out.Values = append(out.Values, settingJSON{s.Field.Key, json.RawMessage(s.Was.String()), json.RawMessage(s.Value.String()), s.Scale})
	}
	for i, target := range fit.Targets {
		survival := found.Survivals[i]
		median := survival.Median()
		each := targetJSON{target.Bot, "median", target.Value, resultJSON{Median: median.Seconds, Low: median.Low, High: median.High}}
		if target.OfWins {
			each.Measure = "wins"
		}
		if survival.Winnable {
			each.Wins = []playtest.Share{survival.WinRate()}
		}
		out.Targets = append(out.Targets, each)
	}
	out.settingJSON, out.resultJSON = out.Values[0], out.Targets[0].resultJSON
	return out
}
