package tomlfile

// A Match pairs an item of a list with the new value that it becomes, by their indices.
type Match struct{ Item, Value int }

// Revise makes a bracketed list as long as values, so that each comment stays with its item. As a diff does
// with lines, it pairs items with values in order, for the greatest total likeness; a pair with none is not made.
// The other items are removed and the other values inserted. Changing a paired item is left to the caller.
func (e *Edit) Revise(list *Node, values []string, likeness func(Match) int64) (paired []Match) {
	best := bestTotals(len(list.Items), len(values), likeness)
	var i, j int
	for i < len(list.Items) || j < len(values) {
		switch {
		case i < len(list.Items) && best[i][j] == best[i+1][j]:
			e.Remove(list, list.Items[i])
			i++
		case best[i][j] == best[i][j+1]:
			e.Insert(list, i, values[j])
			j++
		default:
			paired = append(paired, Match{i, j})
			i, j = i+1, j+1
		}
	}
	return paired
}

// bestTotals holds, at [i][j], the greatest total likeness of the items from i on with the values from j on.
func bestTotals(items, values int, likeness func(Match) int64) [][]int64 {
	best := make([][]int64, items+1)
	best[items] = make([]int64, values+1)
	for i := items - 1; i >= 0; i-- {
		best[i] = make([]int64, values+1)
		for j := values - 1; j >= 0; j-- {
			together := likeness(Match{i, j}) + best[i+1][j+1]
			best[i][j] = max(together, best[i+1][j], best[i][j+1])
		}
	}
	return best
}

// ReviseTexts makes a bracketed list of texts hold others. Those that stay keep their spelling and their comments.
func (e *Edit) ReviseTexts(list *Node, texts []string) {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = Encode(text)
	}
	e.Revise(list, quoted, func(m Match) int64 {
		if list.Items[m.Item].Value == texts[m.Value] {
			return 1
		}
		return 0
	})
}
