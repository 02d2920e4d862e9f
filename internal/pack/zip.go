package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

var (
	errZipTooLarge  = fmt.Errorf("a zipped pack may be at most %d MB", MaxZipBytes>>20)
	errTooManyFiles = fmt.Errorf("a pack may hold at most %d files", MaxFiles)
)

// IsZip reports whether data begins as a zip does.
func IsZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06")) // the second is an empty one
}

// ReadZip is [Read] for the bytes of a zip.
func ReadZip(origin string, data []byte) (*Pack, error) {
	archive, err := unzip(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", origin, err)
	}
	return Read(origin, archive)
}

// unzip is [Unzip] within the limits on a pack. The sizes in the index can be trusted, since reading fails past them.
func unzip(data []byte) (*zip.Reader, error) {
	if len(data) > MaxZipBytes {
		return nil, errZipTooLarge
	}
	archive, err := Unzip(data)
	if err != nil {
		return nil, err
	}
	if len(archive.File) > MaxFiles {
		return nil, errTooManyFiles
	}
	var size uint64
	for _, f := range archive.File {
		size += min(f.UncompressedSize64, MaxBytes+1)
	}
	if size > MaxBytes {
		return nil, errTooLarge
	}
	return archive, nil
}

// Unzip reads and checks the index of a zip, whichever system made it.
func Unzip(data []byte) (*zip.Reader, error) {
	const encrypted = 1 // a flag of a file
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil {
		return nil, fmt.Errorf("it is not a zip, or is damaged or cut short (%w)", err)
	}
	archive.File = slices.DeleteFunc(archive.File, isFolderEntry)
	for _, f := range archive.File {
		if !utf8.ValidString(f.Name) { // Windows writes names in the old code page of the zip format
			f.Name = fromCodePage437(f.Name)
		}
		f.Name = slashed(f.Name)
		switch err := checkName(f.Name); {
		case err != nil:
			return nil, fmt.Errorf("its file %.200q %w", f.Name, err)
		case f.Flags&encrypted != 0:
			return nil, errors.New("it has a password; zip it again without one")
		}
	}
	return archive, nil
}

// codePage437 is the characters of the bytes from 128 on. Package charmap would add every other code page to the player's download.
var codePage437 = []rune("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
	"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0")

func fromCodePage437(name string) string {
	var text strings.Builder
	for _, b := range []byte(name) {
		if b < utf8.RuneSelf {
			text.WriteByte(b)
		} else {
			text.WriteRune(codePage437[b-utf8.RuneSelf])
		}
	}
	return text.String()
}

// isFolderEntry reports whether an entry only names a folder. The files' paths imply it, and tools spell it in many ways.
func isFolderEntry(f *zip.File) bool { return strings.HasSuffix(slashed(f.Name), "/") }

// Zip writes pack.toml and the files that it lists, under the names that it gives them. The same pack gives the same bytes.
func (p *Pack) Zip() ([]byte, error) { return p.zipWith(nil) }

// ZipOver is [Pack.Zip] for a save over the zip that before was read from. It keeps the files there that were no part of the pack.
func (p *Pack) ZipOver(old []byte, before *Pack) ([]byte, error) {
	archive, err := unzip(old)
	if err != nil {
		return nil, err
	}
	f := &folder{archive, ".", map[string]listing{}}
	if _, err := f.enter(); err != nil {
		return nil, err
	}
	own := map[string]bool{}
	for _, m := range append(before.files(), p.files()...) {
		own[key(m.at)], own[key(m.File)] = true, true
	}
	var others []*zip.File
	for _, file := range archive.File {
		file.Name = strings.TrimPrefix(path.Clean(file.Name), f.top+"/")
		if !own[key(file.Name)] && !strings.HasPrefix(file.Name, "__MACOSX/") {
			others = append(others, file)
		}
	}
	return p.zipWith(others)
}

func (p *Pack) zipWith(others []*zip.File) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range others {
		if err := archive.Copy(file); err != nil {
			return nil, err
		}
	}
	for _, m := range p.files() {
		header := &zip.FileHeader{Name: path.Clean(slashed(m.File)), Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(m.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	if out.Len() > MaxZipBytes {
		return nil, errZipTooLarge
	}
	return out.Bytes(), nil
}
