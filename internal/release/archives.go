package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tunecade/internal/version"
)

const programs = "tunecade/cmd/..."

//go:embed readme.txt
var readMe []byte

type archivesCommand struct {
	Out    string   `default:"dist" help:"The folder to put them in (${default})."`
	Target []target `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64" placeholder:"OS/ARCH" help:"Build only for these."`
}

func (c archivesCommand) Run() error {
	if err := os.MkdirAll(c.Out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, t := range c.Target {
		name, data, err := buildArchive(t)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(c.Out, name), data, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Printf("%s: %d bytes\n", filepath.Join(c.Out, name), len(data))
	}
	return os.WriteFile(filepath.Join(c.Out, "SHA256SUMS"), sums, 0o644)
}

func buildArchive(t target) (name string, data []byte, err error) {
	scratch, err := os.MkdirTemp("", "tunecade-archive")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	system, processor := t.split()
	name = fmt.Sprintf("tunecade-%s-%s-%s", version.Number, system, processor)
	dir := filepath.Join(scratch, name)
	for _, p := range shipped {
		if err := t.buildProgram(dir, p); err != nil {
			return "", nil, err
		}
	}
	if err := errors.Join(writeTerms(dir, t, programs), os.WriteFile(filepath.Join(dir, "README.txt"), readMe, 0o644)); err != nil {
		return "", nil, err
	}
	pack, suffix := packTar, ".tar.gz"
	if system == "windows" {
		pack, suffix = packZip, ".zip"
	}
	var archive bytes.Buffer
	err = pack(&archive, os.DirFS(scratch))
	return name + suffix, archive.Bytes(), err
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func packTar(w io.Writer, files fs.FS) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(files), archive.Close(), packed.Close())
}
