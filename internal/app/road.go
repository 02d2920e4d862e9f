package app

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tunecade/internal/ui"
	"tunecade/internal/viewport"
)

// Measures of the road, in logical units.
const (
	narrowestCard = 136.0
	narrowestGap  = 18.0
	cardCaption   = 50.0 // the height under its picture
	cardBob       = 5.0  // cards stand this far above and below their row by turns
	chapterLane   = 44.0 // the height above a row that begins a chapter
	plainLane     = 36.0
	roadName      = "Level map"
)

// road shows a campaign as cards along a winding trail. It crosses the screen once for each row, and comes back
// in the lane above the next, so that levels always read from left to right.
type road struct {
	services *viewport.Services
	selected int  // the level that has the focus, or last had it
	arriving bool // the selected level is still to be given the focus
	centring bool // and to be brought to the middle

	area   ui.Rect // that the rest was laid out for
	cards  []place
	verge  float64 // between the outer cards and the turns of the trail
	left   float64 // of the first column
	right  float64 // of the last
	height float64
}

// place is where a level is, from the top left of the road.
type place struct {
	ui.Rect
	lane    float64 // the y of the lane that leads to it, if it is first in its row
	chapter string  // the sign in that lane
}

func (r *road) goTo(level int) { r.selected, r.arriving, r.centring = level, true, true }

func (r *road) layOut(area ui.Rect, c *campaign) {
	const scrollBar = 10
	widest, gap := min(250, max(narrowestCard, area.H*0.6)), min(64, area.W/18)
	r.area, r.verge, r.cards = area, min(36, area.W/24), nil
	room, longest := area.W-scrollBar-2*r.verge-2*ui.Gap, 1
	for _, part := range c.chapters {
		longest = max(longest, part.levels)
	}
	columns := max(1, min(longest, int((room+gap)/(narrowestCard+gap)), max(2, int(room/200))))
	if packed := float64(longest)*(narrowestCard+narrowestGap) - narrowestGap; packed <= room && longest > columns { // a chapter to a row
		columns, gap = longest, narrowestGap
	}
	rows := (longest + columns - 1) / columns
	columns = (longest + rows - 1) / rows // so that a chapter's rows are about as long
	width := min(widest, (room+gap)/float64(columns)-gap)
	span := float64(columns)*(width+gap) - gap
	r.left = (area.W - scrollBar - span) / 2
	r.right = r.left + span
	height := (width-8)*9/16 + 4 + cardCaption

	y := 0.0 // of the bottom of the row
	for _, part := range c.chapters {
		for i := range part.levels {
			var p place
			if i%columns == 0 {
				lane := plainLane
				if i == 0 && part.title != "" {
					lane, p.chapter = chapterLane, part.title
				}
				p.lane = y + lane/2
				y += lane + height + 2*cardBob
			}
			p.Rect = ui.Rect{X: r.left + float64(i%columns)*(width+gap), Y: y - height - 2*cardBob*float64(i%columns%2), W: width, H: height}
			r.cards = append(r.cards, p)
		}
	}
	r.height = y + chapterLane - ui.Gap
}

// frame shows the road, and returns the level that was pressed, or -1, and where its card is.
func (r *road) frame(u *ui.UI, area ui.Rect, p *progress) (pressed int, card ui.Rect) {
	if area != r.area {
		r.layOut(area, p.campaign)
		r.centring = true
	}
	r.keys(u)
	if r.centring {
		u.ScrollTo(roadName, r.cards[r.selected].Centre().Y-area.H/2)
	}
	if r.arriving && !u.DialogOpen() {
		u.Focus(cardName(p, r.selected))
		r.arriving = false
	}
	pressed, r.centring = -1, false
	u.Scroll(area, roadName, r.height, func(content ui.Rect) {
		near := area.Pad(0, -r.cards[0].H-2*chapterLane) // a row more each way, for the focus to move to
		var shown []int
		for i, c := range r.cards {
			if !c.Moved(content.X, content.Y).Intersect(near).Empty() {
				shown = append(shown, i)
				r.trailTo(u, content, p, i)
			}
		}
		r.end(u, content, p)
		for _, i := range shown {
			at := r.cards[i].Moved(content.X, content.Y)
			if r.card(u, at, p, i) {
				pressed, card = i, at
			}
			if u.Focused() == cardName(p, i) && i != r.selected && !r.arriving {
				r.selected, r.centring = i, !u.Pointing(area)
			}
		}
	})
	return pressed, card
}

