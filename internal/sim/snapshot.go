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
	for i, e := range w.entities {
		data = binary.LittleEndian.AppendUint32(data, uint32(w.ids[i]))
		data = binary.LittleEndian.AppendUint32(data, e.archetype.key)
		for _, c := range e.archetype.shape.components {
			base := e.entry.Component(c)
			for _, span := range c.spans {
				data = append(data, span.bytes(base)...)
			}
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
	data, same := s.data, 0
	for ; len(data) > 0 && same < len(w.ids); same++ {
		if id, key := header(data); id != w.ids[same] || key != w.entities[same].archetype.key {
			break
		}
		data = w.entities[same].load(data)
	}
	if len(data) > 0 || same < len(w.ids) {
		w.replaceFrom(same, data)
	}
}

// replaceFrom makes the entities from an index on those of a snapshot's data.
func (w *World) replaceFrom(index int, data []byte) {
	oldIDs, old := slices.Clone(w.ids[index:]), slices.Clone(w.entities[index:])
	w.ids, w.entities = w.ids[:index], w.entities[:index]
	for len(data) > 0 {
		id, key := header(data)
		for len(old) > 0 && (oldIDs[0] < id || oldIDs[0] == id && old[0].archetype.key != key) {
			old[0].entry.Remove()
			oldIDs, old = oldIDs[1:], old[1:]
		}
		var e entity
		if len(old) > 0 && oldIDs[0] == id {
			e, oldIDs, old = old[0], oldIDs[1:], old[1:]
		} else {
			e = w.storage.create(archetypeWithKey(key))
		}
		w.ids, w.entities = append(w.ids, id), append(w.entities, e)
		data = e.load(data)
	}
	for _, e := range old {
		e.entry.Remove()
	}
	for _, v := range w.views {
		v.rebuild(w)
	}
}

func header(data []byte) (id ID, key uint32) {
	return ID(binary.LittleEndian.Uint32(data)), binary.LittleEndian.Uint32(data[4:])
}

// load fills the entity from the front of data and returns the rest.
func (e entity) load(data []byte) []byte {
	data = data[8:]
	for _, c := range e.archetype.shape.components {
		base := e.entry.Component(c)
		for _, span := range c.spans {
			data = data[copy(span.bytes(base), data):]
		}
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
