package games

import (
	"fmt"
	"strconv"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems/runner"
)

// A survey is what the HUD needs from all of a course, which is too much to look through on each frame.
type survey struct {
	done   bool
	sparks int
	goal   Goal // with no progress
}

var surveys = sim.NewScratch[survey]()

func surveyOf(w *sim.World) *survey {
	s, l := surveys.In(w), w.Level
	if s.done || l == nil || l.Finish == 0 {
		return s
	}
	from := l.Things[l.Start()].X
	s.done, s.sparks, s.goal.FullScore = true, sparksIn(l), (l.Finish-from)/runner.PixelsPerMetre
	for _, t := range l.Things {
		if t.Kind == things.Checkpoint.Name && from < t.X && t.X < l.Finish {
			s.goal.Stops = append(s.goal.Stops, (t.X-from)/(l.Finish-from))
		}
	}
	return s
}

// courseGoal is the way to the finish. An endless run has none.
func courseGoal(w *sim.World) Goal {
	goal := surveyOf(w).goal
	if goal.FullScore <= 0 {
		return Goal{}
	}
	goal.Progress = num.Clamp(w.Run.Score/goal.FullScore, 0, 1)
	if w.Run.Outcome == components.Won {
		goal.Progress = 1
	}
	goal.Count = fmt.Sprintf("%d%%", int(100*goal.Progress))
	return goal
}

func runnerHUD(w *sim.World) []Readout {
	r, course, perShield := archetypes.Runners.In(w)[0], surveyOf(w), w.Tuning.Spark.Shield
	readouts := []Readout{{Label: "Distance", Value: metres(w.Run.Score)}}
	if !course.done {
		readouts = append(readouts, Readout{Label: "Speed", Value: fmt.Sprintf("%.1f m/s", r.Velocity.X/runner.PixelsPerMetre)})
	}
	switch {
	case course.sparks > 0:
		readouts = append(readouts, Readout{Label: "Sparks", Value: fmt.Sprintf("%d / %d", r.Collected, course.sparks)})
	case r.Collected > 0:
		readouts = append(readouts, Readout{Label: "Sparks", Value: strconv.Itoa(r.Collected)})
	default:
		return readouts
	}
	switch {
	case r.Shielded:
		readouts = append(readouts, Readout{Label: "Shield", Value: "On", IsGauge: true, Level: 1})
	case perShield > 0 && (!course.done || course.sparks >= perShield):
		readouts = append(readouts, Readout{Label: "Shield", IsGauge: true, Level: float64(min(r.Charge, perShield-1)) / float64(perShield)})
	}
	return readouts
}

var regionNames = [...]string{
	level.Peaks: "The Peaks", level.City: "The City", level.Dunes: "The Dunes", level.Glacier: "The Glacier", level.Orbit: "Orbit",
}

// regionNotice names a region as the run enters it.
func regionNotice(w *sim.World) string {
	const shownFor = 3 // s
	now := runner.RegionAt(w.Level, w.Tuning, w.Run.Clock)
	if w.Over() || now == runner.RegionAt(w.Level, w.Tuning, w.Run.Clock-shownFor) {
		return ""
	}
	return regionNames[now]
}
