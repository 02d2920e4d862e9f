package tuning

// Jump is the runner's flight.
type Jump struct {
	Velocity float64 `toml:"velocity" unit:"px/s" range:"200 3000" step:"10" effect:"now"`
	Gravity  float64 `toml:"gravity" unit:"px/s²" range:"500 12000" step:"20" effect:"now"`
	Cut      float64 `toml:"cut" range:"0 1" step:"0.05" effect:"now"`
	FlipPush float64 `toml:"flip_push" unit:"px/s" range:"0 2000" step:"10" effect:"now"`
	Dive     float64 `toml:"dive" unit:"px/s" range:"200 3000" step:"10" effect:"now"`
}

// Pace is how fast the runner goes.
type Pace struct {
	Minimum Curve   `toml:"minimum" over:"s" unit:"px/s" range:"60 3000" step:"10" effect:"now"`
	Sprint  float64 `toml:"sprint" unit:"×" range:"1 2" step:"0.05" effect:"now"`
}

// Terrain is how platforms and gaps are drawn.
type Terrain struct {
	Difficulty Curve   `toml:"difficulty" over:"s" range:"0 1" step:"0.01" effect:"ahead"`
	MinWindow  float64 `toml:"min_window" unit:"s" range:"0.034 0.3" step:"0.001" effect:"now"`
	Breather   Curve   `toml:"breather" over:"s" unit:"s" range:"0 2" step:"0.01" effect:"ahead"`
	GapLow     float64 `toml:"gap_low" range:"0 1" step:"0.01" effect:"ahead"`
	GapHigh    float64 `toml:"gap_high" range:"0 1" step:"0.01" effect:"ahead"`
	FlipShare  float64 `toml:"flip_share" range:"0 1" step:"0.01" effect:"ahead"`
	MostAlike  int     `toml:"most_alike" range:"1 20" step:"1" effect:"ahead"`
	Block      float64 `toml:"block" unit:"px" range:"30 90" step:"1" effect:"ahead"`
	MinHeight  int     `toml:"min_height" unit:"blocks" range:"1 3" step:"1" effect:"ahead"`
	MaxHeight  int     `toml:"max_height" unit:"blocks" range:"1 3" step:"1" effect:"ahead"`
	MinWidth   int     `toml:"min_width" unit:"blocks" range:"2 40" step:"1" effect:"ahead"`
	MaxWidth   int     `toml:"max_width" unit:"blocks" range:"2 40" step:"1" effect:"ahead"`
	ClearStart float64 `toml:"clear_start" unit:"s" range:"1 20" step:"0.5" effect:"level"`
	FirstFlip  float64 `toml:"first_flip" unit:"s" range:"0 60" step:"1" effect:"ahead" off:"0"`
	SignTime   float64 `toml:"sign_time" unit:"s" range:"0 3" step:"0.1" effect:"ahead" off:"0"`
	RegionTime float64 `toml:"region_time" unit:"s" range:"0 600" step:"5" effect:"now" off:"0"`
}

// Phrase is how short patterns are mixed with single gaps.
type Phrase struct {
	Every   float64 `toml:"every" unit:"s" range:"0 60" step:"0.5" effect:"ahead" off:"0"`
	Beat    Curve   `toml:"beat" over:"s" unit:"s" range:"0.05 0.6" step:"0.01" effect:"ahead"`
	Rest    float64 `toml:"rest" unit:"s" range:"0 5" step:"0.1" effect:"ahead"`
	Tighten Curve   `toml:"tighten" over:"s" range:"0 0.5" step:"0.01" effect:"ahead"`
	Home    float64 `toml:"home" unit:"×" range:"1 50" step:"1" effect:"ahead"`
}

// GapDifficulty returns what is added to terrain.gap_low and terrain.gap_high at a time.
func (t *Tuning) GapDifficulty(clock float64) float64 {
	if t.Phrase.Every == 0 {
		return t.Terrain.Difficulty.At(clock)
	}
	return t.Terrain.Difficulty.At(clock) + t.Phrase.Tighten.At(clock)
}

// Runner is the body and its slide.
type Runner struct {
	Width       float64 `toml:"width" unit:"px" range:"16 100" step:"1" effect:"now"`
	Height      float64 `toml:"height" unit:"px" range:"24 120" step:"1" effect:"now"`
	SlideHeight float64 `toml:"slide_height" range:"0.3 0.7" step:"0.05" effect:"now"`
	SlideTime   float64 `toml:"slide_time" unit:"s" range:"0 1" step:"0.01" effect:"now"`
	SlideLimit  float64 `toml:"slide_limit" unit:"s" range:"0 3" step:"0.05" effect:"now" off:"0"`
}

// Grace is what the game forgives.
type Grace struct {
	Coyote     Curve   `toml:"coyote" over:"s" unit:"s" range:"0 0.25" step:"0.005" effect:"now"`
	Buffer     float64 `toml:"buffer" unit:"s" range:"0 0.3" step:"0.01" effect:"now"`
	Nudge      float64 `toml:"nudge" unit:"px" range:"0 24" step:"1" effect:"now"`
	HurtMargin float64 `toml:"hurt_margin" range:"0 0.3" step:"0.01" effect:"now"`
}

// Camera is how much of the course is in view.
type Camera struct {
	Lookahead float64 `toml:"lookahead" unit:"s" range:"1 3" step:"0.05" effect:"now"`
	Behind    float64 `toml:"behind" range:"0.05 0.5" step:"0.01" effect:"now"`
}
