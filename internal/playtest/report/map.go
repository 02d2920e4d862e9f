package report

import (
	"cmp"
	_ "embed" // for the picture
	"fmt"
	"html/template"
	"math"
	"strings"

	"tunecade/internal/axis"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/playtest"
	"tunecade/internal/things"
)

//go:embed map.html
var mapText string

// A Map is a picture of a level, with where its players died and, on a course, their risk along it.
type Map struct {
	Title string
	Spec  games.Spec // it must have a level
	playtest.Heat
}

// MapOf maps the deaths in some runs of a level.
func MapOf(title string, spec games.Spec, players ...playtest.Played) Map {
	return Map{title, spec, playtest.HeatOf(spec, players...)}
}

// mapsOf maps each subject that played a level.
func mapsOf(subjects []Subject) (maps []Map) {
	for _, s := range subjects {
		title := "Where they die"
		if len(subjects) > 1 {
			title += ": " + s.Preset
		}
		if s.Batch.Spec.Level != nil {
			maps = append(maps, MapOf(title, s.Batch.Spec, playtest.PlayedIn(s.Summary)...))
		}
	}
	return maps
}

// A sheet is one row of a map: a whole dish, or as much of a course as can be made out across a page.
// Its sizes are in px of the level.
type sheet struct {
	num.Box
	Unit    float64 // one px of a page at its usual width
	Glow    float64 // the radius of a patch
	Bottom  float64 // of all that is drawn
	Things  []outline
	Patches []playtest.Patch
	Spots   []badge
	Strips  []band
	Ticks   []float64
}

// An outline is a thing as a map shows it.
type outline struct {
	things.Shape
	Kind, Colour string
	Area         bool    // it is drawn faintly, under the rest
	Push         num.Vec // an arrow from its middle
}

// A badge is the number of a hot spot.
type badge struct {
	playtest.Spot
	Number int
	At     num.Vec // beside the deaths, towards the middle of the level
}

// A band is a player's strip, at its height on a sheet.
type band struct {
	playtest.Strip
	Y float64
}

// badges returns the hot spots that a map numbers and lists.
func (m Map) badges() (badges []badge) {
	const most = 6
	for i, spot := range m.Spots[:min(len(m.Spots), most)] {
		badges = append(badges, badge{Spot: spot, Number: i + 1})
	}
	return badges
}

// sheets cuts the map into its rows.
func (m Map) sheets() (sheets []sheet) {
	const pageWidth, pageHeight, usualRow, mostRows, bandHeight = 1100, 560, 5400, 8, 18
	size, rows, overlap := m.Bounds.Size(), 1.0, 0.0
	if len(m.Strips) > 0 {
		size.X += 2 * m.Reach // to show the finish, and deaths at it
		rows = min(mostRows, math.Ceil(size.X/usualRow))
		size.X /= rows
		overlap = max(2*m.Reach, 12*size.X/pageWidth) // at each end of a row, so that a hot spot there is whole
	}
	outlines := m.outlines()
	for row := range int(rows) {
		own := num.BoxAt(m.Bounds.Min.Add(num.V(float64(row)*size.X, 0)), size)
		s := sheet{Box: num.Box{Min: own.Min.Sub(num.V(overlap, 0)), Max: own.Max.Add(num.V(overlap, 0))}}
		s.Unit = max(s.Size().X/pageWidth, size.Y/pageHeight)
		s.Glow = max(m.Reach/3, 3*s.Unit)
		s.Things = keep(outlines, func(o outline) bool { return o.Overlaps(s.Box) })
		s.Patches = keep(m.Patches, func(p playtest.Patch) bool { return p.X > s.Min.X-m.Reach && p.X < s.Max.X+m.Reach })
		s.Spots = keep(m.badges(), func(b badge) bool { return b.X >= own.Min.X && b.X < own.Max.X })
		for i, b := range s.Spots {
			s.Spots[i].At = b.Vec().Add(num.V(0, math.Copysign(s.Glow+14*s.Unit, s.Centre().Y-b.Y)))
		}
		s.Ticks = keep(axis.Over(s.Min.X, s.Max.X, 10).Ticks(), func(x float64) bool { return x >= s.Min.X && x < s.Max.X-50*s.Unit })
		s.Bottom = s.Max.Y + bandHeight*s.Unit
		for _, strip := range m.Strips {
			strip.Stretches = keep(strip.Stretches, func(t playtest.Stretch) bool { return t.To > s.Min.X && t.From < s.Max.X })
			s.Strips = append(s.Strips, band{strip, s.Bottom})
			s.Bottom += bandHeight * s.Unit
		}
		sheets = append(sheets, s)
	}
	return sheets
}

func keep[T any](all []T, wanted func(T) bool) (kept []T) {
	for _, each := range all {
		if wanted(each) {
			kept = append(kept, each)
		}
	}
	return kept
}

// kindColours tells ground and help from what hurts, which has the usual colour.
var kindColours = map[string]string{
	things.Platform.Name: "#4d4780", things.Rock.Name: "#4d4780", things.Player.Name: "#5cc8ff",
	things.Zone.Name: "#5cc8ff", things.Current.Name: "#5cc8ff", things.Sign.Name: "#2e2953", things.Thorn.Name: "#c77dff",
	things.Spark.Name: "#63e2a5", things.Spring.Name: "#63e2a5", things.Portal.Name: "#c77dff",
	things.Checkpoint.Name: "#3f8f74", things.Exit.Name: "#63e2a5",
}

// outlines lists the areas first, and repeats whatever reaches across a dish's seam.
func (m Map) outlines() []outline {
	var areas, others []outline
	spare := m.Spec.NewWorld()
	seam := things.SeamOf(m.Spec.Game.Levels, m.Spec.Level, spare.Tuning)
	for _, t := range m.Spec.Level.Things {
		o := outline{Kind: t.Kind, Colour: cmp.Or(kindColours[t.Kind], "#b9b3d6"), Area: t.Kind == things.Zone.Name || t.Kind == things.Current.Name}
		o.Push = num.V(t.AX, t.AY).WithLen(min(t.Width, t.Height) * 0.4)
		if t.Marked {
			o.Kind, o.Colour = "marked "+t.Kind, "#63e2a5"
		}
		if more := strings.TrimSpace(t.Text + t.Tuning.TOML()); more != "" {
			o.Kind += ": " + more
		}
		for o.Shape = range seam.Images(things.Measure(spare, t)) {
			if o.Area {
				areas = append(areas, o)
			} else {
				others = append(others, o)
			}
		}
	}
	return append(areas, others...)
}

// HTML returns the map as a section of a report's page.
func (m Map) HTML() (template.HTML, error) {
	functions := template.FuncMap{
		"px":    func(v float64) string { return fmt.Sprintf("%.1f", v) },
		"times": func(a, b float64) float64 { return a * b },
		"over":  func(a, b float64) float64 { return a / b },
		"minus": func(a, b float64) float64 { return a - b },
		"glow":  func(share float64) string { return fmt.Sprintf("#%08x", playtest.Glow(share)) },
		"risk":  func(risk float64) string { return fmt.Sprintf("#%08x", playtest.RiskColour(risk)) },
	}
	var section strings.Builder
	err := template.Must(template.New("").Funcs(functions).Parse(mapText)).Execute(&section, struct {
		Map
		Sheets []sheet
		Badges []badge
	}{m, m.sheets(), m.badges()})
	return template.HTML(section.String()), err
}
