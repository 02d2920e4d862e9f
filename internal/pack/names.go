package pack

import (
	"errors"
	"path"
	"slices"
	"strings"

	"tunecade/internal/disk"
)

// slashed is a path as Windows may have written it, with / between its parts.
func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// key is the same for two paths that Windows or macOS would take for the same file.
func key(name string) string { return disk.Folded(path.Clean(slashed(name))) }

// checkName says why a path can be no file of a pack. Its error reads on from the path.
func checkName(name string) error {
	parts := strings.Split(slashed(name), "/")
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("is no file's name")
	case parts[0] == "", strings.HasSuffix(parts[0], ":"), slices.Contains(parts, ".."):
		return errors.New("leads outside the pack; a pack reads only its own files")
	case len(parts) > maxDepth:
		return errors.New("is too many folders deep")
	}
	return nil
}

// checkNewName is [checkName] for a file that is to be made, on any system.
func checkNewName(name string) error {
	for part := range strings.SplitSeq(slashed(name), "/") {
		if err := disk.CheckName(part); err != nil && part != "." && part != ".." {
			return err
		}
	}
	if !strings.HasSuffix(key(name), ".toml") || key(name) == Manifest || hidden(path.Base(slashed(name))) {
		return errors.New("must be a name of its own that ends in .toml")
	}
	return checkName(name)
}

// hidden reports whether a file or a folder is one that a system or a tool adds, such as .DS_Store or ._pack.toml.
func hidden(name string) bool { return name == "__MACOSX" || strings.HasPrefix(name, ".") }
