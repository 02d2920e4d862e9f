package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestArchivesKeepAProgramRunnable(t *testing.T) {
	files := fstest.MapFS{"play": {Data: []byte("program"), Mode: 0o755}}
	var tarred, zipped bytes.Buffer
	if err := packTar(&tarred, files); err != nil {
		t.Fatal(err)
	}
	if header := must(tar.NewReader(must(gzip.NewReader(&tarred))(t)).Next())(t); header.Name != "play" || header.Mode != 0o755 || header.Size != 7 {
		t.Errorf("the tar holds %+v", header)
	}
	if err := packZip(&zipped, files); err != nil {
		t.Fatal(err)
	}
	if data := must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len())))(t), "play"))(t); string(data) != "program" {
		t.Errorf("the zip holds %q", data)
	}
}

func TestTheReadMeNamesEachProgramAndNoneIsCalledEditor(t *testing.T) {
	if commands := must(os.ReadDir("../../cmd"))(t); len(commands) != len(shipped) {
		t.Errorf("%v are shipped, of %v", shipped, commands)
	}
	for _, p := range shipped {
		if p.name == "editor" || !bytes.Contains(readMe, []byte("\n  "+p.name+" ")) {
			t.Errorf("cmd/%s is shipped as %s", p.pkg, p.name)
		}
	}
}

func TestTheTermsCoverTheTypefaceAndTheLibraries(t *testing.T) {
	dir := t.TempDir()
	if err := writeTerms(dir, "linux/amd64", programs); err != nil {
		t.Fatal(err)
	}
	for name, parts := range map[string][]string{
		"LICENSE.txt": {"Tunecade"},
		"NOTICES.txt": {"Bigelow & Holmes", "The Go Authors", "hajimehoshi/ebiten", "Apache License", "SIL OPEN FONT LICENSE"},
	} {
		text := string(must(os.ReadFile(filepath.Join(dir, name)))(t))
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%s lacks %q", name, part)
			}
		}
	}
}
