package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/playtest"
	"tunecade/tuning"
)

type fitCommand struct {
	Batch  batchFlags `embed:""`
	Key    string     `required:"" help:"The value to change. A curve is scaled as a whole."`
	Median float64    `required:"" placeholder:"SECONDS" help:"The median to aim for: the time by which half of the runs are dead."`
	Write  string     `placeholder:"FILE" help:"Set the key in this preset, if the fit is confirmed. If it exists, it is also the default for --preset."`
}

func (c fitCommand) Run(ctx context.Context, files *store.Store) (err error) {
	if c.Write != "" {
		c.Write, err = c.destination(files)
		if err != nil {
			return err
		}
	}
	fit, err := c.plan(files)
	if err != nil {
		return err
	}
	found, err := fit.Run(ctx)
	if err != nil {
		return err
	}
	if err := c.print(fit.Field, found); err != nil {
		return err
	}
	switch {
	case !found.Reached:
		return fmt.Errorf("a median of %g s is out of reach of %s; the nearest that it came is shown", c.Median, fit.Field.Key)
	case !found.Confirmed:
		return errors.New("fresh seeds did not confirm the fit; try more --runs")
	case c.Write == "":
		return nil
	}
	if err := writeFit(files, c.Write, fit, found.Value); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "wrote", c.Write)
	return nil
}

// plan finds every mistake that it can before any time is spent.
func (c fitCommand) plan(files *store.Store) (fit playtest.Fit, err error) {
	fit.Median = c.Median
	changes := c.Write != "" && disk.Exists(c.Write)
	if changes && c.Batch.Each.Values.Preset == "" {
		c.Batch.Each.Values.Preset = c.Write
	}
	fit.Batch, err = c.Batch.batch(files)
	if err != nil {
		return fit, err
	}
	fit.Field, err = tuning.Lookup(c.Key)
	if err != nil {
		return fit, err
	}
	if game := fit.Batch.Spec.Game; !slices.Contains(game.Sections, fit.Field.Section) {
		return fit, fmt.Errorf("%s does not read %s, so every median is out of its reach", game.ID, fit.Field.Key)
	}
	if !(c.Median >= 0.1 && c.Median < fit.Batch.MaxSeconds) {
		return fit, fmt.Errorf("a median of %g s is out of reach: it must be at least 0.1 and under --max-seconds (%g)", c.Median, fit.Batch.MaxSeconds)
	}
	if changes {
		err = checkPreset(files, c.Write, fit)
	}
	fit.Tried = func(t playtest.Trial) {
		fmt.Fprintf(os.Stderr, "tried %s: %s\n", t.Value.String(), describe(t.Survival))
	}
	return fit, err
}

// describe gives the median, and on a level that can be won, where it is the time by which half are dead, the wins too.
func describe(s playtest.Survival) string {
	median := s.Median()
	switch {
	case s.Winnable && median.Seconds.Known():
		return fmt.Sprintf("half are dead by %v, and the bot wins %v", median, s.WinRate())
	case s.Winnable:
		return fmt.Sprintf("fewer than half die, and the bot wins %v", s.WinRate())
	case median.Seconds.Known():
		return fmt.Sprintf("the median is %v", median)
	}
	return "the median is " + median.Seconds.Text(s.Horizon)
}

func (c fitCommand) print(field tuning.Field, found playtest.Fitted) error {
	median, value := found.Survival.Median(), found.Value.String()
	if !c.Batch.JSON {
		_, err := fmt.Printf("%s = %s\nOn %d fresh seeds %s.\n", field.Key, value, found.Survival.Runs, describe(found.Survival))
		return err
	}
	var wins []playtest.Share
	if found.Survival.Winnable {
		wins = append(wins, found.Survival.WinRate())
	}
	return printJSON(struct {
		Key       string           `json:"key"`
		Value     json.RawMessage  `json:"value"`
		Scale     float64          `json:"scale,omitempty"`
		Median    playtest.Time    `json:"median_seconds"`
		Low       playtest.Time    `json:"median_low"`
		High      playtest.Time    `json:"median_high"`
		Wins      []playtest.Share `json:"wins,omitempty"`
		Reached   bool             `json:"reached"`
		Confirmed bool             `json:"confirmed"`
	}{field.Key, json.RawMessage(value), found.Scale, median.Seconds, median.Low, median.High, wins, found.Reached, found.Confirmed})
}
