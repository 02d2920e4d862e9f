package tuner

import (
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/ui"
	"tunecade/livetune/panel"
	"tunecade/tuning"
)

// insight is what the values come to in a designer's terms, and what the saved ones came to.
type insight struct {
	games.Insight
	saved string
}

type moment struct {
	game         *games.Game
	shown, saved *tuning.Tuning
	quarters     int // of a second, on the game's clock
}

// addInsights heads the sections with their figures. They are worked out again only when the values change or the game has moved on a little.
func (p *Panel) addInsights() {
	clock := p.progress.Clock
	now := moment{p.game, p.Tuning(), p.Preset.Saved(), int(clock * 4)}
	if p.insightsOf == now {
		return
	}
	bySection, saved := map[string][]insight{}, p.game.Insights(now.saved, clock)
	for i, figure := range p.game.Insights(now.shown, clock) {
		bySection[figure.Section] = append(bySection[figure.Section], insight{figure, saved[i].Value})
	}
	p.insightsOf, p.Sections = now, nil
	for name, figures := range bySection {
		show := func(u *ui.UI, r ui.Rect) { showInsights(u, r, figures) }
		p.Sections = append(p.Sections, panel.Section{Name: name, Height: insightHeight(figures), Show: show})
	}
}

// insightHeight is the height of a section's figures. One alone has its label beside it, not above.
func insightHeight(figures []insight) float64 {
	if len(figures) == 1 {
		return ui.Row + 4
	}
	return 44
}

func showInsights(u *ui.UI, r ui.Rect, figures []insight) {
	for i, figure := range figures {
		tile := r.Pad(0, 3).Column(i, len(figures), 4)
		u.Fill(tile, ui.Corner-2, ui.Sunken)
		tile = tile.Pad(6, 3)
		if len(figures) == 1 {
			u.Lead(&tile, figure.Label, ui.Note)
		} else {
			u.Text(tile.CutTop(15), figure.Label, ui.Note)
		}
		value := ui.Style{Weight: ui.Bold, Colour: ui.Info}
		if figure.Value != figure.saved {
			value.Colour = ui.Accent
		}
		u.Lead(&tile, figure.Value, value)
		if figure.Value != figure.saved {
			unit := figure.Value[strings.LastIndexByte(figure.Value, ' ')+1:]
			u.FirstThatFits(tile, ui.Note, "was "+strings.TrimSuffix(figure.saved, " "+unit))
		}
	}
}
