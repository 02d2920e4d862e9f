package store

import (
	"path"
	"path/filepath"
	"slices"

	"tunecade/internal/disk"
	"tunecade/internal/pack"
	"tunecade/internal/replay"
)

// triesAt lists the stored runs of each of a pack's levels, the oldest first. They are known by the level's contents,
// as records are. The replay of a record is only a copy of one of them, and is left out.
func (s *Store) triesAt(p *pack.Pack) [][]Replay {
	byContents := map[string][]Replay{}
	contents := map[string]string{} // by category: all the tries in one are of one level
	for _, r := range slices.Backward(s.Replays()) {
		if r.Best {
			continue
		}
		id := contents[r.category]
		if id == "" || !r.Try {
			rec, err := ReadReplay(r.Path)
			if err != nil || rec.Spec.Level == nil {
				continue
			}
			id = pack.ContentsID(rec.Spec.Level)
			contents[r.category] = id
		}
		byContents[id] = append(byContents[id], r)
	}
	tries := make([][]Replay, len(p.Levels()))
	for i, m := range p.Levels() {
		if m.Level != nil {
			id := pack.ContentsID(m.Level)
			tries[i] = byContents[id]
			delete(byContents, id) // a pack may hold one level twice
		}
	}
	return tries
}

// ExportTries returns the runs of a pack for [replay.EncodeSet], with a folder for each level.
func (s *Store) ExportTries(p *pack.Pack) (files []replay.File, err error) {
	levels := p.Levels()
	for i, tries := range s.triesAt(p) {
		folder := replay.SetFolder(i, levels[i].Name())
		for _, r := range tries {
			data, err := disk.ReadFile(r.Path, replay.MaxBytes)
			if err != nil {
				return nil, err
			}
			files = append(files, replay.File{Name: path.Join(folder, filepath.Base(r.Path)), Data: data})
		}
	}
	return files, nil
}
