package profile

import (
	"sync"

	"tunecade/internal/disk"
	"tunecade/internal/tomlfile"
	"tunecade/livetune"
)

// formatVersion is the newest format of profile that can be read.
const formatVersion = 1

var format = sync.OnceValue(func() *livetune.Format[Profile] {
	format, err := livetune.NewFormat(Average, livetune.Header{
		Version: formatVersion,
		Program: "Tunecade",
		Labels:  []string{"name", "description"},
		Foreign: map[string]string{"game": "a file with a game key is a level, but a bot's profile is needed here"},
	})
	if err != nil {
		panic(err)
	}
	return format
})

// Read reads a profile's text strictly. What it leaves out is as in [Average]. Its errors call the file by the given name.
func Read(name string, data []byte) (*Profile, error) {
	source, err := format().Read(name, data)
	if err != nil {
		return nil, err
	}
	return source.Value(), nil
}

// Load is [Read] for a file.
func Load(path string) (*Profile, error) {
	data, err := disk.ReadFile(path, tomlfile.MaxBytes)
	if err != nil {
		return nil, err
	}
	return Read(path, data)
}
