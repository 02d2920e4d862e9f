package playtest

import "context"

// Each shares other work than runs between the batch's workers, and returns how many of its parts were finished with no
// gap. A part should call rest often, and give up if that fails.
func (b Batch) Each(ctx context.Context, parts int, do func(part int, rest func() error) error) (done int, err error) {
	b.Runs = parts
	return b.share(ctx, func(ctx context.Context, part int) error {
		return do(part, func() error {
			if b.pause != nil {
				b.pause()
			}
			return ctx.Err()
		})
	})
}