// keys get about a long road quickly.
func (r *road) keys(u *ui.UI) {
	const page = 12 // levels
	last := len(r.cards) - 1
	switch {
	case u.Pressed(ebiten.KeyHome):
		r.goTo(0)
	case u.Pressed(ebiten.KeyEnd):
		r.goTo(last)
	case u.Pressed(ebiten.KeyPageUp):
		r.goTo(max(0, r.selected-page))
	case u.Pressed(ebiten.KeyPageDown):
		r.goTo(min(last, r.selected+page))
	}
}

// trailTo draws the stretch that leads to a level. It is gold once the level before has been finished.
func (r *road) trailTo(u *ui.UI, content ui.Rect, p *progress, level int) {
	to, middle := r.cards[level], (r.left+r.right)/2
	var corners []ui.Point
	switch {
	case to.lane == 0:
		corners = []ui.Point{r.cards[level-1].Centre()}
	case level > 0:
		corners = r.turn(level-1, to.lane)
	case to.chapter != "":
		corners = []ui.Point{{X: middle, Y: to.lane}}
	}
	if to.lane != 0 && corners != nil {
		corners = append(corners, ui.Point{X: r.left - r.verge, Y: to.lane}, ui.Point{X: r.left - r.verge, Y: to.Centre().Y})
	}
	reached := level == 0 || p.attempts[level-1].passed()
	drawTrail(u, content, append(corners, to.Centre()), reached)
	if to.chapter != "" {
		r.sign(u, content, to.lane, to.chapter, reached)
	}
}

// turn is the way from the last level of a row round into the lane below.
func (r *road) turn(level int, lane float64) []ui.Point {
	from := r.cards[level].Centre()
	return []ui.Point{from, {X: r.right + r.verge, Y: from.Y}, {X: r.right + r.verge, Y: lane}}
}

func (r *road) end(u *ui.UI, content ui.Rect, p *progress) {
	if p.loose() {
		return
	}
	lane, text := r.height-chapterLane/2+ui.Gap/2, "The end"
	if p.complete() {
		text = "Complete!"
	}
	drawTrail(u, content, append(r.turn(len(r.cards)-1, lane), ui.Point{X: (r.left + r.right) / 2, Y: lane}), p.complete())
	r.sign(u, content, lane, text, p.complete())
}

// sign stands in the middle of a lane.
func (r *road) sign(u *ui.UI, content ui.Rect, lane float64, text string, reached bool) {
	style, rim := ui.Style{Size: 17, Weight: ui.Display, Align: ui.Centre}, ui.Border
	if reached {
		style.Colour, rim = ui.Accent, ui.Accent
	}
	text = fmt.Sprintf("%.80s", text)
	centre := ui.Point{X: content.X + (r.left+r.right)/2, Y: content.Y + lane}
	plate := ui.Around(centre, min(u.TextWidth(text, style)+44, r.right-r.left), 34)
	u.Fill(plate, 17, ui.Surface)
	u.Outline(plate, 17, 2, rim)
	u.Text(plate.Pad(14, 0), text, style)
}

