package check

import (
	"fmt"
	"math/bits"

	"tunecade/components"
	"tunecade/internal/games"
	"tunecade/internal/num"
	"tunecade/internal/sim"
)

// A habit is a way to play that takes no skill.
type habit struct {
	name   string                             // in a player's words, such as "holding Jump"
	player func(phase float64) sim.Controller // starts a share of the way through any beat that it keeps
	steady bool                               // it keeps no beat, and so plays alike on every seed
}

// habitsOf lists what a game's controls allow, the simplest first. A control of several buttons steers.
func habitsOf(game *games.Game) []habit {
	habits := []habit{holding("doing nothing", 0)}
	var keys, ways []games.Control
	for _, control := range game.Controls {
		if bits.OnesCount8(uint8(control.Buttons)) == 1 {
			keys = append(keys, control)
		} else {
			habits = append(habits, steering()...)
			ways = []games.Control{compass[0], compass[2], compass[4], compass[6]}
		}
	}
	for _, key := range keys {
		habits = append(habits, holding("holding "+key.Does, key.Buttons))
	}
	for i, key := range keys {
		habits = append(habits, mashing(key, games.Control{})...)
		for _, other := range keys[:i] {
			habits = append(habits, holding("holding "+other.Does+" and "+key.Does, other.Buttons|key.Buttons))
		}
	}
	for _, key := range keys {
		for _, way := range ways {
			habits = append(habits, mashing(key, way)[0])
		}
		for _, held := range keys {
			if held != key {
				habits = append(habits, mashing(key, held)...)
			}
		}
	}
	return habits
}

func holding(name string, held components.Buttons) habit {
	return habit{name, func(float64) sim.Controller { return sim.Holding(held) }, true}
}

// repeating holds each of some sets of buttons in turn, and goes round once in a period of ticks.
func repeating(name string, period int, steps ...components.Buttons) habit {
	return habit{name, func(phase float64) sim.Controller { return beat{steps, period, int(phase * float64(period))} }, false}
}

type beat struct {
	steps        []components.Buttons
	period, lead int // ticks
}

func (b beat) Buttons(w *sim.World, _ int) components.Buttons {
	return b.steps[(w.Tick+b.lead)%b.period*len(b.steps)/b.period]
}

// mashing presses one key at each of several rates, for half of the time, while another may be held.
func mashing(key, held games.Control) (habits []habit) {
	for _, rate := range []int{10, 6, 4, 3, 2, 1} { // presses a second
		name := fmt.Sprintf("mashing %s %d times a second", key.Does, rate)
		if rate == 1 {
			name = "pressing " + key.Does + " once a second"
		}
		if held.Buttons != 0 {
			name += " while holding " + held.Does
		}
		habits = append(habits, repeating(name, sim.TicksPerSecond/rate, key.Buttons|held.Buttons, held.Buttons))
	}
	return habits
}

// compass is the ways to steer, clockwise on screen from the right.
var compass = []games.Control{
	{Buttons: components.Right, Does: "Right"}, {Buttons: components.Down | components.Right, Does: "Down and Right"},
	{Buttons: components.Down, Does: "Down"}, {Buttons: components.Down | components.Left, Does: "Down and Left"},
	{Buttons: components.Left, Does: "Left"}, {Buttons: components.Up | components.Left, Does: "Up and Left"},
	{Buttons: components.Up, Does: "Up"}, {Buttons: components.Up | components.Right, Does: "Up and Right"},
}

func steering() (habits []habit) {
	var round []components.Buttons
	for _, way := range compass {
		habits = append(habits, holding("holding "+way.Does, way.Buttons))
		round = append(round, way.Buttons)
	}
	for _, seconds := range []int{2, 4, 8} {
		habits = append(habits, repeating(fmt.Sprintf("circling once every %d s", seconds), seconds*sim.TicksPerSecond, round...))
	}
	return append(habits, hiding("in the emptiest place", emptiest), hiding("on a thorn", nearestShelter))
}

// bot plays the habit in one seat, and leaves any other to a rival. Each seed has another phase,
// since a person cannot keep a beat in step with a level.
func (h habit) bot(seat int, rival sim.Bot) *sim.Bot {
	return &sim.Bot{Name: h.name, New: func(seed uint64) sim.Controller {
		random := num.NewRandom(seed, 1)
		var seats seated
		seats[seat], seats[1-seat] = h.player(random.Float()), rival.New(seed)
		return seats
	}}
}

// seated has a player of its own for each seat.
type seated [components.Seats]sim.Controller

func (s seated) Buttons(w *sim.World, seat int) components.Buttons { return s[seat].Buttons(w, seat) }
