package tuning

import "reflect"

// Hazards is the pacing of obstacles and enemies.
type Hazards struct {
	PerPlatform Curve `toml:"per_platform" over:"s" range:"0 4" step:"0.05" effect:"ahead"`
	RestAfter   int   `toml:"rest_after" unit:"platforms" range:"1 20" step:"1" effect:"ahead"`
}

// Obstacles has a section for each kind of thing that a course is furnished with.
type Obstacles struct {
	Spikes  Spikes  `toml:"spikes"`
	Beam    Beam    `toml:"beam"`
	Walker  Walker  `toml:"walker"`
	Crumble Crumble `toml:"crumble"`
	Saw     Saw     `toml:"saw"`
	Flyer   Flyer   `toml:"flyer"`
	Spark   Spark   `toml:"spark"`
	Spring  Spring  `toml:"spring"`
	Portal  Portal  `toml:"portal"`
}

// ObstacleSections lists the names of those sections.
func ObstacleSections() (names []string) {
	for section := range reflect.TypeFor[Obstacles]().Fields() {
		names = append(names, section.Tag.Get("toml"))
	}
	return names
}

// Spikes are jumped over.
type Spikes struct {
	First float64 `toml:"first" unit:"s" range:"0 600" step:"1" effect:"ahead"`
	Size  float64 `toml:"size" unit:"px" range:"15 80" step:"1" effect:"ahead"`
	Most  int     `toml:"most" range:"1 12" step:"1" effect:"ahead"`
}

// Beam is slid under.
type Beam struct {
	First  float64 `toml:"first" unit:"s" range:"0 600" step:"1" effect:"ahead"`
	Width  float64 `toml:"width" unit:"px" range:"20 400" step:"5" effect:"ahead"`
	Height float64 `toml:"height" unit:"px" range:"20 400" step:"5" effect:"ahead"`
}

// Walker patrols a platform, and is jumped over or stomped.
type Walker struct {
	First  float64 `toml:"first" unit:"s" range:"0 600" step:"1" effect:"ahead"`
	Width  float64 `toml:"width" unit:"px" range:"20 100" step:"1" effect:"ahead"`
	Height float64 `toml:"height" unit:"px" range:"20 100" step:"1" effect:"ahead"`
	Speed  float64 `toml:"speed" unit:"px/s" range:"0 300" step:"5" effect:"now"`
	Range  float64 `toml:"range" unit:"px" range:"0 600" step:"10" effect:"ahead"`
	Bounce float64 `toml:"bounce" range:"0 1" step:"0.05" effect:"now"`
}

// Crumble is a platform that gives way underfoot.
type Crumble struct {
	First float64 `toml:"first" unit:"s" range:"0 600" step:"1" effect:"ahead"`
	Delay float64 `toml:"delay" unit:"s" range:"0.1 2" step:"0.01" effect:"now"`
}

// Saw runs up and down a rail.
type Saw struct {
	First  float64 `toml:"first" unit:"s" range:"0 600" step:"1" effect:"ahead"`
	Radius float64 `toml:"radius" unit:"px" range:"12 70" step:"1" effect:"ahead"`
	Travel float64 `toml:"travel" unit:"px" range:"0 200" step:"5" effect:"ahead"`
	Speed  float64 `toml:"speed" unit:"px/s" range:"0 600" step:"5" effect:"now"`
}

// Flyer hovers, signals and swoops.
type Flyer struct {
	First    float64 `toml:"first" unit:"s" range:"0 600" step:"1" effect:"ahead"`
	Width    float64 `toml:"width" unit:"px" range:"20 120" step:"1" effect:"ahead"`
	Height   float64 `toml:"height" unit:"px" range:"20 100" step:"1" effect:"ahead"`
	Altitude float64 `toml:"altitude" unit:"px" range:"120 320" step:"5" effect:"ahead"`
	Warning  float64 `toml:"warning" unit:"s" range:"0.2 1.5" step:"0.05" effect:"now"`
	Swoop    float64 `toml:"swoop" unit:"s" range:"0.3 1.5" step:"0.05" effect:"now"`
	Speed    float64 `toml:"speed" unit:"px/s" range:"0 800" step:"10" effect:"now"`
}
