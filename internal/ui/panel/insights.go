package panel

import (
	"strings"

	"tunecade/internal/games"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

// insight is what the values come to in a designer's terms, and what the saved ones came to.
type insight struct {
	games.Insight
	saved string
}

// insights are worked out again only when the values change or the game has moved on a little.
type insights struct {
	of        moment
	bySection map[string][]insight
}

type moment struct {
	game         *games.Game
	shown, saved *tuning.Tuning
	quarters     int // of a second, on the game's clock
}

func (p *Panel) insightsBeside(section string) []insight {
	clock := p.progress.Clock
	now := moment{p.game, p.Tuning(), p.Preset.Saved(), int(clock * 4)}
	if p.insights.of != now {
		p.insights = insights{now, map[string][]insight{}}
		saved := p.game.Insights(now.saved, clock)
		for i, figure := range p.game.Insights(now.shown, clock) {
			p.insights.bySection[figure.Section] = append(p.insights.bySection[figure.Section], insight{figure, saved[i].Value})
		}
	}
	return p.insights.bySection[section]
}

// insightHeight is the height of a section's figures. One alone has its label beside it, not above.
func insightHeight(figures []insight) float64 {
	if len(figures) == 1 {
		return ui.Row + 4
	}
	return 44
}

func showInsights(u *ui.UI, r ui.Rect, figures []insight) {
	r.CutLeft(4)
	for i, figure := range figures {
		tile := r.Pad(0, 3).Column(i, len(figures), 4)
		u.Fill(tile, ui.Corner-2, ui.Sunken)
		tile = tile.Pad(6, 3)
		if len(figures) == 1 {
			lead(u, &tile, figure.Label, note)
		} else {
			u.Text(tile.CutTop(15), figure.Label, note)
		}
		value := ui.Style{Weight: ui.Bold, Colour: ui.Info}
		if figure.Value != figure.saved {
			value.Colour = ui.Accent
		}
		lead(u, &tile, figure.Value, value)
		if figure.Value != figure.saved {
			unit := figure.Value[strings.LastIndexByte(figure.Value, ' ')+1:]
			firstThatFits(u, tile, note, "was "+strings.TrimSuffix(figure.saved, " "+unit))
		}
	}
}
