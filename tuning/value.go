package tuning

import (
	"errors"
	"fmt"

	"tunecade/internal/tomlfile"
)

// Limits on a curve.
const (
	MaxPoints = 1000
	MaxOver   = 1_000_000 // the largest time or level that a point may have
)

// Number is a plain number as a value: a curve of one point.
func Number(v float64) Curve { return Curve{{X: 0, Y: v}} }

func (c Curve) isNumber() bool { return len(c) == 1 && c[0].X == 0 }

// Format writes a value as TOML, which is also how it is shown and typed.
func Format(value Curve) string {
	if value.isNumber() {
		return tomlfile.FormatNumber(value[0].Y)
	}
	return tomlfile.FormatList(formatPoints(value)...)
}

func formatPoints(value Curve) []string {
	points := make([]string, len(value))
	for i, p := range value {
		points[i] = tomlfile.FormatList(tomlfile.FormatNumber(p.X), tomlfile.FormatNumber(p.Y))
	}
	return points
}

// Parse reads a typed value, written as in TOML, and checks it.
func (f Field) Parse(text string) (Curve, error) {
	n, err := tomlfile.ParseValue(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Key, err)
	}
	value, _, err := f.read(n)
	if err != nil {
		return nil, fmt.Errorf("%s %w", f.Key, err)
	}
	return value, nil
}

// read converts and checks a value. With an error it returns the part at fault.
func (f Field) read(n *tomlfile.Node) (Curve, *tomlfile.Node, error) {
	if !f.IsCurve() || n.Kind != tomlfile.List {
		v, err := n.AsNumber(f.Range)
		if err != nil && f.IsCurve() && n.Kind != tomlfile.Number {
			err = fmt.Errorf("must be %v or a list of %s points, not %v", f.Range, f.pointShape(), n)
		}
		return Number(v), n, err
	}
	if err := checkLength(len(n.Items)); err != nil {
		return nil, n, err
	}
	value := make(Curve, len(n.Items))
	for i, item := range n.Items {
		if item.Kind != tomlfile.List || len(item.Items) != 2 {
			return nil, item, fmt.Errorf("point %d must be two numbers, %s, as in [[0, %s]]", i+1, f.pointShape(), tomlfile.FormatNumber(f.Max))
		}
		x, errX := item.Items[0].AsNumber(overRange())
		y, errY := item.Items[1].AsNumber(f.Range)
		value[i] = Point{X: x, Y: y}
		if err := f.pointError(value, i, errX, errY); err != nil {
			return nil, item, err
		}
	}
	return value, n, nil
}

// check is read for a value that comes from a program and not from a file.
func (f Field) check(value Curve) error {
	if value.isNumber() {
		return f.Check(value[0].Y)
	}
	if !f.IsCurve() {
		return fmt.Errorf("must be %v, not a curve", f.Range)
	}
	err := checkLength(len(value))
	for i := 0; err == nil && i < len(value); i++ {
		err = f.pointError(value, i, overRange().Check(value[i].X), f.Check(value[i].Y))
	}
	return err
}

func checkLength(points int) error {
	switch {
	case points == 0:
		return errors.New("needs at least one point")
	case points > MaxPoints:
		return fmt.Errorf("has %d points, more than the limit of %d", points, MaxPoints)
	}
	return nil
}

func (f Field) pointError(value Curve, i int, errX, errY error) error {
	switch {
	case errX != nil:
		return fmt.Errorf("point %d: its %s %w", i+1, f.OverName(), errX)
	case errY != nil:
		return fmt.Errorf("point %d: its value %w", i+1, errY)
	case i > 0 && value[i].X <= value[i-1].X:
		return fmt.Errorf("goes backwards at point %d: each %s must be greater than the one before, but %s follows %s",
			i+1, f.OverName(), tomlfile.FormatNumber(value[i].X), tomlfile.FormatNumber(value[i-1].X))
	}
	return nil
}

func overRange() tomlfile.Range { return tomlfile.Range{Max: MaxOver} }

// OverName is what a curve runs along, in a word: "time" or "level".
func (f Field) OverName() string {
	if f.Over == "s" {
		return "time"
	}
	return f.Over
}

func (f Field) pointShape() string { return "[" + f.OverName() + ", value]" }
