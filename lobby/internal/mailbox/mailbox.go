// Package mailbox leaves news for a reader and wakes them, and never waits for one who is slow.
package mailbox

import "slices"

// Size is how much news waits for a reader.
const Size = 128

// Box is one reader's news. It is ready when it is zero, and is not safe for concurrent use.
type Box[T any] struct {
	news   []T
	pinned int // the place of the latest pinned news, from 1; 0 if there is none
}

// Post adds news. A full box loses its oldest, but never the latest that is pinned.
func (b *Box[T]) Post(news T, pin bool) {
	if b.news = append(b.news, news); pin {
		b.pinned = len(b.news)
	}
	switch {
	case len(b.news) <= Size:
	case b.pinned == 1:
		b.news = slices.Delete(b.news, 1, 2)
	default:
		b.news, b.pinned = slices.Delete(b.news, 0, 1), max(0, b.pinned-1)
	}
}

// Take empties the box, oldest first.
func (b *Box[T]) Take() []T {
	news := b.news
	*b = Box[T]{}
	return news
}
