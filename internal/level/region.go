package level

// Region is a place that a course runs through, with its own look, music and mix of phrases.
type Region uint8

// The regions, in the order of their words in a file, which is the order in which a run meets them.
const (
	AnyRegion Region = iota // none is named, so they take turns
	Peaks
	City
	Dunes
	Glacier
	Orbit

	Regions = int(Orbit) // how many there are
)

func (r Region) String() string { return levelFields.Find("region").Choices[r] }
