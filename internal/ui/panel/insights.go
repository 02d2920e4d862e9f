package panel

import (
	"tunecade/internal/games"
	"tunecade/internal/ui"
	"tunecade/tuning"
)

const insightHeight = 44.0

// insight is what the values come to in a designer's terms, and what the saved ones came to.
type insight struct {
	games.Readout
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
	w := p.Stage.World()
	now := moment{p.Stage.Game(), p.Tuning(), p.Preset.Saved(), int(w.Run.Clock * 4)}
	if p.insights.of != now {
		under := func(t *tuning.Tuning) []games.Readout {
			supposed := *w // a paused world does not have the new values yet
			supposed.Tuning = t
			return now.game.Insights(&supposed)
		}
		p.insights = insights{now, map[string][]insight{}}
		saved := under(now.saved)
		for i, figure := range under(now.shown) {
			p.insights.bySection[figure.Section] = append(p.insights.bySection[figure.Section], insight{figure, saved[i].Value})
		}
	}
	return p.insights.bySection[section]
}

func showInsights(u *ui.UI, r ui.Rect, figures []insight) {
	r.CutLeft(4)
	for i, figure := range figures {
		tile := r.Pad(0, 3).Column(i, len(figures), 4)
		u.Fill(tile, ui.Corner-2, ui.Sunken)
		tile = tile.Pad(ui.Gap, 3)
		u.Text(tile.CutTop(15), figure.Label, faintNote)
		value := ui.Style{Weight: ui.Bold, Colour: ui.Info}
		if figure.Value != figure.saved {
			value.Colour = ui.Accent
		}
		u.Text(tile.CutLeft(u.TextWidth(figure.Value, value)+6), figure.Value, value)
		if figure.Value != figure.saved {
			firstThatFits(u, tile, faintNote, "was "+figure.saved, figure.saved)
		}
	}
}

// firstThatFits shows the first of the texts that r has room for, if any.
func firstThatFits(u *ui.UI, r ui.Rect, style ui.Style, texts ...string) {
	for _, text := range texts {
		if u.TextWidth(text, style) <= r.W {
			u.Text(r, text, style)
			return
		}
	}
}
