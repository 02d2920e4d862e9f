package workfile

import (
	"bytes"
	"cmp"
	"slices"

	"tunecade/internal/pack"
)

// Merge goes file by file, so that only a change to the same file on both sides is a clash.
// Edits follow a file that has been renamed, and one that has been deleted keeps its contents.
func (p packContent) Merge(name string, data []byte) error {
	theirs, err := p.parse(name, data)
	if err != nil {
		return err
	}
	renames := p.saved.Renames(theirs, p.inUse)
	saved := p.saved.Renamed(renames)
	theirs, gone, err := theirs.Refill(saved)
	if err != nil {
		return err
	}
	base, others := saved.Contents(), theirs.Contents()
	p.offerFirst(base, others)
	ours := p.Value().Renamed(renames)
	mine := ours.Contents()
	changed := func(side map[string][]byte, file string) bool {
		return side[file] != nil && !bytes.Equal(side[file], base[file])
	}
	keepList := false
	for file := range base { // one side has changed a file that the other no longer lists
		_, listedHere := mine[file]
		_, listedThere := others[file]
		if changed(mine, file) && !listedThere || changed(others, file) && !listedHere {
			keepList = true
			p.clash(pack.Manifest)
		}
		if changed(mine, file) && !listedThere {
			p.delisted = append(p.delisted, file)
		}
	}
	merged, err := ours.Blend(theirs, func(file string) bool {
		if changed(mine, file) && changed(others, file) {
			p.clash(file)
		}
		return changed(mine, file) || keepList && file == pack.Manifest
	})
	if err != nil {
		return err
	}
	p.saved, p.gone = theirs, gone
	slices.Sort(p.delisted)
	if v := p.visit; v != nil && ours.Find(v.file) == nil {
		v.file = cmp.Or(renames[v.file], v.file)
	}
	p.set("reload", merged)
	p.put(p.value) // what is saved has moved even if the value has not
	return nil
}

// inUse reports whether a file is the open level's, or has unsaved edits.
func (p *Pack) inUse(file string) bool {
	if v := p.visit; v != nil && (file == v.file || file == p.value.Preset && v.preset.Dirty()) {
		return true
	}
	return !bytes.Equal(p.value.Contents()[file], p.saved.Contents()[file])
}
