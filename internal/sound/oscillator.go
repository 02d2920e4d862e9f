package sound

// oscillate fills samples with the voice's raw wave. step is the share of a cycle that one sample takes.
func (v *voice) oscillate(samples *[blockLength]float32, step float32) {
	overtone := float32(v.envelope * v.envelope / 2)
	for i := range samples {
		v.phase = wrapPhase(v.phase + step)
		switch p := v.phase; v.wave {
		case sine:
			samples[i] = sineAt(p)
		case triangle:
			samples[i] = 4*min(p, 1-p) - 1
		case saw:
			samples[i] = sawAt(p, step)
		case square:
			samples[i] = sawAt(p, step) - sawAt(wrapPhase(p+0.5), step)
		case bell:
			samples[i] = sineAt(p) + overtone*sineAt(wrapPhase(4*p))
		case noise:
			samples[i] = v.nextNoise()
		case hiss:
			s := v.nextNoise()
			samples[i], v.low1 = (s-v.low1)/2, s
		}
	}
}

func wrapPhase(p float32) float32 { return p - float32(int32(p)) }

// sineAt is two parabolas, corrected to within 0.1% of a sine, at a fraction of the cost of math.Sin.
func sineAt(p float32) float32 {
	x := 1 - 2*p
	y := 4 * x * (1 - max(x, -x))
	return y * (0.775 + 0.225*max(y, -y))
}

// sawAt rounds the saw's edge over one sample each side, which keeps high notes from aliasing.
func sawAt(p, step float32) float32 {
	s := 2*p - 1
	if p < step {
		t := 1 - p/step
		return s + t*t
	}
	if p > 1-step {
		t := 1 - (1-p)/step
		return s - t*t
	}
	return s
}

func (v *voice) nextNoise() float32 {
	v.noiseSeed = v.noiseSeed*1664525 + 1013904223
	return float32(int32(v.noiseSeed)) / (1 << 31)
}
