package server

import (
	"container/list"
	"maps"
	"math"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tsuefa/engine"
	"tsuefa/lobby"
)

// exchangesPerArrival is the headroom of the limit on key exchanges over that
// on new connections. Between the two a client is told why it is refused.
const exchangesPerArrival = 10

// door keeps count of connections. One that has not got in yet waits in a queue
// and counts against no limit, so that those that never finish cannot keep a
// player out: a full queue pushes out its oldest.
type door struct {
	limits Limits

	mu       sync.Mutex
	mute     list.List // of *conn that have not begun the key exchange
	greeting list.List // of *conn that have
	admitted map[*conn]struct{}
	sources  map[netip.Prefix]*source
	closed   bool
}

// source is what one address has taken.
type source struct {
	open      int
	arrivals  *rate.Limiter
	exchanges *rate.Limiter
}

// place is where a connection waits. The door's lock guards it.
type place struct {
	queue   *list.List
	element *list.Element
}

func (p *place) leave() {
	if p.queue != nil {
		p.queue.Remove(p.element)
	}
	*p = place{}
}

func newDoor(limits Limits) *door {
	return &door{limits: limits, admitted: map[*conn]struct{}{}, sources: map[netip.Prefix]*source{}}
}

func (d *door) source(address netip.Addr) *source {
	key := lobby.Network(address)
	if d.sources[key] == nil {
		n := d.limits.NewPerMinute
		d.sources[key] = &source{arrivals: perMinute(n), exchanges: perMinute(n * exchangesPerArrival)}
	}
	return d.sources[key]
}

// arrive queues a new connection, and returns one that must go, if any.
func (d *door) arrive(c *conn) (out *conn) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed {
		return c
	}
	return d.enqueue(c, &d.mute)
}

// greet notes that a connection has begun the key exchange, the costly part,
// and returns one that must go, if any.
func (d *door) greet(c *conn) (out *conn) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c.place.queue != &d.mute {
		return nil
	}
	if !d.source(c.address).exchanges.Allow() {
		return c
	}
	return d.enqueue(c, &d.greeting)
}

func (d *door) enqueue(c *conn, queue *list.List) (out *conn) {
	if reached(queue.Len(), d.limits.Handshakes) {
		out = queue.Front().Value.(*conn)
		out.place.leave()
	}
	c.place.leave()
	c.place = place{queue, queue.PushBack(c)}
	return out
}

// hammering reports whether an address has used up even the headroom.
func (d *door) hammering(address netip.Addr) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	from := d.sources[lobby.Network(address)]
	return d.limits.NewPerMinute > 0 && from != nil && from.exchanges.Tokens() < 1
}

// admit lets a connection in, or says which limit keeps it waiting. Somebody
// who is expected, at a table or as an admin, may use the headroom.
func (d *door) admit(c *conn, expected bool) *engine.Refusal {
	d.mu.Lock()
	defer d.mu.Unlock()
	if c.place.queue == nil { // in already, or gone
		return nil
	}
	all, each := d.limits.Connections, d.limits.PerAddress
	if expected {
		all, each = withHeadroom(all), withHeadroom(each)
	}
	from := d.source(c.address)
	switch {
	case reached(len(d.admitted), all):
		return overLimit(d.limits.Connections, errFull)
	case reached(from.open, each):
		return overLimit(d.limits.PerAddress, errAddressFull)
	case !expected && !from.arrivals.Allow():
		return overLimit(d.limits.NewPerMinute, errTooOften)
	}
	c.place.leave()
	d.admitted[c] = struct{}{}
	from.open++
	return nil
}

// again counts a further session on a connection as a new connection.
func (d *door) again(c *conn) *engine.Refusal {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.source(c.address).arrivals.Allow() {
		return overLimit(d.limits.NewPerMinute, errTooOften)
	}
	return nil
}

func (d *door) leave(c *conn) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c.place.leave()
	if _, in := d.admitted[c]; in {
		delete(d.admitted, c)
		d.source(c.address).open--
	}
}

// overdue lists the connections that have waited too long. A program begins the
// key exchange at once; only after that may a person be reading a prompt.
func (d *door) overdue(now time.Duration) []*conn {
	d.mu.Lock()
	defer d.mu.Unlock()
	return append(openedBefore(&d.mute, now-d.limits.Handshake/6), openedBefore(&d.greeting, now-d.limits.Handshake)...)
}

func openedBefore(queue *list.List, limit time.Duration) (conns []*conn) {
	for e := queue.Front(); e != nil; e = e.Next() {
		if c := e.Value.(*conn); c.opened < limit {
			conns = append(conns, c)
		}
	}
	return conns
}

func (d *door) inside() []*conn {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.AppendSeq(make([]*conn, 0, len(d.admitted)), maps.Keys(d.admitted))
}

func (d *door) count() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.mute.Len() + d.greeting.Len() + len(d.admitted)
}

// forget drops the addresses that have nothing open and nothing to pay off.
func (d *door) forget(now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	rested := func(l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) }
	maps.DeleteFunc(d.sources, func(_ netip.Prefix, from *source) bool {
		return from.open == 0 && rested(from.arrivals) && rested(from.exchanges)
	})
}

// close takes no more connections, and returns all that are left.
func (d *door) close() []*conn {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.closed = true
	const ever = math.MaxInt64
	return slices.Concat(openedBefore(&d.mute, ever), openedBefore(&d.greeting, ever), slices.Collect(maps.Keys(d.admitted)))
}
