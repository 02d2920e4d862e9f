package sound

import "math"

const (
	sampleRate = 44100
	// blockLength is how many samples share one value of pitch and filter, and one envelope slope.
	blockLength = 64
	blockTime   = float64(blockLength) / sampleRate
	// inaudible is the envelope level (-60 dB) at which a voice is freed.
	inaudible = 0.001
)

// A block is a short stretch of stereo sound.
type block [blockLength]struct{ left, right float32 }

type wave int

const (
	sine wave = iota
	triangle
	saw
	square
	bell // a sine with a fading overtone
	noise
	hiss // noise without its low end
)

// A patch is an instrument. Times are in seconds.
type patch struct {
	wave    wave
	gain    float64
	attack  float64
	decay   float64 // time constant while the note is held; 0 sustains
	release float64 // time constant once it ends
	bend    float64 // semitones from the note at which it starts
	glide   float64 // time constant with which the bend closes
	vibrato float64 // semitones
	cutoff  float64 // Hz of the low-pass filter; 0 leaves it open
	pluck   float64 // the share of the cutoff that closes as the note fades
	pan     float64 // -1 left to 1 right
}

// A note is one sound for a patch to make.
type note struct {
	*patch
	pitch    float64 // MIDI number: 69 is 440 Hz
	delay    float64 // s before it starts
	length   float64 // s until it is released
	loudness float64 // 0 to 1
}

// A voice is a note being played.
type voice struct {
	note
	age, envelope    float64
	phase, amplitude float32
	low1, low2       float32 // the filter's two poles
	noiseSeed        uint32  // state of the noise generator
}

// render adds the voice's next block to out, and reports whether there is more to come.
func (v *voice) render(out *block) bool {
	if v.delay > 0 {
		v.delay -= blockTime
		return true
	}
	v.advanceEnvelope()
	var samples [blockLength]float32
	v.oscillate(&samples, float32(v.frequency()/sampleRate))
	if v.cutoff > 0 {
		v.filter(&samples)
	}
	slope := (float32(v.envelope*v.gain*v.loudness) - v.amplitude) / blockLength
	left, right := float32(min(1, 1-v.pan)), float32(min(1, 1+v.pan))
	for i, s := range &samples {
		v.amplitude += slope
		out[i].left += s * v.amplitude * left
		out[i].right += s * v.amplitude * right
	}
	return v.age <= v.attack || v.envelope > inaudible
}

func (v *voice) advanceEnvelope() {
	switch {
	case v.age > v.length:
		v.envelope *= math.Exp(-blockTime / v.release)
	case v.age <= v.attack:
		v.envelope = min(1, (v.age+blockTime)/max(v.attack, blockTime))
	case v.decay > 0:
		v.envelope *= math.Exp(-blockTime / v.decay)
	}
	v.age += blockTime
}

func (v *voice) frequency() float64 {
	const vibratoRate, vibratoOnset = 5.5, 0.35 // Hz, s
	pitch := v.pitch
	if v.bend != 0 {
		pitch += v.bend * math.Exp(-v.age/v.glide)
	}
	if v.vibrato != 0 {
		pitch += v.vibrato * min(1, v.age/vibratoOnset) * math.Sin(2*math.Pi*vibratoRate*v.age)
	}
	return 440 * math.Exp2((pitch-69)/12)
}

func (v *voice) filter(samples *[blockLength]float32) {
	cutoff := v.cutoff * (1 - v.pluck*(1-v.envelope))
	k := float32(1 - math.Exp(-2*math.Pi*cutoff/sampleRate))
	for i, s := range samples {
		v.low1 += k * (s - v.low1)
		v.low2 += k * (v.low1 - v.low2)
		samples[i] = v.low2
	}
}

// voices is a group of notes that sound together.
type voices []voice

func (vs *voices) start(n note) {
	*vs = append(*vs, voice{note: n, noiseSeed: uint32(len(*vs))})
}

// render adds a block of every voice to out, and drops those that have faded.
func (vs *voices) render(out *block) {
	sounding := (*vs)[:0]
	for i := range *vs {
		if v := &(*vs)[i]; v.render(out) {
			sounding = append(sounding, *v)
		}
	}
	*vs = sounding
}
