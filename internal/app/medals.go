package app

import (
	"tunecade/internal/games"
	"tunecade/internal/ui"
)

const (
	bronze       = ui.Colour(0xb9701bff) // the shade on a gold medal
	awardMedal   = 36.0                  // the width of the medal before a goal
	awardGap     = 16.0
	stackedAward = 56.0 // the height of a medal over its goal
)

var awardStyle = ui.Style{Size: 15}

// drawMedal draws a medal that has been won, or the empty place for one.
func drawMedal(u *ui.UI, centre ui.Point, radius float64, won bool) {
	rim, face, star := ui.Border, ui.Sunken, ui.Border
	if won {
		rim, face, star = bronze, ui.Accent, ui.Ink
	}
	u.Dot(centre, radius, rim)
	u.Dot(centre, radius-max(1, radius/7), face)
	u.Icon(centre, 1.45*radius, ui.IconStar, star)
}

// drawAwards shows medals in the middle of row, with their goals beside them or, in less than [awardsWidth], under them.
func drawAwards(u *ui.UI, row ui.Rect, awards []games.Award) {
	stacked := awardsWidth(u, awards) > row.W+0.5
	row = row.Centred(min(row.W, awardsWidth(u, awards)), row.H)
	for i, award := range awards {
		style := awardStyle
		if !award.Won {
			style.Colour = ui.Muted
		}
		if stacked {
			column := row.Column(i, len(awards), 0)
			column = column.Centred(column.W, 46)
			style.Size, style.Align = ui.Body, ui.Centre
			drawMedal(u, column.CutTop(28).Centre(), 13, award.Won)
			u.Text(column, award.Goal, style)
			continue
		}
		row.CutLeft(awardGap / 2)
		drawMedal(u, row.CutLeft(awardMedal).Centre(), 14, award.Won)
		u.Text(row.CutLeft(u.TextWidth(award.Goal, style)+awardGap/2), award.Goal, style)
	}
}

func awardsWidth(u *ui.UI, awards []games.Award) (width float64) {
	for _, award := range awards {
		width += awardMedal + u.TextWidth(award.Goal, awardStyle) + awardGap
	}
	return width
}
