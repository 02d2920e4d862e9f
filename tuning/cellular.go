package tuning

// Cell is how a player's cell handles.
type Cell struct {
	Thrust   float64 `toml:"thrust" unit:"px/s²" range:"0 10000" step:"20" effect:"now"`
	Friction float64 `toml:"friction" unit:"1/s" range:"0 30" step:"0.1" effect:"now"`
	MaxSpeed float64 `toml:"max_speed" unit:"px/s" range:"50 3000" step:"10" effect:"now"`
	Radius   float64 `toml:"radius" unit:"px" range:"3 80" step:"0.5" effect:"level"`
}

// Dash is a burst of speed that is paid for with size.
type Dash struct {
	Speed       float64 `toml:"speed" unit:"px/s" range:"0 3000" step:"10" effect:"now" off:"0"`
	Cost        float64 `toml:"cost" range:"0 0.25" step:"0.005" effect:"now"`
	Refund      float64 `toml:"refund" range:"0 1" step:"0.05" effect:"now"`
	Cooldown    float64 `toml:"cooldown" unit:"s" range:"0.1 10" step:"0.05" effect:"now"`
	LeastRadius float64 `toml:"least_radius" unit:"px" range:"2 80" step:"0.5" effect:"now"`
	SignAt      int     `toml:"sign_at" unit:"level" range:"0 30" step:"1" effect:"level"`
}

// Absorb is how cells grow.
type Absorb struct {
	Growth    float64 `toml:"growth" range:"0 1" step:"0.01" effect:"now"`
	MaxRadius float64 `toml:"max_radius" unit:"px" range:"20 5000" step:"5" effect:"now"`
}

// Dish is what a level or round starts with.
type Dish struct {
	Count       Curve   `toml:"count" over:"level" unit:"cells" range:"2 100000" step:"1" effect:"level" was:"[[1, 38], [10, 62], [30, 94]]"`
	Speed       Curve   `toml:"speed" over:"level" unit:"px/s" range:"0 2000" step:"1" effect:"level" was:"[[1, 32], [10, 85], [60, 240]]"`
	SpeedSpread float64 `toml:"speed_spread" range:"0 1" step:"0.05" effect:"level"`
	SmallShare  Curve   `toml:"small_share" over:"level" range:"0 1" step:"0.01" effect:"level" was:"[[1, 0.55], [10, 0.44], [30, 0.33]]"`
	SmallMin    float64 `toml:"small_min" unit:"px" range:"1 300" step:"0.5" effect:"level"`
	SmallMax    float64 `toml:"small_max" unit:"px" range:"1 300" step:"0.5" effect:"level"`
	LargeMin    float64 `toml:"large_min" unit:"px" range:"1 300" step:"0.5" effect:"level"`
	LargeMax    float64 `toml:"large_max" unit:"px" range:"1 300" step:"0.5" effect:"level"`
	Clearance   float64 `toml:"clearance" unit:"px" range:"0 600" step:"5" effect:"level"`
	SafeTime    float64 `toml:"safe_time" unit:"s" range:"0 5" step:"0.1" effect:"level" off:"0"`
	Signs       int     `toml:"signs" unit:"level" range:"0 30" step:"1" effect:"level" off:"0"`
	Width       float64 `toml:"width" unit:"px" range:"320 60000" step:"20" effect:"level"`
	Height      float64 `toml:"height" unit:"px" range:"320 60000" step:"20" effect:"level"`
}

// Rock is solid ground in a dish.
type Rock struct {
	First int `toml:"first" unit:"level" range:"0 30" step:"1" effect:"level" off:"0"`
}

// Current is moving water.
type Current struct {
	First int     `toml:"first" unit:"level" range:"0 30" step:"1" effect:"level" off:"0"`
	Push  float64 `toml:"push" unit:"px/s²" range:"0 3000" step:"10" effect:"level"`
	Drag  float64 `toml:"drag" unit:"1/s" range:"0 30" step:"0.1" effect:"now"`
}

// Thorn bursts the cells that are larger than itself.
type Thorn struct {
	First  int     `toml:"first" unit:"level" range:"0 30" step:"1" effect:"level" off:"0"`
	Size   float64 `toml:"size" unit:"×" range:"1.2 6" step:"0.1" effect:"level"`
	Keep   float64 `toml:"keep" range:"0.2 0.9" step:"0.05" effect:"now"`
	Pieces int     `toml:"pieces" unit:"cells" range:"1 16" step:"1" effect:"now"`
}

