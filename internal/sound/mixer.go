package sound

import (
	"encoding/binary"
	"math"
	"sync"

	"tunecade/components/events"
)

// frameBytes is the size of one stereo sample as the device takes it: two little-endian float32s.
const frameBytes = 8

// musicLevel keeps the music under the effects.
const musicLevel = 0.7

// A Mixer makes the music and the effects, as an endless stream of samples. It is safe for concurrent use.
type Mixer struct {
	mu            sync.Mutex
	track         string
	music         sequencer
	effects       voices
	quietUntil    [events.Kinds]float64 // s on the clock before which an effect is not repeated
	trail         trail
	clock         float64 // s of sound made
	musicVolume   float64
	effectsVolume float64
	muted, paused bool

	musicFader, effectsFader fader
	echo                     echo
	encoded                  [blockLength * frameBytes]byte
	unread                   []byte
}

// NewMixer returns a mixer at full volume, with no track playing.
func NewMixer() *Mixer { return &Mixer{musicVolume: 1, effectsVolume: 1} }

// SetMusic plays a game's track, with the parts that belong to an intensity from 0 to 1. Call it as often as
// you like: the track starts again only when the name changes. An empty name stops the music.
func (m *Mixer) SetMusic(track string, intensity float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music.intensity = max(0, intensity)
	if track != m.track {
		m.track = track
		m.music.change(tracks[track], m.musicFader > 0)
	}
}

// SetVolume sets the two volumes, each from 0 to 1, and whether all sound is off.
func (m *Mixer) SetVolume(music, effects float64, muted bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.musicVolume, m.effectsVolume, m.muted = music, effects, muted
}

// SetPaused fades the music out and holds its place, or lets it go on. Effects ring out.
func (m *Mixer) SetPaused(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = paused
}

// Read fills p with the next samples: stereo float32 at 44.1 kHz. It never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.mixBlock()
		}
		n := copy(rest, m.unread)
		rest, m.unread = rest[n:], m.unread[n:]
	}
	return len(p), nil
}

func (m *Mixer) mixBlock() {
	var music, effects block
	musicGain := musicLevel * gain(m.musicVolume, m.muted || m.paused)
	if musicGain > 0 || m.musicFader > 0 {
		m.music.render(&music)
		m.echo.apply(&music)
		m.musicFader.apply(&music, musicGain)
	}
	m.effects.render(&effects)
	m.effectsFader.apply(&effects, gain(m.effectsVolume, m.muted))

	m.unread = m.encoded[:0]
	for i := range blockLength {
		m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(limit(music[i].left+effects[i].left)))
		m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(limit(music[i].right+effects[i].right)))
	}
	m.clock += blockTime
}

// gain squares a volume, so that a slider's steps sound about even.
func gain(volume float64, silent bool) float32 {
	if silent {
		return 0
	}
	return float32(min(1, volume*volume))
}
