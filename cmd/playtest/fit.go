package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"tunecade/internal/playtest"
	"tunecade/internal/store"
	"tunecade/tuning"
)

type fitCommand struct {
	Batch  batchFlags `embed:""`
	Key    string     `required:"" help:"The value to change. A curve is scaled as a whole."`
	Median float64    `required:"" placeholder:"SECONDS" help:"The median to aim for."`
	Write  string     `placeholder:"FILE" help:"Set the key in this preset, if the fit is confirmed. If it exists, it is also the default for --preset."`
}

func (c fitCommand) Run(ctx context.Context, files *store.Store) error {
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
	case c.Write != "":
		return c.write(files, fit, found.Value)
	}
	return nil
}

// plan finds every mistake that it can before any time is spent.
func (c fitCommand) plan(files *store.Store) (fit playtest.Fit, err error) {
	fit.Median = c.Median
	if values := &c.Batch.Each.Values; values.Preset == "" && c.Write != "" && !c.creates(files) {
		values.Preset = c.Write
	}
	if fit.Batch, err = c.Batch.batch(files); err != nil {
		return fit, err
	}
	if fit.Field, err = tuning.Lookup(c.Key); err != nil {
		return fit, err
	}
	if game := fit.Batch.Spec.Game; !slices.Contains(game.Sections, fit.Field.Section) {
		return fit, fmt.Errorf("%s does not read %s, so every median is out of its reach", game.ID, fit.Field.Key)
	}
	if !(c.Median >= 0.1 && c.Median < fit.Batch.MaxSeconds) {
		return fit, fmt.Errorf("a median of %g s is out of reach: it must be at least 0.1 and under --max-seconds (%g)", c.Median, fit.Batch.MaxSeconds)
	}
	if c.Write != "" {
		err = c.checkWrite(files, fit)
	}
	fit.Tried = func(t playtest.Trial) {
		fmt.Fprintf(os.Stderr, "tried %s: %s\n", tuning.Format(t.Value), t.Survival.Median().Seconds.Text(t.Survival.Horizon))
	}
	return fit, err
}

func (c fitCommand) print(field tuning.Field, found playtest.Fitted) error {
	median, value, horizon := found.Survival.Median(), tuning.Format(found.Value), found.Survival.Horizon
	if !c.Batch.JSON {
		_, err := fmt.Printf("%s = %s\nOn %d fresh seeds the median is %s (95%%: %s).\n",
			field.Key, value, found.Survival.Runs, median.Seconds.Text(horizon), median.Interval(horizon))
		return err
	}
	return printJSON(struct {
		Key       string          `json:"key"`
		Value     json.RawMessage `json:"value"`
		Scale     float64         `json:"scale,omitempty"`
		Median    playtest.Time   `json:"median_seconds"`
		Low       playtest.Time   `json:"median_low"`
		High      playtest.Time   `json:"median_high"`
		Reached   bool            `json:"reached"`
		Confirmed bool            `json:"confirmed"`
	}{field.Key, json.RawMessage(value), found.Scale, median.Seconds, median.Low, median.High, found.Reached, found.Confirmed})
}
