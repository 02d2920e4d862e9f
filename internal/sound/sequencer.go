package sound

// A sequencer plays a score round and round. Notes ring on across the end of the loop, so it has no seam.
type sequencer struct {
	steps        [][]cue
	stepTime     float64 // s
	next         int     // the step to play next
	wait         float64 // s until then
	intensity    float64 // as wanted now
	barIntensity float64 // the intensity when this bar began: parts come and go on the bar line
	voices       voices
	joins        bool   // see [score]
	coming       *score // what takes over at the next bar line
}

// change goes on to another score. While the music is heard, one that joins waits for the end of the bar,
// and a swell of cymbal leads up to it.
func (s *sequencer) change(sc score, heard bool) {
	if !heard || !s.joins || !sc.joins {
		s.load(sc)
		return
	}
	if s.coming == nil {
		stepsLeft := (stepsPerBar - s.next%stepsPerBar) % stepsPerBar
		barLine := s.wait + float64(stepsLeft)*s.stepTime
		s.voices.start(note{patch: swell, delay: max(0, barLine-swell.attack), length: swell.attack, loudness: 1})
	}
	s.coming = &sc
}

// load starts a score from its first bar. What is sounding is released, not cut.
func (s *sequencer) load(sc score) {
	s.steps, s.stepTime, s.next, s.wait = sc.arrange(), sc.barTime/stepsPerBar, 0, 0
	s.joins, s.coming = sc.joins, nil
	for i := range s.voices {
		s.voices[i].length = 0
	}
}

func (s *sequencer) render(out *block) {
	if len(s.steps) > 0 {
		if s.wait <= 0 {
			s.playStep()
		}
		s.wait -= blockTime
	}
	s.voices.render(out)
}

func (s *sequencer) playStep() {
	if s.next%stepsPerBar == 0 {
		s.barIntensity = s.intensity
		if s.coming != nil {
			s.load(*s.coming)
		}
	}
	for _, c := range s.steps[s.next] {
		if c.from <= s.barIntensity {
			s.voices.start(c.note)
		}
	}
	s.next = (s.next + 1) % len(s.steps)
	s.wait += s.stepTime
}
