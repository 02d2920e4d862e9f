package tuning

import (
	"math"

	"tunecade/internal/tomlfile"
)

// editPoints changes a curve point by point, so that each keeps its layout and its comment.
func editPoints(edit *tomlfile.Edit, list *tomlfile.Node, old, value Curve) {
	best := bestMatches(old, value)
	var i, j int
	for i < len(old) || j < len(value) {
		switch {
		case i < len(old) && best[i][j] == best[i+1][j]:
			edit.Remove(list, list.Items[i])
			i++
		case i == len(old) || best[i][j] == best[i][j+1]:
			edit.Insert(list, i, formatPoint(value[j]))
			j++
		default:
			if old[i].X != value[j].X {
				edit.Replace(list.Items[i].Items[0], tomlfile.FormatNumber(value[j].X))
			}
			if old[i].Y != value[j].Y {
				edit.Replace(list.Items[i].Items[1], tomlfile.FormatNumber(value[j].Y))
			}
			i, j = i+1, j+1
		}
	}
}

// bestMatches holds, at [i][j], the greatest total likeness with which the points of
// old[i:] can be paired in order with those of value[j:], as a diff pairs lines.
func bestMatches(old, value Curve) [][]int64 {
	best := make([][]int64, len(old)+1)
	best[len(old)] = make([]int64, len(value)+1)
	for i := len(old) - 1; i >= 0; i-- {
		best[i] = make([]int64, len(value)+1)
		for j := len(value) - 1; j >= 0; j-- {
			paired := likeness(old[i], value[j]) + best[i+1][j+1]
			best[i][j] = max(paired, best[i+1][j], best[i][j+1])
		}
	}
	return best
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
