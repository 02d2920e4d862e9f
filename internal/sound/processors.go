package sound

// A fader is a gain that slides to its target, since a jump in gain is heard as a click.
type fader float32

func (f *fader) apply(b *block, target float32) {
	const maxStep = 1 / (0.03 * sampleRate) // the whole range in 30 ms
	level := float32(*f)
	for i := range b {
		level = min(max(target, level-maxStep), level+maxStep)
		b[i].left *= level
		b[i].right *= level
	}
	*f = fader(level)
}

// An echo gives the music some room. Each repeat swaps sides, and leaves out the bass, which would turn to mud.
type echo struct {
	line [160]block // 0.23 s
	at   int
	bass float32
}

func (e *echo) apply(b *block) {
	const send, feedback, bassCut = 0.2, 0.4, 0.06
	// bias keeps a fading echo out of the denormal range, where floats are a hundred times slower.
	const bias = 1e-12
	old := &e.line[e.at]
	e.at = (e.at + 1) % len(e.line)
	for i, repeat := range old {
		dry := (b[i].left+b[i].right)/2 + bias
		e.bass += bassCut * (dry - e.bass)
		old[i].left = send*(dry-e.bass) + feedback*repeat.right + bias
		old[i].right = feedback * repeat.left
		b[i].left += repeat.left
		b[i].right += repeat.right
	}
}

// limit leaves ordinary samples alone, and bends louder ones smoothly so that none reaches full scale.
func limit(s float32) float32 {
	const knee, headroom = 0.75, 0.23
	if s < -knee {
		return -limit(-s)
	}
	if over := s - knee; over > 0 {
		return knee + headroom*over/(over+headroom)
	}
	return s
}
