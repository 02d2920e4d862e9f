package grid

// BucketCount returns how finely the dish is cut.
func (n *Neighbours) BucketCount() int { return len(n.grid.heads) }