// drawTrail lays evenly spaced dots along a line, with its corners rounded.
func drawTrail(u *ui.UI, content ui.Rect, corners []ui.Point, gold bool) {
	const spacing, bend, samples = 14.0, 40.0, 8
	line := corners[:1:1]
	for i := 1; i < len(corners)-1; i++ {
		corner := corners[i]
		towards := func(p ui.Point) ui.Point { return p.Sub(corner).WithLen(min(bend, p.Sub(corner).Len()/2)) }
		in, out := towards(corners[i-1]), towards(corners[i+1])
		for k := range samples + 1 {
			t := float64(k) / samples
			line = append(line, corner.Add(in.Scale((1-t)*(1-t))).Add(out.Scale(t*t)))
		}
	}
	line = append(line, corners[len(corners)-1])
	colour, along := ui.Faint, 0.0
	if gold {
		colour = ui.Accent
	}
	for i := 1; i < len(line); i++ {
		step := line[i].Sub(line[i-1])
		for length := step.Len(); along < length; along += spacing {
			dot := line[i-1].Add(step.Scale(along / length))
			u.Dot(ui.Point{X: math.Round(content.X + dot.X), Y: math.Round(content.Y + dot.Y)}, 3, colour)
		}
		along -= step.Len()
	}
}

// cardName has the level's number in it, since two may have one title.
func cardName(p *progress, level int) string {
	return fmt.Sprintf("%d. %.60s", level+1, p.levels[level].title())
}

func (r *road) card(u *ui.UI, at ui.Rect, p *progress, level int) (pressed bool) {
	l, tried := p.levels[level], p.attempts[level]
	u.Fill(at.Moved(0, 4), ui.Corner, ui.Backdrop.Alpha(0.7))
	if level == r.selected {
		u.Fill(at.Inset(-5), ui.Corner+5, ui.Accent)
	}
	pressed = u.Button(at, ui.Button{Name: cardName(p, level)})
	caption := at.CutBottom(cardCaption).Pad(9, 5)
	picture := at.Pad(4, 2).Moved(0, 2)
	r.services.Thumbnail(u, picture, l.level, p.values)

	number, style := fmt.Sprint(level+1), ui.Style{Size: 14, Weight: ui.Bold, Align: ui.Centre}
	badge := ui.Rect{X: picture.X + 5, Y: picture.Y + 5, W: max(24, u.TextWidth(number, style)+12), H: 24}
	u.Fill(badge, 12, ui.Backdrop.Alpha(0.85))
	u.Text(badge, number, style)
	if level == p.upNext() {
		mark := ui.Point{X: picture.Right() - 17, Y: picture.Bottom() - 17}
		u.Dot(mark, 12, ui.Backdrop.Alpha(0.85))
		u.Icon(mark, 15, ui.IconPlay, ui.Accent)
	}

	u.Text(caption.CutTop(20), l.title(), ui.Style{Size: 15, Weight: ui.Bold})
	medals := picture.Inset(5)
	medals = medals.CutTop(24)
	medals = medals.CutRight(22 * float64(len(tried.awards)))
	u.Fill(medals, 12, ui.Backdrop.Alpha(0.85))
	for _, award := range tried.awards {
		drawMedal(u, medals.CutLeft(22).Centre(), 9, award.Won)
	}
	standing, colour := tried.standing(l)
	u.Text(caption, standing, ui.Style{Colour: colour})
	return pressed
}

// standing is the line under a level's title.
func (a attempt) standing(l shelved) (string, ui.Colour) {
	game := l.game()
	switch {
	case game.Players > 1:
		return "Two players", ui.Muted
	case a.best.Finished && a.best.Ticks == 0:
		return finishedLine, ui.Good
	case a.best.Finished:
		return a.best.Text(game), ui.Good
	case a.assisted.Finished:
		return "Assisted", ui.Info
	case a.best.Counts():
		return bestLine(game, a.best), ui.Muted
	case len(a.awards) > 0 && l.level.Par > 0:
		return fmt.Sprintf("Par %v s", l.level.Par), ui.Muted
	}
	return "Not played", ui.Muted
}
