package tuner

import (
	"strings"

	"tunecade/internal/input"
	"tunecade/internal/ui"
	"tunecade/internal/view"
	"tunecade/internal/viewport"
	"tunecade/tuning"
)

// hudHeight is the room that the game's readings take at the top of its picture.
const hudHeight = 60

// RetryLock is how long the end of a run ignores every key, in seconds, so that a late jump does not skip the score.
const RetryLock = 0.7

// Overlay goes over the viewport, after its frame: it picks the entity that is clicked, and says how the run and the trail come out.
func (p *Panel) Overlay(u *ui.UI, area ui.Rect) {
	s := p.session
	steering := u.Touched() && s.People() > 0 && s.Moving() && !s.World().Over()
	if pointer := u.Area(area, "Game"); pointer.Clicked && !steering {
		id, found := view.EntityAt(s.Shown(), p.viewport.ToWorld(u, pointer.At))
		p.viewport.View.Selected = id
		if found {
			p.Dock.Page = inspectPage
		}
	}
	OfferReturn(u, area, p.viewport)
	wordsEnd := p.viewport.UnderWords().Y
	if s.People() > 0 && s.OverFor() >= RetryLock {
		wordsEnd = p.endStrip(u, area.Inset(4))
	}
	area = viewport.Within(u, area).Inset(ui.Gap)
	p.dropOutdated(u)
	if !u.Compact() { // a sheet has it under the forecast
		defer p.showProposal(u, area) // on top
	}
	if p.viewport.Record.Best.Counts() || s.Spec().Level != nil || u.Compact() {
		area.CutTop(hudHeight) // the record or the clock is shown there
	}
	if trail, shown := s.ShowTrail(); shown {
		trailLegend(u, &area, trail)
	}
	if p.Preset.Comparing() {
		row := area.CutTop(ui.Row+6).Pad(0, 3)
		note := "Saved values. B flips back"
		if u.Touched() || p.GameUsesB {
			note = "Saved values"
		}
		viewport.Caption(u, row.CutRight(200), note, ui.Style{Colour: ui.Info})
	}
	p.zoneNote(u, &area)
	if level := p.Preset.Level(); level != nil {
		LevelBanners(u, &area, level)
	}
	if !u.Compact() {
		area.CutTop(max(0, wordsEnd-area.Y))
	}
	u.PlaceNotices(area.Pad(0, 4))
}

// zoneNote names the values that a zone holds where the runner is, since their sliders do nothing there.
func (p *Panel) zoneNote(u *ui.UI, area *ui.Rect) {
	w, inForce := p.session.Shown(), p.session.Game().InForce
	if inForce == nil || inForce(w) == w.Tuning {
		return
	}
	var held []string
	for _, f := range tuning.Diff(w.Tuning, inForce(w)) {
		held = append(held, f.Key+" = "+f.Format(inForce(w)))
	}
	if len(held) > 0 {
		text, style := "This zone sets "+strings.Join(held, ", "), ui.Style{Colour: ui.Info}
		row := area.CutTop(ui.Row+6).Pad(0, 3)
		viewport.Caption(u, row.CutRight(u.TextWidth(text, style)+row.H), text, style)
	}
}

// endStrip says how the player's run ended: in the sky, with its buttons at the foot of area, so that the ground stays in view.
// It returns how far down its words reach.
func (p *Panel) endStrip(u *ui.UI, area ui.Rect) (wordsEnd float64) {
	if p.proposal != nil && !u.Compact() {
		area.CutRight(cardWidth + ui.Gap)
	}
	buttonWidth := min(130, (area.W-ui.Gap)/2)
	s, sky := p.session, area
	sky.CutTop(max(0.3*area.H, 2*hudHeight)) // under the trail's legend
	row := area.CutBottom(u.Target(30))
	headline, nearMiss := s.Ending()
	if u.Compact() { // the trail's legend has the headline, and the picture has no sky to spare
		headline, sky = "", area.CutBottom(28)
	}
	for _, line := range []string{headline, ui.Capital(nearMiss)} {
		if line != "" && u.TextWidth(line, ui.Style{}) < area.W-2*ui.Margin {
			viewport.Caption(u, sky.CutTop(28).Pad(0, 2), line, ui.Style{})
		}
	}
	survives := s.CanPlayOn()
	if survives != p.playOnOffered {
		p.playOnOffered = survives
		u.Focus("") // or Space would still retry, and throw the run away
	}
	u.Navigable(func() {
		if survives {
			row = row.Centred(2*buttonWidth+ui.Gap, row.H)
			if u.Button(row.CutLeft(buttonWidth), ui.Button{Label: "Play on", Hint: p.services.Devices.Hint(playKey), Primary: true, Tip: "Go on along the trail"}) {
				s.Resume()
			}
			row.CutLeft(ui.Gap)
		}
		if u.Button(row.Centred(buttonWidth, row.H), ui.Button{Label: "Retry", Hint: p.services.Devices.Hint(input.Restart), Primary: !survives}) {
			p.Restart(s.Spec())
		}
	})
	return sky.Y
}

// OfferReturn shows the way back to a run that was set aside, under the game's readings. [Panel.Overlay] includes it.
func OfferReturn(u *ui.UI, area ui.Rect, v *viewport.Viewport) {
	s := v.Session
	if !s.CanReturn() {
		return
	}
	const name = "Back to your run"
	b := ui.Button{Name: name, Label: name, Icon: ui.IconLeft, Primary: true, Tip: "It is as you left it"}
	area = area.Inset(ui.Margin)
	area.CutTop(hudHeight)
	if u.Compact() {
		b.Label, area = "Your run", v.UnderHUD().Pad(0, 4)
	}
	row := u.CutRow(&area, ui.Row+4)
	if u.Button(row.CutLeft(u.ButtonWidth(b)), b) {
		s.Return()
	}
}
