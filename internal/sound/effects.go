package sound

import (
	"math"
	"slices"

	"tunecade/components/events"
	"tunecade/internal/sim"
)

// An effect is a short phrase that answers an event.
type effect struct {
	notes []note
	rest  float64 // s before it may sound again, so that a crowd makes no din
	// shape fits a note to the event's size.
	shape func(n *note, size float64)
	// personal effects are heard only when a player has a part in them.
	personal bool
	// climbs makes each in a trail sound a step higher. Its pitches count from that step.
	climbs bool
}

var (
	hop       = &patch{wave: square, gain: 0.2, attack: 0.004, decay: 0.09, release: 0.03, bend: -12, glide: 0.05, cutoff: 2800}
	swirl     = &patch{wave: triangle, gain: 0.3, attack: 0.01, decay: 0.12, release: 0.05, bend: -19, glide: 0.07}
	thud      = &patch{wave: sine, gain: 0.45, decay: 0.04, release: 0.03, bend: 14, glide: 0.015}
	scuff     = &patch{wave: noise, gain: 0.4, attack: 0.01, decay: 0.1, release: 0.04, cutoff: 2200, pluck: 0.7}
	plunge    = &patch{wave: saw, gain: 0.3, attack: 0.004, decay: 0.1, release: 0.04, bend: 19, glide: 0.07, cutoff: 2400}
	crack     = &patch{wave: noise, gain: 0.55, decay: 0.02, release: 0.02, cutoff: 3200}
	bubble    = &patch{wave: sine, gain: 0.42, attack: 0.004, decay: 0.07, release: 0.04, bend: -9, glide: 0.03}
	growl     = &patch{wave: saw, gain: 0.24, attack: 0.02, decay: 0.15, release: 0.05, bend: -5, glide: 0.1, cutoff: 1200}
	chime     = &patch{wave: bell, gain: 0.24, attack: 0.002, decay: 0.25, release: 0.15}
	ping      = &patch{wave: sine, gain: 0.1, attack: 0.004, decay: 0.08, release: 0.06}
	wail      = &patch{wave: square, gain: 0.2, attack: 0.004, decay: 0.3, release: 0.1, bend: 26, glide: 0.2, cutoff: 2600, pluck: 0.6}
	twinkle   = &patch{wave: bell, gain: 0.22, attack: 0.002, decay: 0.12, release: 0.08}
	boing     = &patch{wave: triangle, gain: 0.4, attack: 0.004, decay: 0.2, release: 0.08, bend: -24, glide: 0.08, vibrato: 3}
	squirt    = &patch{wave: sine, gain: 0.26, attack: 0.004, decay: 0.08, release: 0.05, bend: -26, glide: 0.05}
	rush      = &patch{wave: noise, gain: 0.5, attack: 0.03, decay: 0.11, release: 0.08, cutoff: 3000, pluck: 0.85}
	knock     = &patch{wave: triangle, gain: 0.3, decay: 0.035, release: 0.02, bend: 3, glide: 0.02, cutoff: 1200}
	clockTick = &patch{wave: bell, gain: 0.3, decay: 0.05, release: 0.04}
	blast     = &patch{wave: noise, gain: 0.7, decay: 0.2, release: 0.15, cutoff: 2500, pluck: 0.9}
)

