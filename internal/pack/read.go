package pack

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"tunecade/assets"
	"tunecade/internal/disk"
	"tunecade/internal/tomlfile"
)

// Open reads the pack at a path: a folder, its pack.toml or a zip. Errors are as for [Read].
func Open(name string) (*Pack, error) {
	if isManifest(name) {
		name = filepath.Dir(name)
	}
	if isFolder(name) {
		return Read(filepath.ToSlash(filepath.Clean(name)), os.DirFS(name))
	}
	data, err := disk.ReadFile(name, MaxZipBytes)
	if err != nil {
		return nil, err
	}
	return ReadZip(name, data)
}

// IsAt reports whether a path is one for [Open]: a folder, a pack.toml, or a file that is named as a zip is.
func IsAt(name string) bool {
	return isFolder(name) || isManifest(name) || disk.Exists(name) && strings.EqualFold(filepath.Ext(name), Suffix)
}

// isManifest reports whether a path is that of a pack.toml, and not of a level or a preset that happens to have its name.
func isManifest(name string) bool {
	if strings.TrimSuffix(key(filepath.Base(name)), ".txt") != Manifest {
		return false
	}
	data, err := disk.ReadFile(name, maxManifestBytes)
	_, hasChapters := tomlfile.TopKeys(data)[ChapterKey]
	return err == nil && hasChapters
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// Read reads a pack from a folder, such as a dropped one. Messages call it origin. If only members are
// at fault, or there are none, the pack is returned beside its [Pack.Err], so that it can be mended.
func Read(origin string, files fs.FS) (*Pack, error) {
	f := &folder{files, ".", map[string]listing{}}
	return checked(f.open(origin, f.fetch))
}

func (f *folder) open(origin string, fetch fetcher) (*Pack, error) {
	manifest, err := f.enter()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", origin, err)
	}
	return assemble(path.Join(origin, f.top), manifest, fetch)
}

// Builtin reads one of [assets.PackNames].
func Builtin(name string) (*Pack, error) {
	manifest := builtin(name, assets.PackText)(Manifest)
	if manifest.Problem != nil {
		return nil, manifest.Problem
	}
	return checked(assemble(name, manifest, func(file string) *Member {
		return builtin(strings.TrimSuffix(file, ".toml"), assets.LevelText)(file)
	}))
}

func checked(p *Pack, err error) (*Pack, error) {
	if err != nil {
		return nil, err
	}
	return p, p.Err()
}
