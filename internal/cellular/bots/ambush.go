package bots

import (
	"tunecade/archetypes"
	"tunecade/internal/level"
	"tunecade/internal/num"
)

// ambush keeps a thorn between the bot and a hunter that it would burst. A bot with better things to do only shelters
// behind one that is at hand. One that is idle, on a dish that it has learnt, goes and fetches the hunter.
func (b *swimmer) ambush(idle bool) (heading num.Vec, ok bool) {
	const (
		atHand = 90  // px of open water
		behind = 50  // px from the thorn
		leash  = 0.9 // share of the hunter's sight that the bot stays within
	)
	fetches := idle && b.w.Level != nil && b.goal != level.Survive && !b.dish.Closing
	if !b.ground.HasThorns() || !fetches && (len(b.thorns) == 0 || b.quarry.worth == prize) {
		return heading, false
	}
	hunter := b.nearestHunter()
	if hunter == nil || !fetches && hunter.gap() > atHand {
		return heading, false
	}
	thorn, ok := b.thornFor(hunter)
	if !ok || !fetches && (thorn.gap() > atHand || thorn.radius < b.me.R) {
		return heading, false
	}
	reach := num.Mul(leash, b.w.Tuning.Hunt.Sight)
	if fetches && hunter.gap() > reach {
		stop := hunter.way.WithLen(hunter.way.Len() - hunter.touch - reach + comfort)
		if b.walledOff(hunter) {
			return b.headFor(hunter.way, hunter.touch+reach)
		}
		return b.headFor(stop, comfort)
	}
	// The way to the thorn must not lead past the hunter.
	b.sentries = append(b.sentries, sentry{at: b.place(hunter.way), touch: hunter.touch + min(atHand, hunter.gap()-stride)})
	heading, ok = b.headFor(thorn.way.Add(thorn.way.Sub(hunter.way).WithLen(thorn.touch+behind)), behind/2)
	b.sentries = b.sentries[:len(b.sentries)-1]
	return heading, ok
}

// nearestHunter returns the nearest threat that chases, or nil.
func (b *swimmer) nearestHunter() (hunter *sighting) {
	for i := range b.threats {
		s := &b.threats[i]
		if hunter != nil && !s.way.Within(hunter.way.Len()) {
			continue
		}
		if m, ok := archetypes.MindedRivals.Find(b.w, s.id); ok && m.Behaviour == level.Hunt {
			hunter = s
		}
	}
	return hunter
}

// thornFor returns the nearest thorn that would burst a cell, of those that the bot sees or has learnt.
func (b *swimmer) thornFor(giant *sighting) (best sighting, found bool) {
	for _, thorn := range archetypes.Thorns.In(b.w) {
		s := b.still(thorn)
		if s.radius < giant.radius && (!found || s.way.Within(best.way.Len())) && (b.w.Level != nil || b.inView(thorn.Vec, thorn.R)) {
			best, found = s, true
		}
	}
	return best, found
}
