package workfile

import (
	"cmp"

	"tunecade/internal/files/schemafile"
	"tunecade/internal/files/store"
	"tunecade/livetune"
	"tunecade/tuning"
)

// A Preset is an open preset: live values whose file is on a shelf.
type Preset struct {
	File
	*livetune.Live[tuning.Tuning]
}

// OpenPreset opens a built-in's name, a saved one's name or a path. An empty ref
// is the default preset.
func OpenPreset(s *store.Store, h *livetune.History, ref string) (*Preset, error) {
	file, err := s.Find(store.Presets, cmp.Or(ref, tuning.DefaultName))
	if err != nil {
		return nil, err
	}
	return NewPreset(s, h, file)
}

// NewPreset opens bytes already in hand. With no Path they are treated as a built-in's.
func NewPreset(s *store.Store, h *livetune.History, file store.File) (*Preset, error) {
	live := tuning.Format().New(h)
	p := &Preset{newFile(s, store.Presets, live.File(), func() string { return "preset" }), live}
	p.adopt = func(name string) {
		live.Relabel("name", name)
		live.Relabel("description", "Based on "+p.entry.Name)
	}
	if err := p.Switch(file); err != nil {
		return nil, err
	}
	return p, nil
}

// Tuning is the values as edited.
func (p *Preset) Tuning() *tuning.Tuning { return p.Edited() }

// Description is the file's own.
func (p *Preset) Description() string { return p.Source().Label("description") }

// Text is the file as a save of the given values would write it where no schema lies beside it.
func (p *Preset) Text(t *tuning.Tuning) []byte { return schemafile.Unlink(p.Source().Text(t)) }

// Save is [File.Save], which knows of built-ins.
func (p *Preset) Save() error { return p.File.Save() }

// Problem is [File.Problem], which knows of drafts.
func (p *Preset) Problem() error { return p.File.Problem() }

// Close is [File.Close], which leaves a draft.
func (p *Preset) Close() error { return p.File.Close() }
