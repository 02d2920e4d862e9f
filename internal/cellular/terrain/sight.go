package terrain

import (
	"iter"

	"tunecade/internal/num"
)

// RocksRound yields the way to each rock that comes within reach of a place, and its radius.
func (m *Map) RocksRound(at num.Vec, reach float64) iter.Seq2[num.Vec, float64] {
	return func(yield func(num.Vec, float64) bool) {
		for _, rock := range m.rocks.near(at, reach) {
			if !yield(rock.At, rock.Radius) {
				return
			}
		}
	}
}

// ThornsNear yields the place and the radius of each thorn within reach of a place, and of some that are not.
func (m *Map) ThornsNear(at num.Vec, reach float64) iter.Seq2[num.Vec, float64] {
	return func(yield func(num.Vec, float64) bool) {
		for _, i := range m.thorns.buckets.Near(at, reach) {
			if !yield(m.thorns.all[i].At, m.thorns.all[i].Radius) {
				return
			}
		}
	}
}

// A Flow is a current's box and its push, in px/s².
type Flow struct {
	num.Box
	Push num.Vec
}

// AppendFlowsNear appends each current within reach of a place, and some that are not.
func (m *Map) AppendFlowsNear(flows []Flow, at num.Vec, reach float64) []Flow {
	for _, i := range m.flows.Near(at, reach) {
		c := &m.currents[i]
		flows = append(flows, Flow{num.BoxAt(c.corner, c.size), c.push})
	}
	return flows
}
