package sim

import "slices"

// ordered is a list with a row for each of some entities, in order of [ID].
type ordered[Row any] struct {
	ids  []ID
	rows []Row
}

func (o *ordered[Row]) push(id ID, row Row) {
	const firstRoom = 16 // which spares a short run most of its growing
	if o.ids == nil {
		o.ids, o.rows = make([]ID, 0, firstRoom), make([]Row, 0, firstRoom)
	}
	o.ids, o.rows = append(o.ids, id), append(o.rows, row)
}

// drop closes the list up over some IDs, given in order, in one pass.
func (o *ordered[Row]) drop(doomed []ID) {
	kept, next := 0, 0
	keepUpTo := func(end int) {
		if kept != next {
			copy(o.ids[kept:], o.ids[next:end])
			copy(o.rows[kept:], o.rows[next:end])
		}
		kept += end - next
	}
	for _, id := range doomed {
		if i, found := seek(o.ids[next:], id); found {
			keepUpTo(next + i)
			next += i + 1
		}
	}
	keepUpTo(len(o.ids))
	o.truncate(kept)
}

// dropFrom drops an ID and all later ones.
func (o *ordered[Row]) dropFrom(first ID) {
	i, _ := seek(o.ids, first)
	o.truncate(i)
}

func (o *ordered[Row]) truncate(n int) {
	clear(o.rows[n:])
	o.ids, o.rows = o.ids[:n], o.rows[:n]
}

// seek is a binary search that keeps to a few cache lines of a long list: IDs
// never repeat, so one lies no farther in than it is greater than the first.
func seek(ids []ID, id ID) (index int, found bool) {
	if len(ids) == 0 || id < ids[0] {
		return 0, false
	}
	return slices.BinarySearch(ids[:min(len(ids), int(id-ids[0])+1)], id)
}
