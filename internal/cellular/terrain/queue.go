package terrain

// A queue is a binary heap of nodes, kept by hand because container/heap allocates for each element.
type queue []queued

type queued struct {
	estimate float64
	node     int32
}

func (q *queue) push(newest queued) {
	heap := append(*q, newest)
	i := len(heap) - 1
	for ; i > 0 && newest.estimate < heap[(i-1)/2].estimate; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *q = newest, heap
}

func (q *queue) pop() int32 {
	heap, last := *q, len(*q)-1
	first, sinking, i := heap[0], heap[last], 0
	for child := 1; child < last; i, child = child, 2*child+1 {
		// The one that is sinking still lies at the end, and stops here if it is chosen.
		right := 0 // added, since a branch here could not be predicted
		if heap[child+1].estimate < heap[child].estimate {
			right = 1
		}
		child += right
		if sinking.estimate <= heap[child].estimate {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], *q = sinking, heap[:last]
	return first.node
}
