package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"tunecade/internal/disk"
	"tunecade/internal/files/store"
	"tunecade/internal/playtest"
	"tunecade/tuning"
)

type fitCommand struct {
	Batch  batchFlags   `embed:""`
	Key    []string     `required:"" placeholder:"KEY" help:"A value to change. A curve is scaled as a whole. May be repeated."`
	Median *float64     `required:"" xor:"aim" placeholder:"SECONDS" help:"The median to aim for: the time by which half of the runs are dead."`
	Wins   *shareFlag   `required:"" xor:"aim" placeholder:"SHARE" help:"The finish rate to aim for on a level, as 0.6 or 60%."`
	Target []targetFlag `required:"" xor:"aim" sep:"none" placeholder:"BOT=SECONDS" help:"One bot's median or, as BOT=60%, its finish rate. May be repeated."`
	Write  string       `placeholder:"FILE" help:"Set the keys in this preset, if the fit is confirmed. If it exists, it is also the default for --preset."`
}

type shareFlag float64

func (f *shareFlag) UnmarshalText(text []byte) error {
	share, err := parseShare(string(text))
	*f = shareFlag(share)
	return err
}

type targetFlag struct {
	playtest.Target
	bare bool // it has no unit
}

func (f *targetFlag) UnmarshalText(text []byte) (err error) {
	at := strings.LastIndexByte(string(text), '=') // a profile's path may have one too
	if at < 1 {
		return fmt.Errorf("%q is not a bot and its target, such as novice=30 or expert=90%%", text)
	}
	f.Bot = strings.TrimSpace(string(text[:at]))
	value := strings.TrimSpace(string(text[at+1:]))
	f.OfWins = strings.HasSuffix(value, "%")
	f.bare = !f.OfWins && !strings.HasSuffix(value, "s")
	if f.OfWins {
		f.Value, err = parseShare(value)
	} else {
		f.Value, err = parseSeconds(value)
	}
	return err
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
	if found.Tuning == nil {
		return err
	}
	if err := errors.Join(err, c.print(fit, found)); err != nil {
		return err
	}
	switch {
	case !found.Reached:
		return outOfReach(fit)
	case !found.Confirmed:
		return errors.New("fresh seeds did not confirm the fit; try more --runs")
	case c.Write == "":
		return nil
	}
	if err := c.write(files, found); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "wrote", c.Write)
	return nil
}

// plan finds every mistake that it can before any time is spent.
func (c fitCommand) plan(files *store.Store) (fit playtest.Fit, err error) {
	changes := c.Write != "" && disk.Exists(c.Write)
	if changes && c.Batch.Each.Values.Preset == "" {
		c.Batch.Each.Values.Preset = c.Write
	}
	fit.Batch, err = c.Batch.batch(files)
	if err != nil {
		return fit, err
	}
	for _, key := range c.Key {
		field, err := tuning.Lookup(key)
		if err != nil {
			return fit, err
		}
		fit.Fields = append(fit.Fields, field)
	}
	for _, t := range c.Target {
		if t.bare && t.Value <= 1 && playtest.Winnable(fit.Batch.Spec) {
			return fit, fmt.Errorf("--target %s=%g could mean two things on this level: write %[1]s=%.4[3]g%% for a finish rate, or %[1]s=%[2]gs for a median", t.Bot, t.Value, 100*t.Value)
		}
	}
	fit.Targets = c.targets(fit.Batch.Bot)
	for i, target := range fit.Targets {
		fit.Targets[i].Profile, err = profileOf(fit.Batch.Spec.Game, target.Bot)
		if err != nil {
			return fit, err
		}
	}
	err = fit.Check()
	if err == nil && c.Write != "" {
		err = checkLevelLeaves(fit)
	}
	if err == nil && changes {
		err = checkPreset(files, c.Write, fit)
	}
	fit.Tried = func(t playtest.Trial) { printTrial(fit, t) }
	fit.Confirming = func(playtest.Trial) { fmt.Fprintln(os.Stderr, "playing the best on fresh seeds") }
	return fit, err
}

func (c fitCommand) targets(bot string) (targets []playtest.Target) {
	if c.Median != nil {
		targets = append(targets, playtest.Target{Bot: bot, Value: *c.Median})
	}
	if c.Wins != nil {
		targets = append(targets, playtest.Target{Bot: bot, Value: float64(*c.Wins), OfWins: true})
	}
	for _, target := range c.Target {
		targets = append(targets, target.Target)
	}
	return targets
}

func outOfReach(fit playtest.Fit) error {
	var keys []string
	for _, field := range fit.Fields {
		keys = append(keys, field.Key)
	}
	wanted := fit.Targets[0].String()
	if len(fit.Targets) > 1 {
		wanted = fmt.Sprintf("meeting the %d targets together", len(fit.Targets))
	}
	return fmt.Errorf("%s is out of reach of %s; the nearest that it came is shown", wanted, strings.Join(keys, ", "))
}
