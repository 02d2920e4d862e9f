package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"tunecade/components"
	"tunecade/internal/sim"
)

// Limits on a replay file.
const (
	MaxBytes = 16 << 20 // as stored, and again once unpacked
	MaxTicks = 12 * 60 * 60 * sim.TicksPerSecond
	// maxChanges counts the values set by all edits: about half an hour of dragging a slider.
	maxChanges = 100_000
)

// Suffix ends the name of a replay file.
const Suffix = ".replay"

const (
	signature = "tunecade replay "
	format    = 1
)

var errTooLarge = fmt.Errorf("the replay is over the limit of %d MB", MaxBytes>>20)

// Is reports whether data begins as a replay file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// Encode returns the replay file: a line that gives the format, then a gzip stream of the header as one line of JSON,
// a check for each tick, and each seat's buttons for each tick.
func (rec *Recording) Encode() ([]byte, error) {
	h := rec.header()
	if err := h.checkLimits(); err != nil {
		return nil, err
	}
	line, err := json.Marshal(h)
	if err != nil {
		return nil, err
	}
	var tracks [1 + components.Seats][]byte
	for tick, in := range rec.Inputs {
		tracks[0] = append(tracks[0], byte(rec.checks[tick]))
		for seat, buttons := range in {
			tracks[1+seat] = append(tracks[1+seat], byte(buttons))
		}
	}
	if len(line)+1+len(tracks)*len(rec.Inputs) > MaxBytes {
		return nil, errTooLarge
	}

	file := bytes.NewBufferString(signature + strconv.Itoa(format) + "\n")
	packer := gzip.NewWriter(file)
	for _, part := range slices.Insert(tracks[:], 0, append(line, '\n')) {
		// A buffer takes every write. The flush gives each part a code of its own, which packs tighter.
		_, _ = packer.Write(part)
		_ = packer.Flush()
	}
	err = packer.Close()
	return file.Bytes(), err
}

// Decode reads a replay file. One made under other rules still opens; [Recording.Verify] says whether it holds.
func Decode(data []byte) (*Recording, error) {
	body, err := bodyIn(data)
	if err != nil {
		return nil, err
	}
	return decodeBody(body)
}

// Peek reads only the seed and the result of a replay file, which spares reading a large level.
func Peek(data []byte) (seed uint64, result Result, err error) {
	body, err := bodyIn(data)
	if err != nil {
		return 0, Result{}, err
	}
	h, _, err := splitBody(body)
	return h.Seed, h.Result, err
}

// bodyIn checks a file's first line, and unpacks the rest.
func bodyIn(data []byte) ([]byte, error) {
	first, packed, _ := bytes.Cut(data, []byte("\n"))
	version, err := strconv.Atoi(string(bytes.TrimPrefix(first, []byte(signature))))
	switch {
	case len(data) > MaxBytes:
		return nil, errTooLarge
	case !Is(data) || err != nil || version < 1:
		return nil, errors.New("this is not a Tunecade replay")
	case version > format:
		return nil, fmt.Errorf("replay format %d is newer than this version of Tunecade reads (format %d); update Tunecade", version, format)
	}
	body, err := unpack(packed)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return nil, errors.New("the replay is truncated or damaged: it ends too soon")
	case err != nil:
		return nil, damaged("%w", err)
	case len(body) > MaxBytes:
		return nil, errTooLarge
	}
	return body, nil
}

func unpack(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, MaxBytes+1))
}

func splitBody(body []byte) (h header, tracks []byte, err error) {
	line, tracks, _ := bytes.Cut(body, []byte("\n"))
	if err := json.Unmarshal(line, &h); err != nil {
		return h, nil, damaged("%w", err)
	}
	return h, tracks, h.checkLimits()
}

func decodeBody(body []byte) (*Recording, error) {
	h, tracks, err := splitBody(body)
	if err != nil {
		return nil, err
	}
	ticks := h.Result.Ticks
	if ticks < 0 || len(tracks) != ticks*(1+components.Seats) {
		return nil, damaged("its inputs do not fit its %d ticks", ticks)
	}
	rec, err := h.recording()
	if err != nil {
		return nil, err
	}
	rec.Inputs, rec.checks = make([]sim.Inputs, ticks), make([]check, ticks)
	for tick := range ticks {
		rec.checks[tick] = check(tracks[tick])
		for seat := range components.Seats {
			rec.Inputs[tick][seat] = components.Buttons(tracks[(1+seat)*ticks+tick])
		}
	}
	return rec, nil
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("the replay is damaged: "+format, args...)
}
