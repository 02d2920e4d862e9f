package level

// Theme is the colours and the music of a dish.
type Theme uint8

// The themes, in the order of their words in a file.
const (
	Pond Theme = iota
	Reef
	River
	Bramble
	Whirlpool
	Lagoon
	Canyon
	Abyss

	Themes = int(Abyss) + 1 // how many there are
)

func (t Theme) String() string { return levelFields.Find("theme").Choices[t] }
