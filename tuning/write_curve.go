package tuning

import (
	"math"

	"tunecade/internal/tomlfile"
)

// editPoints changes a curve point by point, so that each keeps its layout and its comment.
func editPoints(edit *tomlfile.Edit, list *tomlfile.Node, old, value Curve) {
	pairs := edit.Revise(list, formatPoints(value), func(m tomlfile.Match) int64 { return likeness(old[m.Item], value[m.Value]) })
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
