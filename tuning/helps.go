package tuning

// Spark is collected by touch, and charges the shield.
type Spark struct {
	Size    float64 `toml:"size" unit:"px" range:"10 80" step:"1" effect:"ahead"`
	Shield  int     `toml:"shield" unit:"sparks" range:"0 200" step:"1" effect:"now" off:"0"`
	Spacing float64 `toml:"spacing" unit:"s" range:"0 0.5" step:"0.01" effect:"ahead" off:"0"`
}

// Spring launches the runner.
type Spring struct {
	Velocity float64 `toml:"velocity" unit:"px/s" range:"200 3000" step:"10" effect:"now"`
	Width    float64 `toml:"width" unit:"px" range:"30 210" step:"5" effect:"ahead"`
}

// Portal turns gravity to its side.
type Portal struct {
	Width  float64 `toml:"width" unit:"px" range:"10 140" step:"5" effect:"ahead"`
	Height float64 `toml:"height" unit:"px" range:"70 720" step:"10" effect:"ahead"`
}