// Scrap is a cell that a dash or a thorn has torn off another.
type Scrap struct {
	Speed float64 `toml:"speed" unit:"px/s" range:"0 1000" step:"10" effect:"now"`
	Grace float64 `toml:"grace" unit:"s" range:"0.1 2" step:"0.1" effect:"now"`
}

// Hunt is how cells with a mind chase and flee.
type Hunt struct {
	Share  Curve   `toml:"share" over:"level" range:"0 1" step:"0.01" effect:"level" was:"[[2, 0], [3, 0.06], [10, 0.3], [30, 0.5]]"`
	Wake   float64 `toml:"wake" unit:"s" range:"0 10" step:"0.1" effect:"now"`
	Sight  float64 `toml:"sight" unit:"px" range:"0 1000" step:"10" effect:"now"`
	Speed  float64 `toml:"speed" unit:"px/s" range:"0 1000" step:"5" effect:"now"`
	Pull   float64 `toml:"pull" unit:"px/s²" range:"10 3000" step:"10" effect:"now"`
	Detour float64 `toml:"detour" unit:"px" range:"0 1000" step:"10" effect:"now"`
}

// Standoff is what keeps a level from stalling.
type Standoff struct {
	Patience float64 `toml:"patience" unit:"s" range:"5 600" step:"1" effect:"now"`
	Delay    float64 `toml:"delay" unit:"s" range:"0 30" step:"0.5" effect:"now"`
	Speed    float64 `toml:"speed" unit:"px/s" range:"20 1000" step:"5" effect:"now"`
	Pull     float64 `toml:"pull" unit:"px/s²" range:"20 3000" step:"10" effect:"now"`
}

// Round is the rhythm of levels and rounds.
type Round struct {
	Pause float64 `toml:"pause" unit:"s" range:"0.1 5" step:"0.1" effect:"now"`
}

// Rage is how cells turn on the player in survival.
type Rage struct {
	Radius     float64 `toml:"radius" unit:"px" range:"0 2000" step:"10" effect:"now"`
	Growth     float64 `toml:"growth" unit:"per tick" range:"0 0.1" step:"0.001" effect:"now"`
	Cap        Curve   `toml:"cap" over:"s" unit:"px/s" range:"10 3000" step:"5" effect:"now"`
	LeastSpeed float64 `toml:"least_speed" unit:"px/s" range:"1 300" step:"1" effect:"now"`
	Turn       float64 `toml:"turn" unit:"°/s" range:"10 3600" step:"10" effect:"now"`
	Calm       float64 `toml:"calm" unit:"px/s²" range:"0 3000" step:"10" effect:"now"`
}

// Survival is what keeps a survival dish dangerous.
type Survival struct {
	ThrustScale float64 `toml:"thrust_scale" unit:"×" range:"0.2 3" step:"0.05" effect:"now"`
	Arrivals    Curve   `toml:"arrivals" over:"s" unit:"cells/s" range:"0 20" step:"0.05" effect:"now"`
	Warning     float64 `toml:"warning" unit:"s" range:"0.2 5" step:"0.1" effect:"ahead"`
	Shrink      float64 `toml:"shrink" unit:"1/s" range:"0 2" step:"0.01" effect:"now"`
	FamineAfter Curve   `toml:"famine_after" over:"s" unit:"s" range:"0 300" step:"1" effect:"now"`
	Famine      Curve   `toml:"famine" over:"s" unit:"px/s" range:"0 200" step:"0.1" effect:"now" off:"0"`
}

// Duel is the match between two players.
type Duel struct {
	ThrustScale float64 `toml:"thrust_scale" unit:"×" range:"0.2 3" step:"0.05" effect:"now"`
	Wins        int     `toml:"wins" unit:"rounds" range:"1 9" step:"1" effect:"now"`
	FamineAfter float64 `toml:"famine_after" unit:"s" range:"5 300" step:"1" effect:"now"`
	Famine      float64 `toml:"famine" unit:"px/s" range:"0.2 20" step:"0.1" effect:"now"`
	TossFrom    int     `toml:"toss_from" unit:"draws" range:"0 9" step:"1" effect:"now" off:"0"`
}
