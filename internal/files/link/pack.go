package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"tunecade/internal/pack"
)

const (
	// PackVersion is that of a link to a pack. A program from before packs takes it for a newer one's, and says so.
	PackVersion = 2
	// MaxUnpackedBytes is the most that the files in a link may come to.
	MaxUnpackedBytes = 1 << 20

	packKey = "pack"
)

var errUnpacked = fmt.Errorf("a link holds at most %d MB of files, unpacked", MaxUnpackedBytes>>20)

// OfPack is what follows the # of a URL that carries a whole pack, compressed. For one level, see [pack.OfLevel].
func OfPack(p *pack.Pack) (string, error) {
	if err := p.Err(); err != nil {
		return "", err
	}
	bundle := p.Bundle()
	if len(bundle) > MaxUnpackedBytes {
		return "", errUnpacked
	}
	fragment := carrying(bundle)
	if len(fragment) > MaxBytes {
		return "", fmt.Errorf("%w, and this one would need %d", errTooLong, len(fragment)>>10+1)
	}
	return fragment, nil
}

func carrying(bundle []byte) string {
	var packed bytes.Buffer // which never fails
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = w.Write(bundle)
	_ = w.Close()
	return fmt.Sprintf("%s=%s&%s=%d", packKey, base64.RawURLEncoding.EncodeToString(packed.Bytes()), versionKey, PackVersion)
}

// HasPack reports whether a fragment is one for [ReadPack], and not for [Read].
func HasPack(fragment string) bool { return strings.HasPrefix(fragment, packKey+"=") }

// ReadPack reads what [OfPack] wrote.
func ReadPack(fragment string) (*pack.Pack, error) {
	p, err := split(fragment, PackVersion)
	if err != nil {
		return nil, err
	}
	text := strings.Join(strings.Fields(p.take(packKey)), "") // mail breaks long lines
	bundle, err := unpack(text)
	switch {
	case len(bundle) > MaxUnpackedBytes:
		return nil, errUnpacked
	case err != nil:
		return nil, errors.New("part of it is missing or has been changed; ask for it again, or for the pack as a file")
	}
	read, err := pack.ReadBundle("its pack", bundle)
	if err != nil {
		return nil, err
	}
	return read, nil
}

// unpack stops one byte past the limit.
func unpack(text string) ([]byte, error) {
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, MaxUnpackedBytes+1))
}
