package think

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// Turns lets a few jobs run at once, and is fair among those that wait. A job queues behind its
// player's other jobs, then behind its address's, and only then among all. So however much one
// visitor asks for, somebody else waits for few of those jobs. It is safe for concurrent use.
type Turns struct {
	all       queue
	players   queues[person.ID]
	addresses queues[netip.Prefix]
}

// NewTurns returns a Turns that runs atOnce jobs at a time.
func NewTurns(atOnce int) *Turns { return &Turns{all: queue{running: make(chan struct{}, atOnce)}} }

// Take runs a job in its turn, unless ctx ends first. It tells the job how many others wait in the queues that it has passed.
func (t *Turns) Take(ctx context.Context, who person.Asker, job func(waiting int) error) error {
	player, address := t.players.join(who.Player, 1), t.addresses.join(who.Network, cap(t.all.running))
	defer t.players.leave(who.Player)
	defer t.addresses.leave(who.Network)
	for _, q := range [...]*queue{player, address, &t.all} {
		if !q.enter(ctx) {
			return refuse.Shutdown
		}
		defer q.exit()
	}
	if ctx.Err() != nil {
		return refuse.Shutdown
	}
	return job(int(player.waiting.Load() + address.waiting.Load() + t.all.waiting.Load()))
}

// queue is first come, first served.
type queue struct {
	running chan struct{}
	waiting atomic.Int64
	users   int // guarded by the lock of queues
}

func (q *queue) enter(ctx context.Context) bool {
	q.waiting.Add(1)
	defer q.waiting.Add(-1)
	select {
	case q.running <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (q *queue) exit() { <-q.running }

// queues has a queue for each key that is in use.
type queues[K comparable] struct {
	mu    sync.Mutex
	byKey map[K]*queue
}

func (qs *queues[K]) join(key K, atOnce int) *queue {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	if qs.byKey == nil {
		qs.byKey = map[K]*queue{}
	}
	if qs.byKey[key] == nil {
		qs.byKey[key] = &queue{running: make(chan struct{}, atOnce)}
	}
	qs.byKey[key].users++
	return qs.byKey[key]
}

func (qs *queues[K]) leave(key K) {
	qs.mu.Lock()
	defer qs.mu.Unlock()
	qs.byKey[key].users--
	if qs.byKey[key].users == 0 {
		delete(qs.byKey, key)
	}
}