var effects = [events.Kinds]effect{
	events.Jumped:    {notes: phrase(hop, 0.12, 74)},
	events.Flipped:   {notes: phrase(swirl, 0.07, 76, 83)},
	events.Landed:    {notes: phrase(thud, 0.08, 45), shape: louderWhenFaster},
	events.Slid:      {notes: phrase(scuff, 0.25, 0)},
	events.Dived:     {notes: phrase(plunge, 0.16, 50)},
	events.Stomped:   {notes: append(phrase(hop, 0.06, 67, 79), phrase(thud, 0.08, 48)...)},
	events.Cracked:   {notes: phrase(crack, 0.05, 0, 0, 0), rest: 0.15},
	events.Signalled: {notes: phrase(hop, 0.08, 93, 89, 93), rest: 0.25},
	events.Collected: {notes: append(phrase(twinkle, 0.09, 0), phrase(ping, 0.05, 12)...), climbs: true},
	events.Shielded:  {notes: append(phrase(chime, 0.05, 76, 83, 88, 95), phrase(swirl, 0.3, 64)...)},
	events.Shattered: {notes: slices.Concat(phrase(chime, 0.03, 101, 94, 99, 90, 95, 83), phrase(crack, 0.04, 0, 0), phrase(thud, 0.12, 40))},
	events.Sprung:    {notes: append(phrase(boing, 0.35, 71), phrase(thud, 0.06, 50)...)},
	events.Ported:    {notes: append(phrase(swirl, 0.045, 64, 71, 76, 83, 88), phrase(scuff, 0.3, 0)...)},
	events.Checked:   {notes: append(phrase(chime, 0.1, 74, 79, 86), phrase(brass, 0.1, 62, 67, 74)...)},
	events.Absorbed:  {notes: phrase(bubble, 0.14, 0), rest: 0.04, shape: lowerWhenLarger, personal: true},
	events.Enraged:   {notes: phrase(growl, 0.06, 46, 47), rest: 0.4},
	events.Announced: {notes: phrase(ping, 0.05, 88, 95), rest: 0.5},
	events.Dashed:    {notes: slices.Concat(phrase(squirt, 0.16, 79), phrase(rush, 0.22, 0), phrase(thud, 0.06, 48))},
	events.Refused:   {notes: phrase(knock, 0.07, 55, 51), rest: 0.2},
	events.Hurried:   {notes: phrase(clockTick, 0.07, 84), shape: higherWhenLater},
	events.Burst:     {notes: slices.Concat(phrase(crack, 0.05, 0), phrase(thud, 0.14, 43), phrase(bubble, 0.035, 91, 84, 88, 79, 82, 74)), rest: 0.15},
	events.Cleared:   {notes: phrase(chime, 0.09, 72, 77, 81, 84, 89)},
	events.Began:     {notes: phrase(chime, 0.11, 72, 79)},
	events.Died:      {notes: append(phrase(wail, 0.7, 38), phrase(blast, 0.5, 0)...)},
	events.Won:       {notes: append(phrase(chime, 0.12, 72, 76, 79, 84, 79, 84, 88, 91), phrase(brass, 0.24, 60, 67, 64, 72)...)},
}

// phrase plays pitches one after another, each for the same number of seconds.
func phrase(p *patch, each float64, pitches ...float64) []note {
	notes := make([]note, len(pitches))
	for i, pitch := range pitches {
		notes[i] = note{patch: p, pitch: pitch, delay: float64(i) * each, length: each, loudness: 1}
	}
	return notes
}

// lowerWhenLarger drops ten semitones for each doubling of the radius, within what small speakers can play.
func lowerWhenLarger(n *note, radius float64) {
	n.pitch = min(max(108-10*math.Log2(radius), 48), 96)
}

// higherWhenLater ticks and tocks, and then climbs through the last five seconds.
func higherWhenLater(n *note, secondsLeft float64) {
	if secondsLeft > 5 {
		n.pitch, n.loudness = n.pitch-5*math.Mod(secondsLeft, 2), 0.6
		return
	}
	n.pitch += 2 * (6 - secondsLeft)
}

func louderWhenFaster(n *note, speed float64) {
	const hardLanding = 1200 // px/s
	n.loudness = min(max(speed/hardLanding, 0.35), 1)
}

// Hear plays the effects of a world's latest tick. Call it once after each step.
func (m *Mixer) Hear(w *sim.World) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, e := range w.Events {
		if e.Player || !effects[e.Kind].personal && inView(w, e) {
			m.play(e)
		}
	}
}

// inView allows a margin, since a threat just beyond the edge is worth hearing.
func inView(w *sim.World, e sim.Event) bool {
	return e.At.Sub(w.Camera.Centre).Within(w.Camera.Size.X)
}

func (m *Mixer) play(e sim.Event) {
	// With no device nothing reads the mixer, so its clock stands still and each kind is let in only once.
	const leastRest = 0.02 // s
	if m.clock < m.quietUntil[e.Kind] {
		return
	}
	effect := &effects[e.Kind]
	m.quietUntil[e.Kind] = m.clock + max(effect.rest, leastRest)
	step := 0.0
	if effect.climbs {
		step = m.trail.climb(m.clock)
	}
	for _, n := range effect.notes {
		n.pitch += step
		if effect.shape != nil {
			effect.shape(&n, e.Size)
		}
		m.effects.start(n)
	}
}
