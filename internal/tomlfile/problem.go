package tomlfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// maxProblems is how many problems of one file are listed. The rest are counted.
const maxProblems = 100

// A Problem is one thing wrong with a file.
type Problem struct {
	File    string
	Line    int
	Message string
	// Source shows a line that is not TOML. It is empty for other problems.
	Source string
}

// Error gives the problem on one line, as FILE:LINE: message.
func (p Problem) Error() string {
	text := fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
	if p.Source != "" {
		text += ". The line reads: " + p.Source
	}
	return text
}

// Problems is the error of a refused file: all that is wrong with it, by line.
type Problems []Problem

// Error gives one problem a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Err returns every problem reported so far as [Problems], or nil.
func (d *Document) Err() error {
	if len(d.problems) == 0 {
		return nil
	}
	all := slices.Clone(d.problems)
	slices.SortStableFunc(all, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	if d.unlisted > 0 {
		all = append(all, Problem{File: d.Name, Line: all[len(all)-1].Line, Message: fmt.Sprintf("and %d more problems", d.unlisted)})
	}
	return all
}

// Report records a problem on n's line.
func (d *Document) Report(n *Node, format string, args ...any) {
	d.reportAt(n.whole.start, "", format, args...)
}

// Check records err, if there is one, as a problem with the value n, and
// reports whether all was well.
func (d *Document) Check(n *Node, name string, err error) bool {
	if err != nil {
		d.Report(n, "%s %v", name, err)
	}
	return err == nil
}

// Missing records that something is absent from n, unless a line that could
// not be parsed may have held it.
func (d *Document) Missing(n *Node, format string, args ...any) {
	if !d.damaged {
		d.Report(n, format, args...)
	}
}

// Unknown records that key, the full name of n, is not among the known ones, which are listed only if the problem is.
func (d *Document) Unknown(n *Node, key string, known func() []string) {
	if len(d.problems) == maxProblems {
		d.unlisted++
		return
	}
	d.Report(n, "%v", UnknownKey(key, known()))
}

// UnknownKey is the error for a key that is not known. It names the nearest that is or, if none is near, all of a few.
func UnknownKey(key string, known []string) error {
	const mostListed = 12
	switch near, distance := nearest(key, known); {
	case distance <= len(near)/2:
		return fmt.Errorf("unknown key %q; did you mean %q?", shorten(key), near)
	case len(known) <= mostListed:
		return fmt.Errorf("unknown key %q; choose from %s", shorten(key), strings.Join(known, ", "))
	default:
		return fmt.Errorf("unknown key %q; no key is much like it, and the nearest is %q", shorten(key), near)
	}
}

// nearest returns the known name most like the given one, and how many letters differ. The right key
// in the wrong section counts as a slip of one letter.
func nearest(name string, known []string) (best string, least int) {
	name = strings.ToLower(shorten(name))
	leaf := name[strings.LastIndexByte(name, '.')+1:]
	least = math.MaxInt
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(name, candidate)
		if _, own, ok := strings.Cut(candidate, "."); ok && own == leaf {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	return best, least
}

// ErrNewer matches the error for a file of a newer format, with errors.Is.
var ErrNewer = errors.New("written by a newer version")

// Newer is the error for a file whose value n shows it to be of a newer format.
// The rest of such a file may mean anything, so its other problems are dropped.
func (d *Document) Newer(n *Node, format string, args ...any) error {
	return newerError{Problems{{File: d.Name, Line: d.Line(n), Message: fmt.Sprintf(format, args...)}}}
}

type newerError struct{ Problems }

func (e newerError) Unwrap() []error { return []error{e.Problems, ErrNewer} }

func (d *Document) reportAt(offset int, source, format string, args ...any) {
	if len(d.problems) == maxProblems {
		d.unlisted++
		return
	}
	d.problems = append(d.problems, Problem{d.Name, d.lineAt(offset), fmt.Sprintf(format, args...), shorten(strings.TrimSpace(source))})
}

// refuse is the error for a fault of the file as a whole.
func (d *Document) refuse(format string, args ...any) error {
	return Problems{{File: d.Name, Line: 1, Message: fmt.Sprintf(format, args...)}}
}

// shorten makes a user's text fit to show: brief, and with nothing invisible.
func shorten(text string) string {
	const most = 80 // characters
	var shown strings.Builder
	count := 0
	for _, r := range text {
		count++
		switch {
		case count > most:
			return shown.String() + "..."
		case r == '\t':
			shown.WriteByte(' ')
		case unicode.IsPrint(r):
			shown.WriteRune(r)
		default:
			fmt.Fprintf(&shown, "<%U>", r)
		}
	}
	return shown.String()
}
