package workfile

import (
	"cmp"
	"maps"
	"slices"

	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/store"
	"tunecade/tuning"
)

// A Preset is an open preset.
type Preset struct {
	File

	// source is the file as last written by someone else. Every save is an edit
	// of it, so saving, undoing and saving again brings back its very bytes.
	source       *tuning.Preset
	saved, value *tuning.Tuning
	unsaved      bool
	clashes      map[string]tuning.Curve // by key, the value that both sides changed
	overrides    map[string]tuning.Curve // by key; see Override
}

// OpenPreset opens a built-in's name, a saved one's name or a path. An empty ref
// is the default preset.
func OpenPreset(s *store.Store, h *History, ref string) (*Preset, error) {
	file, err := s.Find(store.Presets, cmp.Or(ref, tuning.DefaultName))
	if err != nil {
		return nil, err
	}
	return NewPreset(s, h, file)
}

// NewPreset opens bytes already in hand. With no Path they are treated as a built-in's.
func NewPreset(s *store.Store, h *History, file store.File) (*Preset, error) {
	p := &Preset{}
	p.File = File{store: s, shelf: store.Presets, history: h, content: p, draft: drafter{slot: s.NewSlot()}}
	if err := p.Switch(file); err != nil {
		return nil, err
	}
	return p, nil
}

// Tuning is the values as edited.
func (p *Preset) Tuning() *tuning.Tuning { return p.value }

// Saved is the values in the file.
func (p *Preset) Saved() *tuning.Tuning { return p.saved }

// Description is the file's own.
func (p *Preset) Description() string { return p.source.Description }

// Text is the file as a save of the given values would write it where no schema lies beside it.
func (p *Preset) Text(t *tuning.Tuning) []byte { return schemafile.Unlink(p.source.Text(t)) }

// Set changes one value, or says why it is not allowed.
func (p *Preset) Set(f tuning.Field, value tuning.Curve) error {
	changed, err := f.WithCurve(p.value, value)
	if err == nil {
		p.SetAll(f.Key, changed)
	}
	return err
}

// SetAll changes every value to t's, as one step with the given label.
func (p *Preset) SetAll(label string, t *tuning.Tuning) {
	change(&p.File, label, p.value, t, p.put, func(t *tuning.Tuning) bool { return tuning.Diff(p.value, t) == nil })
}

// Override is SetAll for values that came from a command line or a link. They differ from
// the saved ones like any edit, but are nobody's work, so alone they are not [File.Dirty].
func (p *Preset) Override(label string, t *tuning.Tuning) {
	for _, f := range tuning.Diff(p.value, t) {
		p.overrides[f.Key] = f.Curve(t)
	}
	p.SetAll(label, t)
}

// Reset puts one value back to the saved one.
func (p *Preset) Reset(f tuning.Field) { p.SetAll("reset "+f.Key, f.Copy(p.value, p.saved)) }

// ResetAll puts every value back to the saved one.
func (p *Preset) ResetAll() { p.SetAll("reset all", p.saved) }

// Clashes lists the values that were changed both here and in the file. The
// user's are in force, in Tuning; the file's are in Saved.
func (p *Preset) Clashes() []tuning.Field {
	if !p.clashing() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(tuning.Fields()), func(f tuning.Field) bool { return p.clashes[f.Key] == nil })
}

// Resolve settles a clash for the user's value or the file's.
func (p *Preset) Resolve(f tuning.Field, keepMine bool) {
	delete(p.clashes, f.Key)
	p.draft.stale = true
	if !keepMine {
		p.Reset(f)
	}
}

func (p *Preset) put(t *tuning.Tuning) {
	differing := tuning.Diff(p.saved, t)
	p.value = t
	p.unsaved = slices.ContainsFunc(differing, func(f tuning.Field) bool { return !slices.Equal(f.Curve(t), p.overrides[f.Key]) })
	maps.DeleteFunc(p.clashes, func(key string, _ tuning.Curve) bool {
		return !slices.ContainsFunc(differing, func(f tuning.Field) bool { return f.Key == key })
	})
}

func (p *Preset) open(name string, data []byte) error {
	source, err := tuning.ReadPreset(name, data)
	if err == nil {
		p.source, p.value = source, source.Tuning
		p.markSaved()
	}
	return err
}

func (p *Preset) merge(name string, data []byte) error {
	source, err := tuning.ReadPreset(name, data)
	if err != nil {
		return err
	}
	theirs, merged := source.Tuning, p.value
	for _, f := range tuning.Diff(p.saved, theirs) {
		switch original := p.clashes[f.Key]; {
		case !f.Differs(p.saved, p.value):
			merged = f.Copy(merged, theirs)
		case original == nil:
			p.clashes[f.Key] = f.Curve(p.saved)
		case slices.Equal(original, f.Curve(theirs)): // they took their change back
			delete(p.clashes, f.Key)
		}
	}
	p.source, p.saved = source, theirs
	p.SetAll("reload", merged)
	p.put(p.value) // Saved has moved even if the values have not
	return nil
}

func (p *Preset) restore(name string, data []byte) error {
	draft, err := tuning.ReadPreset(name, data)
	if err == nil {
		p.SetAll("restore draft", draft.Tuning)
	}
	return err
}

func (*Preset) validate(name string, data []byte) error {
	_, err := tuning.ReadPreset(name, data)
	return err
}

func (p *Preset) text() func() []byte {
	source, value := p.source, p.value
	return func() []byte { return source.Text(value) }
}

// title is empty: the panel does not edit a preset's, so it belongs to the file that was opened.
func (*Preset) title() string { return "" }

func (*Preset) schemaName() string { return "preset" }

func (p *Preset) adopt(name string) { p.source = p.source.Retitled(name, "Based on "+p.entry.Name) }

func (p *Preset) markSaved() {
	p.saved, p.unsaved = p.value, false
	p.clashes, p.overrides = map[string]tuning.Curve{}, map[string]tuning.Curve{}
}

func (p *Preset) edited() bool   { return p.unsaved }
func (p *Preset) clashing() bool { return len(p.clashes) > 0 }
