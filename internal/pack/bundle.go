package pack

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"path"
	"strings"
)

// Bundle writes each file's name and contents, with nothing but their lengths between them. Compressed
// as a whole it is far smaller than a zip, which cannot share between files what they have in common.
func (p *Pack) Bundle() (bundle []byte) {
	for _, m := range p.files() {
		for _, part := range [][]byte{[]byte(m.File), m.Data} {
			bundle = binary.AppendUvarint(bundle, uint64(len(part)))
			bundle = append(bundle, part...)
		}
	}
	return bundle
}

// ReadBundle is [Read] for what [Pack.Bundle] wrote.
func ReadBundle(origin string, bundle []byte) (*Pack, error) {
	var parts [][]byte
	for len(bundle) > 0 && len(parts) < 2*MaxFiles {
		size, width := binary.Uvarint(bundle)
		if width <= 0 || size > uint64(len(bundle)-width) {
			break
		}
		end := width + int(size)
		parts, bundle = append(parts, bundle[width:end:end]), bundle[end:]
	}
	files := map[string][]byte{}
	for i := 1; i < len(parts); i += 2 {
		files[string(parts[i-1])] = parts[i]
	}
	if len(bundle) > 0 || files[Manifest] == nil {
		return nil, fmt.Errorf("%s is damaged", origin)
	}
	fetch := func(file string) *Member {
		if files[file] == nil {
			return &Member{File: file, Problem: errMissing}
		}
		return &Member{File: file, Data: files[file], at: path.Clean(slashed(file))}
	}
	return checked(assemble(origin, fetch(Manifest), fetch))
}

// OfLevel returns a pack of one level, titled after it: the form in which a level travels alone.
// [Pack.WithPreset] adds what it is played with.
func OfLevel(name string, data []byte) (*Pack, error) {
	file := name + ".toml"
	if checkNewName(file) != nil {
		file = "level.toml"
	}
	p, err := New(name)
	if err == nil {
		p, err = p.AddChapter("")
	}
	if err == nil {
		p, err = checked(p.AddLevel(Place{}, file, data))
	}
	if err != nil {
		return nil, err
	}
	l := p.Levels()[0].Level
	return p.WithTitle(cmp.Or(strings.TrimSpace(l.Name), name), l.Description)
}
