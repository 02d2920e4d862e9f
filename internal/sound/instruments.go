package sound

// The band.
var (
	lead    = &patch{wave: square, gain: 0.13, attack: 0.006, decay: 1.2, release: 0.06, vibrato: 0.18, cutoff: 3800, pluck: 0.4}
	brass   = &patch{wave: saw, gain: 0.22, attack: 0.02, decay: 1.5, release: 0.05, bend: -0.6, glide: 0.03, vibrato: 0.15, cutoff: 3000, pluck: 0.5}
	flute   = &patch{wave: triangle, gain: 0.11, attack: 0.06, release: 0.12, vibrato: 0.2, cutoff: 2500, pan: -0.3}
	marimba = &patch{wave: bell, gain: 0.22, attack: 0.003, decay: 0.35, release: 0.2}
	glass   = &patch{wave: bell, gain: 0.06, attack: 0.002, decay: 0.15, release: 0.12, pan: 0.5}
	harp    = &patch{wave: saw, gain: 0.11, attack: 0.002, decay: 0.1, release: 0.05, cutoff: 4500, pluck: 0.85, pan: 0.45}
	stab    = &patch{wave: square, gain: 0.045, attack: 0.003, decay: 0.12, release: 0.03, cutoff: 2600, pluck: 0.6, pan: -0.45}
	pad     = &patch{wave: saw, gain: 0.045, attack: 0.25, release: 0.15, vibrato: 0.06, cutoff: 1100, pan: -0.2}

	driveBass = &patch{wave: saw, gain: 0.3, attack: 0.003, decay: 0.25, release: 0.02, cutoff: 1100, pluck: 0.75}
	roundBass = &patch{wave: triangle, gain: 0.25, attack: 0.008, decay: 0.7, release: 0.05, cutoff: 900}

	kick   = &patch{wave: sine, gain: 0.36, decay: 0.08, release: 0.04, bend: 26, glide: 0.022}
	tom    = &patch{wave: sine, gain: 0.2, decay: 0.1, release: 0.08, bend: 8, glide: 0.06, pan: -0.25}
	snare  = &patch{wave: noise, gain: 0.34, decay: 0.055, release: 0.04, cutoff: 6500, pluck: 0.5}
	rim    = &patch{wave: triangle, gain: 0.14, decay: 0.014, release: 0.014, bend: 7, glide: 0.005, pan: -0.3}
	hat    = &patch{wave: hiss, gain: 0.1, decay: 0.018, release: 0.015, pan: 0.3}
	shaker = &patch{wave: hiss, gain: 0.055, attack: 0.015, decay: 0.03, release: 0.02, pan: 0.35}
	cymbal = &patch{wave: hiss, gain: 0.085, decay: 0.35, release: 0.35, pan: -0.3}
)
