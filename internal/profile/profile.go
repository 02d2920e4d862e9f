// Package profile describes a model player by its faults. Each game's bots read the traits that apply to it.
package profile

// A Profile is the traits of one model player. They are not tuning values, so no preset can change its own yardstick.
type Profile struct {
	TimingError float64 `toml:"timing_error" unit:"s" range:"0 0.5" help:"Standard deviation of a runner's press from its aim"`
	Reaction    float64 `toml:"reaction" unit:"s" range:"0 2" help:"From when a runner sees a thing to its earliest press"`
	Lag         float64 `toml:"lag" unit:"s" range:"0 2" help:"From when a swimmer sees the dish to when its answer is pressed"`
	SizeError   float64 `toml:"size_error" range:"0 0.4" help:"Standard deviation of a swimmer's idea of another cell's radius, as a share of it"`
}

// The model players that every game has.
var (
	Novice  = Profile{TimingError: 0.070, Reaction: 0.35, Lag: 0.3, SizeError: 0.12}
	Average = Profile{TimingError: 0.040, Reaction: 0.27, Lag: 0.2, SizeError: 0.07}
	Expert  = Profile{TimingError: 0.020, Reaction: 0.20, Lag: 0.1, SizeError: 0.03}
)
