package sound

import (
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"tunecade/components/events"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// listen returns the left channel of the mixer's next seconds, as the device would get it.
func listen(m *Mixer, seconds float64) []float64 {
	samples := make([]float64, int(seconds*sampleRate))
	data := make([]byte, len(samples)*frameBytes)
	_, _ = m.Read(data)
	for i := range samples {
		samples[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(data[i*frameBytes:])))
	}
	return samples
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

func rms(samples []float64) float64 {
	sum := 0.0
	for _, s := range samples {
		sum += s * s
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// sharpest returns the largest jump from one sample to the next.
func sharpest(samples []float64) (jump float64) {
	for i := 1; i < len(samples); i++ {
		jump = max(jump, math.Abs(samples[i]-samples[i-1]))
	}
	return jump
}

func playing(track string, intensity float64) *Mixer {
	m := NewMixer()
	m.SetMusic(track, intensity)
	return m
}

func worldWith(events ...sim.Event) *sim.World {
	w := sim.NewWorld(1, nil, nil, nil)
	w.Camera.Size, w.Events = num.V(1280, 720), events
	return w
}

func loopTime(s score) float64 { return s.barTime * float64(len(strings.Fields(s.chords))) }

func TestEachTrackBuildsWithoutReachingTheLimiter(t *testing.T) {
	for name, s := range tracks {
		calm, full := listen(playing(name, 0), loopTime(s)), listen(playing(name, 1), loopTime(s))
		t.Logf("%s: %.0f s, RMS %.3f to %.3f, peak %.2f", name, loopTime(s), rms(calm), rms(full), peak(full))
		if rms(calm) < 0.04 || rms(full) < 1.03*rms(calm) || peak(full) > 0.7 {
			t.Errorf("%s should be audible, grow with intensity and leave headroom", name)
		}
	}
}

func TestTheLoopHasNoSeam(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(tracks))[:3] { // one sequencer loops them all
		s := tracks[name]
		// The same music written out twice has no loop at that point to click.
		twice := s
		twice.chords += " " + s.chords
		looped, written := playing(name, 1), playing(name, 1)
		written.music.load(twice)
		if !slices.Equal(listen(looped, loopTime(s)+1), listen(written, loopTime(s)+1)) {
			t.Errorf("%s sounds different for looping", name)
		}
	}
}

func TestNothingClipsWhenEverythingHappens(t *testing.T) {
	m, w := playing("run", 1), worldWith()
	for kind := range events.Kinds {
		w.Emit(sim.Event{Kind: kind, Size: 2000, Player: true})
	}
	for range 120 {
		m.Hear(w)
		if p := peak(listen(m, sim.Dt)); !(p < 1) {
			t.Fatalf("a sample reached %v", p)
		}
	}
}

func TestEachEventIsHeardOverTheMusicAndThenEnds(t *testing.T) {
	music := rms(listen(playing("run", 1), 2))
	for kind := range events.Kinds {
		m := NewMixer()
		listen(m, 0.1)
		m.Hear(worldWith(sim.Event{Kind: kind, Size: 20}, sim.Event{Kind: kind, Size: 20, Player: true}))
		if p := peak(listen(m, 0.1)); p < music/2 {
			t.Errorf("event %d peaks at %.3f, under music at %.3f", kind, p, music)
		}
		if listen(m, 3); len(m.effects) > 0 {
			t.Errorf("event %d never ends", kind)
		}
	}
}

func TestLargerCellsSoundLower(t *testing.T) {
	previous := math.MaxInt
	for _, radius := range []float64{4, 10, 25, 60} {
		m := NewMixer()
		m.Hear(worldWith(sim.Event{Kind: events.Absorbed, Size: radius, Player: true}))
		crossings, samples := 0, listen(m, 0.1)
		for i := 1; i < len(samples); i++ {
			if samples[i-1]*samples[i] < 0 {
				crossings++
			}
		}
		if crossings >= previous {
			t.Errorf("radius %v crosses zero %d times, and a smaller one %d", radius, crossings, previous)
		}
		previous = crossings
	}
}

func TestACrowdMakesNoDin(t *testing.T) {
	m := NewMixer()
	m.Hear(worldWith(sim.Event{Kind: events.Absorbed, Size: 5}, sim.Event{Kind: events.Announced, At: num.V(9000, 0)}))
	if len(m.effects) > 0 {
		t.Error("what rivals do to each other, or far away, was heard")
	}
	crowd := worldWith(slices.Repeat([]sim.Event{{Kind: events.Enraged}}, 10_000)...)
	for range 100 { // and nothing reads the mixer, as when there is no device
		m.Hear(crowd)
	}
	if len(m.effects) != len(effects[events.Enraged].notes) {
		t.Errorf("%d voices for one kind of event", len(m.effects))
	}
}

func TestVolumesAreSeparate(t *testing.T) {
	const silence = 1e-6
	for _, c := range []struct {
		music, effects float64
		muted          bool
	}{{1, 0, false}, {0, 1, false}, {1, 1, true}} {
		tune, jump := playing("dish", 1), NewMixer()
		tune.SetVolume(c.music, c.effects, c.muted)
		jump.SetVolume(c.music, c.effects, c.muted)
		jump.Hear(worldWith(sim.Event{Kind: events.Jumped}))
		if (peak(listen(tune, 0.2)) > silence) != (c.music > 0 && !c.muted) || (peak(listen(jump, 0.2)) > silence) != (c.effects > 0 && !c.muted) {
			t.Errorf("wrong sounds with %+v", c)
		}
	}
}

func TestPauseFadesAndKeepsItsPlace(t *testing.T) {
	m := NewMixer()
	m.music.load(score{barTime: 2, chords: "C", parts: []part{{patch: roundBass, base: 36, bars: "1"}}})
	before := listen(m, 0.3)
	m.SetPaused(true)
	fading := append(before[len(before)-1:], listen(m, 0.1)...)
	if sharpest(fading) > sharpest(before) {
		t.Error("pausing clicks")
	}
	place := m.music.next
	if peak(listen(m, 1)) > 0 || m.music.next != place {
		t.Error("the music went on while paused")
	}
	if m.SetPaused(false); peak(listen(m, 0.1)) == 0 {
		t.Error("the music did not come back")
	}
}

func TestALostDeviceIsNoticedOnce(t *testing.T) {
	var problem error
	s := Speaker{problem: func() error { return problem }}
	working := s.Notice()
	problem = errors.New("unplugged")
	if first, second := s.Notice(), s.Notice(); working != "" || first == "" || second != "" {
		t.Errorf("notices were %q, %q, %q", working, first, second)
	}
}

func BenchmarkOneSecondOfMusic(b *testing.B) {
	m, second := playing("run", 1), make([]byte, sampleRate*frameBytes)
	for b.Loop() {
		_, _ = m.Read(second)
	}
}
