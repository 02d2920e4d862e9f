package art

import "image"

// A joint is the direction of the upper and the lower half of a limb, in degrees: 0 is down,
// 90 is forwards.
type joint struct{ upper, lower float64 }

func (j joint) towards(k joint, t float64) joint {
	return joint{j.upper + (k.upper-j.upper)*t, j.lower + (k.lower-j.lower)*t}
}

// A pose places the runner, who faces right with the ground at y = 0.
type pose struct {
	hip             point
	lean, nod       float64 // degrees forwards, of the back and of the helmet
	nearLeg, farLeg joint
	nearArm, farArm joint
	hurt            bool
}

func runnerSprites() []sprite {
	poses := func(name string, list ...pose) sprite {
		return sprite{name, len(list), image.Rect(-44, -72, 44, 8), func(p pen, i int) { list[i].paint(p) }}
	}
	return []sprite{
		poses("runner.run", runCycle(12)...),
		poses("runner.jump",
			pose{pt(-1, -22), 8, -10, joint{80, -15}, joint{-15, -30}, joint{-55, -15}, joint{110, 160}, false},
			pose{pt(-1, -21), 10, -4, joint{88, -5}, joint{5, -70}, joint{-75, -30}, joint{95, 130}, false}),
		poses("runner.fall",
			pose{pt(0, -21), 2, 8, joint{50, 5}, joint{-5, -50}, joint{-100, -130}, joint{100, 125}, false},
			pose{pt(0, -21), 0, 10, joint{40, 10}, joint{0, -35}, joint{-112, -150}, joint{110, 145}, false}),
		poses("runner.flip",
			pose{pt(-7, -18), 24, 24, joint{115, -15}, joint{100, -35}, joint{30, 95}, joint{50, 110}, false}),
		poses("runner.slide",
			pose{pt(2, -6), -66, -14, joint{88, 84}, joint{125, 55}, joint{-25, -80}, joint{130, 110}, false},
			pose{pt(2, -6.5), -68, -11, joint{86, 86}, joint{128, 52}, joint{-30, -84}, joint{135, 120}, false}),
		poses("runner.dive",
			pose{pt(-6, -36), 118, 62, joint{-125, -130}, joint{-105, -150}, joint{-100, -115}, joint{15, 30}, false}),
		poses("runner.death",
			pose{pt(2, -22), -18, -22, joint{55, 30}, joint{-30, -55}, joint{-105, -135}, joint{105, 135}, true},
			pose{pt(2, -22), -24, -30, joint{70, 15}, joint{-15, -70}, joint{-85, -150}, joint{120, 105}, true}),
	}
}

// runCycle blends the key positions of one stride; the far limbs are half a stride behind.
func runCycle(frames int) []pose {
	legs := []joint{{48, 28}, {18, -12}, {-28, -42}, {-42, -100}, {12, -100}, {72, -12}}
	arms := []joint{{-65, 5}, {-25, 50}, {25, 115}, {55, 140}, {15, 100}, {-45, 25}}
	at := func(keys []joint, t float64) joint {
		t *= float64(len(keys))
		i := int(t)
		return keys[i%len(keys)].towards(keys[(i+1)%len(keys)], t-float64(i))
	}
	cycle := make([]pose, frames)
	for i := range cycle {
		t := float64(i) / float64(frames)
		cycle[i] = pose{
			hip: pt(-3, -21+1.5*wave(2*t)), lean: 17, nod: 4 + 3*wave(2*t-0.15),
			nearLeg: at(legs, t), farLeg: at(legs, t+0.5), nearArm: at(arms, t), farArm: at(arms, t+0.5),
		}
	}
	return cycle
}

func (s pose) paint(p pen) {
	shoulder := reach(s.hip, 180-s.lean, 13)
	arm(p, shoulder, s.farArm, shade, ochre)
	leg(p, s.hip, s.farLeg, shade, ochre)
	p.turned(s.hip, s.lean, func() {
		p.box(-13, -16, 9, 13, 3).solid("#5a55a8")
		p.box(-11.5, -13, 2.5, 7, 1.2).fill(cyan)
		p.box(-6.5, -18, 13, 21, 6).solid(cream)
		p.box(-6.5, -4.5, 13, 2.6, 0).fill(iron)
	})
	leg(p, s.hip, s.nearLeg, cream, amber)
	p.turned(reach(s.hip, 180-s.lean, 17), s.lean, func() { p.box(-8, -2.5, 16, 5.5, 2.7).solid(amber) })
	p.turned(reach(s.hip, 180-s.lean, 27.5), s.nod, func() { helmet(p, s.hurt) })
	arm(p, shoulder, s.nearArm, cream, amber)
}

func leg(p pen, hip point, j joint, suit, boot string) {
	knee := reach(hip, j.upper, 10)
	ankle := reach(knee, j.lower, 9)
	p.limb(suit, 5.8, hip, knee, ankle)
	p.turned(ankle, -j.lower, func() { p.box(-3.4, -2.4, 10, 5.4, 2.6).solid(boot) })
}

func arm(p pen, shoulder point, j joint, suit, glove string) {
	elbow := reach(shoulder, j.upper, 7.5)
	hand := reach(elbow, j.lower, 7)
	p.limb(suit, 4.2, shoulder, elbow, hand)
	p.disc(hand, 2.8).solid(glove)
}

// helmet is centred on the origin.
func helmet(p pen, hurt bool) {
	p.limb(cream, 1, pt(-5, -8), pt(-11, -13.5))
	p.disc(pt(-11.5, -14), 1.9).solid(cyan)
	p.oval(pt(0, 0), 12, 10.8).solid(shade)
	p.oval(pt(0, 0), 12, 10.8).within(func() { p.oval(pt(1.5, -2), 12, 10.8).fill(cream) })
	p.box(-2.5, -5.2, 15, 11.2, 5.2).fill(ink)
	p.disc(pt(-6.8, 0.8), 2.7).fill(amber)
	for _, x := range []float64{3, 8.4} {
		if hurt {
			p.path(x-1.5, -1.4, x+1.5, 2.2).path(x+1.5, -1.4, x-1.5, 2.2).stroke(white, 1.2)
		} else {
			p.box(x-1.3, -2.4, 2.6, 5.4, 1.3).fill(cyan)
		}
	}
}
