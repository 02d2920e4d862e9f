package schema

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"tunecade/internal/tomlfile"
)

// Limits on a curve.
const (
	MaxPoints = 1000
	MaxOver   = 1_000_000 // the largest X that a point may have
)

// OverRange is the X that a point may have.
var OverRange = Range{Max: MaxOver}

// Flat is a plain number as a curve of one point.
func Flat(v float64) Curve { return Curve{{X: 0, Y: v}} }

func (c Curve) isFlat() bool { return len(c) == 1 && c[0].X == 0 }

// String writes the curve as TOML.
func (c Curve) String() string {
	if c.isFlat() {
		return tomlfile.FormatNumber(c[0].Y)
	}
	return "[" + strings.Join(c.formatPoints(), ", ") + "]"
}

func (c Curve) formatPoints() []string {
	points := make([]string, len(c))
	for i, p := range c {
		points[i] = "[" + tomlfile.FormatNumber(p.X) + ", " + tomlfile.FormatNumber(p.Y) + "]"
	}
	return points
}

// OverName is what a curve runs along, in a word.
func (f Declaration) OverName() string {
	if f.Over == "s" {
		return "time"
	}
	return f.Over
}

// readCurve converts and checks a curve or a plain number. With an error it returns the part at fault.
func (f Declaration) readCurve(n *tomlfile.Node) (Curve, *tomlfile.Node, error) {
	switch _, isNumber := n.Value.(float64); {
	case isNumber:
		v, err := ReadNumber(f.Range, n)
		return Flat(v), n, err
	case n.Kind != tomlfile.List:
		return nil, n, fmt.Errorf("must be %s or a list of [%s, value] points, not %v", f.allowed(), f.OverName(), n)
	case len(n.Items) == 0:
		return nil, n, errors.New("needs at least one point")
	case len(n.Items) > MaxPoints:
		return nil, n, fmt.Errorf("has %d points, more than the limit of %d", len(n.Items), MaxPoints)
	}
	curve := make(Curve, len(n.Items))
	for i, item := range n.Items {
		if item.Kind != tomlfile.List || len(item.Items) != 2 {
			return nil, item, fmt.Errorf("point %d must be two numbers, [%s, value], as in [[0, %s]]", i+1, f.OverName(), tomlfile.FormatNumber(cmp.Or(f.Slider.Max, f.Max)))
		}
		x, errX := ReadNumber(OverRange, item.Items[0])
		y, errY := ReadNumber(f.Range, item.Items[1])
		switch {
		case errX != nil:
			return nil, item, fmt.Errorf("point %d: its %s %w", i+1, f.OverName(), errX)
		case errY != nil:
			return nil, item, fmt.Errorf("point %d: its value %w", i+1, errY)
		case i > 0 && x <= curve[i-1].X:
			return nil, item, fmt.Errorf("goes backwards at point %d: each %s must be greater than the one before, but %s follows %s",
				i+1, f.OverName(), tomlfile.FormatNumber(x), tomlfile.FormatNumber(curve[i-1].X))
		}
		curve[i] = Point{X: x, Y: y}
	}
	return curve, n, nil
}

// editPoints changes a curve point by point, so that each keeps its layout and its comment.
func editPoints(edit *tomlfile.Edit, list *tomlfile.Node, old, value Curve) {
	pairs := edit.Revise(list, value.formatPoints(), func(m tomlfile.Match) int64 { return likeness(old[m.Item], value[m.Value]) })
	for _, m := range pairs {
		was, now, numbers := old[m.Item], value[m.Value], list.Items[m.Item].Items
		if was.X != now.X {
			edit.Replace(numbers[0], tomlfile.FormatNumber(now.X))
		}
		if was.Y != now.Y {
			edit.Replace(numbers[1], tomlfile.FormatNumber(now.Y))
		}
	}
}

// likeness says how surely b is a edited. Each kind of evidence outweighs any amount of the next.
func likeness(a, b Point) int64 {
	const (
		near      = 2 * MaxOver
		halfSame  = 2 * near * MaxPoints
		untouched = 2 * halfSame * MaxPoints
	)
	closeness := near - int64(math.Abs(a.X-b.X))
	switch {
	case a == b:
		return untouched
	case a.X == b.X || a.Y == b.Y:
		return halfSame + closeness
	}
	return closeness
}
