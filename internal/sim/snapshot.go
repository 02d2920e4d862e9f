package sim

import (
	"encoding/binary"
	"hash/fnv"
	"slices"

	"tunecade/internal/num"
	"tunecade/tuning"
)

// Snapshot is the whole state of a world between two ticks. It lives in memory
// only: what is stored is a replay.
type Snapshot struct {
	Tick   int
	Tuning *tuning.Tuning

	retuned bool
	inputs  Inputs
	random  num.Random
	nextID  ID
	data    []byte // for each entity: its ID, its archetype's key, its components
}

// Size returns the memory that the snapshot holds, in bytes.
func (s *Snapshot) Size() int { return cap(s.data) }

// Snapshot returns a copy of the world's state, with no spare capacity.
func (w *World) Snapshot() *Snapshot {
	w.SnapshotInto(&w.spare)
	s := w.spare
	s.data = slices.Clone(s.data)
	return &s
}

// SnapshotInto is [World.Snapshot] into the memory of an earlier one.
func (w *World) SnapshotInto(s *Snapshot) {
	data := s.data[:0]
	for _, e := range w.entities.rows {
		data = binary.LittleEndian.AppendUint32(data, uint32(e.id))
		data = binary.LittleEndian.AppendUint32(data, e.archetype.key)
		for _, span := range e.archetype.spans {
			data = append(data, span.bytes(e)...)
		}
	}
	*s = Snapshot{w.Tick, w.Tuning, w.Retuned, w.Inputs, w.Random, w.nextID, data}
}

// Restore puts the world into the state of a snapshot, which may come from any
// world of the same game and level. Entities that both have are reused.
func (w *World) Restore(s *Snapshot) {
	w.Tick, w.Tuning, w.Retuned, w.Inputs, w.Random, w.nextID = s.Tick, s.Tuning, s.retuned, s.inputs, s.random, s.nextID
	w.Events, w.doomed = w.Events[:0], w.doomed[:0]

	// Up to the first difference in who exists, only values change.
	data, old := s.data, w.entities.rows
	for len(data) > 0 && len(old) > 0 && old[0].heads(data) {
		data, old = old[0].load(data), old[1:]
	}
	if len(data) > 0 || len(old) > 0 {
		w.replace(slices.Clone(old), data)
	}
}

// replace turns the last of the world's entities into those of a snapshot's data.
func (w *World) replace(old []*entity, data []byte) {
	if len(old) > 0 {
		w.entities.dropFrom(old[0].id)
		for _, v := range w.watchers {
			v.dropFrom(old[0].id)
		}
	}
	for len(data) > 0 {
		id, key := header(data)
		for len(old) > 0 && old[0].id <= id && !old[0].heads(data) {
			old[0].entry.Remove()
			old = old[1:]
		}
		var e *entity
		if len(old) > 0 && old[0].id == id {
			e, old = old[0], old[1:]
		} else {
			e = w.create(archetypes[key], id)
		}
		w.list(e)
		data = e.load(data)
	}
	for _, e := range old {
		e.entry.Remove()
	}
}

func header(data []byte) (id ID, key uint32) {
	return ID(binary.LittleEndian.Uint32(data)), binary.LittleEndian.Uint32(data[4:])
}

// heads reports whether the entity is the one at the front of data.
func (e *entity) heads(data []byte) bool {
	id, key := header(data)
	return id == e.id && key == e.archetype.key
}

// load fills the entity from the front of data and returns the rest.
func (e *entity) load(data []byte) []byte {
	data = data[8:]
	for _, span := range e.archetype.spans {
		data = data[copy(span.bytes(e), data):]
	}
	return data
}

// Clone returns an independent world in the same state.
func (w *World) Clone() *World {
	clone := NewWorld(0, w.Tuning, w.Level, w.Systems)
	w.SnapshotInto(&w.spare)
	clone.Restore(&w.spare)
	return clone
}

// Hash sums up the state: the tick, the random stream and every component. It
// is the same on every 64-bit machine and in the browser.
func (w *World) Hash() uint64 {
	w.SnapshotInto(&w.spare)
	stream := w.Random // its next number stands for its state
	data := binary.LittleEndian.AppendUint64(w.spare.data, uint64(stream.IntBetween(0, 1<<30)))
	data = binary.LittleEndian.AppendUint64(data, uint64(w.Tick)<<32|uint64(w.nextID))
	w.spare.data = data
	sum := fnv.New64a()
	sum.Write(data)
	return sum.Sum64()
}
