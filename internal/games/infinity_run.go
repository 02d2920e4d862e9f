package games

import (
	"fmt"
	"math"
	"slices"

	"tunecade/archetypes"
	"tunecade/components"
	"tunecade/internal/level"
	"tunecade/internal/num"
	"tunecade/internal/runner/bots"
	"tunecade/internal/runner/reach"
	"tunecade/internal/runner/route"
	"tunecade/internal/sim"
	"tunecade/internal/things"
	"tunecade/systems"
	"tunecade/systems/runner"
	"tunecade/tuning"
)

// InfinityRun is the gravity-flipping endless runner.
var InfinityRun = &Game{
	ID: "infinity-run", Title: "Infinity Run", Players: 1, Music: "run", Generated: "Endless",
	Tagline:  "Jump, flip gravity and run for as long as you can",
	Sections: append([]string{"jump", "pace", "terrain", "phrase", "runner", "grace", "camera", "hazards"}, tuning.ObstacleSections()...),
	FitKeys:  FitKeys{Generated: []string{"terrain.difficulty", "pace.minimum"}, Authored: []string{"jump.velocity", "pace.minimum"}},
	Controls: []Control{
		{components.Jump, "Jump"}, {components.Flip, "Flip gravity"},
		{components.Duck, "Slide or dive"}, {components.Sprint, "Sprint"},
	},
	Progress: BySeconds,
	Levels:   things.Course,
	Medals:   []Medal{finished, underPar, allSparks},

	Setup: runner.SetUpCourse,
	Systems: []sim.System{
		systems.ReadControls,
		runner.Recheck,
		runner.EnterZones,
		runner.Pace,
		runner.Jump,
		runner.Flip,
		runner.Slide,
		runner.Dive,
		runner.Patrol,
		systems.Move,
		runner.Gravity,
		runner.Swoop,
		runner.Crumble,
		runner.Collide,
		runner.Spring,
		runner.Collect,
		runner.Hurt,
		runner.Portal,
		runner.LeaveZones,
		runner.Finish,
		systems.Outcome,
		runner.Checkpoint,
		runner.FollowRunner,
		runner.LevelFeeder,
		runner.TerrainSpawner,
		runner.Cull,
	},
	Bots: bots.All, Model: bots.Model,

	Score:     metres,
	HUD:       runnerHUD,
	Goal:      courseGoal,
	Notice:    regionNotice,
	Insights:  runnerInsights,
	Intensity: func(w *sim.World) float64 { return min(1, w.Run.Clock/120) },
	InFlight:  func(w *sim.World) bool { return !archetypes.RunnerOf(w).Grounded },
	InForce:   func(w *sim.World) *tuning.Tuning { return runner.TuningAt(w, archetypes.RunnerOf(w).Position.X) },
	Unread:    unreadOnCourse,
	Resume:    runner.ResumeAt,
	NearMiss:  route.NearMiss,
}

var allSparks = Medal{
	Goal: func(l *level.Level) string {
		if sparksIn(l) == 0 {
			return ""
		}
		return fmt.Sprintf("All %d sparks", sparksIn(l))
	},
	Feat: func(w *sim.World) bool { return archetypes.RunnerOf(w).Collected >= max(1, sparksIn(w.Level)) },
}

func sparksIn(l *level.Level) (sparks int) {
	for i := range l.Things {
		if l.Things[i].Kind == things.Spark.Name {
			sparks++
		}
	}
	return sparks
}

// unreadOnCourse returns, for a course with a finish, the generator's sections and that of each kind which it lacks.
func unreadOnCourse(l *level.Level) []string {
	if l.Finish == 0 {
		return nil
	}
	unread := []string{"terrain", "phrase", "hazards"}
	for _, kind := range things.Course.Kinds {
		if !slices.ContainsFunc(l.Things, func(t level.Thing) bool { return t.Kind == kind.Name }) {
			unread = append(unread, kind.Name)
		}
	}
	return unread
}

func metres(score float64) string { return fmt.Sprintf("%.0f m", math.Floor(score)) }

// runnerInsights describes a level jump at the present pace and difficulty.
func runnerInsights(t *tuning.Tuning, clock float64) []Insight {
	arc, m := reach.JumpArc(t), reach.Model{Tuning: t, Clock: clock}
	from := reach.Ledge{Leave: clock}
	longest, fair, _ := m.Span(from, from)
	window := func(low float64) float64 {
		left := min(fair, num.Mul(longest, low+t.GapDifficulty(clock)))
		return max(0, m.Crossing(from, reach.Ledge{Left: left}).Length()) * 1000
	}
	return []Insight{
		{"Jump height", fmt.Sprintf("%.0f px", arc.Apex()), "jump"},
		{"Air time", fmt.Sprintf("%.2f s", arc.AirTime()), "jump"},
		{"Longest gap", fmt.Sprintf("%.0f px", longest), "jump"},
		{"Pace now", fmt.Sprintf("%.0f px/s", t.Pace.Minimum.At(clock)), "pace"},
		{"Take-off window now", fmt.Sprintf("%.0f to %.0f ms",
			window(max(t.Terrain.GapLow, t.Terrain.GapHigh)), window(min(t.Terrain.GapLow, t.Terrain.GapHigh))), "terrain"},
	}
}
