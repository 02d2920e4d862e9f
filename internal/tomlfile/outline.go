package tomlfile

import (
	"slices"
	"strings"
)

// outline checks a file's syntax and limits and finds its keys. It leaves out decoding, which is most of the cost of [Parse].
func outline(data []byte) (*Document, error) {
	d, err := load(MaxBytes, "", data, nil)
	if err != nil {
		return d, err
	}
	locate(d)
	return d, d.Err()
}

// TopKeys returns the keys at the top of a file, as far as it can be read, and for each whether it holds a list.
func TopKeys(data []byte) (isList map[string]bool) {
	d, _ := outline(data)
	isList = map[string]bool{}
	for key, n := range d.Root.places {
		isList[key] = n.Items != nil || strings.HasPrefix(n.spelling(), "[")
	}
	return isList
}

// Changes returns another version of the file without the headed tables that are, to the byte, also in this one,
// and how many those were. It fails if that version is not TOML or is past a limit.
func (d *Document) Changes(data []byte) (changes []byte, unchanged int, err error) {
	other, err := outline(data)
	if err != nil {
		return nil, 0, err
	}
	_, tables := d.split()
	known := make(map[string]bool, len(tables))
	for _, table := range tables {
		known[table] = true
	}
	top, tables := other.split()
	changes = []byte(top)
	for _, table := range tables {
		if known[table] {
			unchanged++
		} else {
			changes = append(changes, table...)
		}
	}
	return changes, unchanged, nil
}

// split cuts the text before each heading.
func (d *Document) split() (top string, tables []string) {
	top, tables = string(d.text), make([]string, len(d.headings))
	for i, start := range slices.Backward(d.headings) {
		top, tables[i] = top[:start], top[start:]
	}
	return top, tables
}
