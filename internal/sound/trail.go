package sound

// A trail is the sparks that have been collected in quick succession.
type trail struct {
	count int
	ends  float64 // s on the mixer's clock
}

// climb returns the pitch of the next spark. They go up the pentatonic scale of E minor for three octaves, and then
// go up its top octave again and again. After a pause they start from the bottom.
func (t *trail) climb(now float64) float64 {
	const lowest, pause = 71, 0.8 // B4; s
	scale := [...]float64{0, 3, 5, 8, 10}
	if now > t.ends {
		t.count = 0
	}
	octave := min(t.count/len(scale), 2)
	pitch := lowest + 12*float64(octave) + scale[t.count%len(scale)]
	t.count, t.ends = t.count+1, now+pause
	return pitch
}
