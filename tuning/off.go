package tuning

import (
	"fmt"
	"hash/crc32"
)

// Off turns off each mechanic that came after the first release, by the fields' off tags. A replay that
// lacks one of these keys gets it from here, and so plays out as it did.
func Off() (assignments []string) {
	for _, f := range Fields() {
		if value, tagged := f.Tag.Lookup("off"); tagged {
			assignments = append(assignments, f.Key+"="+value)
		}
	}
	return assignments
}

// Newer reports whether a value, or its default, came after the first release.
func Newer(f Field) bool { return f.Tag.Get("off") != "" || f.Tag.Get("was") != "" }

// Checksum is how records know a preset's contents. It covers the values that differ from the default,
// and from what the default was, so that neither a new value nor a new default loses anyone's records.
func (t *Tuning) Checksum() uint32 {
	plain := Default()
	for _, f := range Fields() {
		if was := f.Tag.Get("was"); was != "" && f.Format(t) == was {
			plain = f.Copy(plain, t)
		}
	}
	return crc32.ChecksumIEEE(fmt.Append(nil, t.Changes(plain)))
}
