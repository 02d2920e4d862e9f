package sim

// A family is what one world keeps for the entities of one archetype.
type family struct {
	*archetype
	slabs    []slab     // by component
	watchers []*watcher // that want its entities
}

func (w *World) familyOf(a *archetype) *family {
	if w.families[a.index] == nil {
		f := &family{archetype: a, slabs: make([]slab, len(a.state))}
		for _, v := range w.watchers {
			f.offer(v)
		}
		w.families[a.index] = f
	}
	return w.families[a.index]
}

// offer signs a watcher up, if it wants the family's entities.
func (f *family) offer(v *watcher) {
	if v.layouts.MatchesLayout(f.layout) && v.kinds(f.kind) {
		f.watchers = append(f.watchers, v)
	}
}
