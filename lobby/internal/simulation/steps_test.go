package simulation

import (
	"fmt"
	"net/netip"
	"time"

	"tsuefa/lobby"
)

// simulate takes random steps until the seed has had its commands.
func (w *world) simulate() {
	w.populate()
	w.addInboxFollowers()
	w.varyReceivers()
	w.varyWeights()
	w.trouble, w.freshLookShare = pick(w, 0.2, 1, 1, 3), 0.1
	for enough := w.covered.sent + min(*commands, commandsPerSeed); w.covered.sent < enough; {
		if w.chance(0.006) && !w.disk.isFull() {
			pick(w, w.stories...)()
		} else {
			w.someStep()
		}
	}
	w.everybodyGoes()
}

// populate makes a few people, who get in each other's way, or dozens. In a classroom the guests share an address and a user name.
func (w *world) populate() {
	classroom := w.chance(0.3)
	for i := range pick(w, 5, 6, 10, 16, 24) {
		name, key := fmt.Sprintf("user%c", 'a'+i), ""
		if i == 0 {
			name = adminName
		}
		if i%4 != 3 {
			key = keyOf(name)
		}
		for range pick(w, 1, 2, 2, 3) {
			c := w.addClient(name, key, pick(w, lobby.ViaScreens, lobby.ViaText, lobby.ViaAPI))
			if c.visitor.OneShot = w.chance(0.05); key == "" && classroom {
				c.visitor.User, c.visitor.Address = "guest", netip.MustParseAddr("198.51.100.1")
			}
		}
	}
}

// someStep ends with the lobby at rest.
func (w *world) someStep() {
	switch {
	case w.disk.isFull() && w.chance(0.15):
		w.setDiskFull(false)
	case w.chance(0.003 * w.trouble):
		w.setDiskFull(true)
	case w.chance(0.002 * w.trouble):
		w.stopSomehow()
	case w.chance(0.004 * w.trouble):
		w.setWallClock(w.someWallClockJump())
	case w.chance(0.08):
		w.jump(w.someTime())
	case w.chance(0.1):
		w.slowStep()
	default:
		if c, line := w.someCall(w.clients); c != nil {
			w.singleStep(c, line)
		}
		return
	}
	w.rest()
}

// singleStep sends one command. The first few of each kind meet a failing write before they may succeed.
func (w *world) singleStep(c *client, line string) *call {
	kind := kindOf(line)
	if tries := w.failingTries[kind]; !w.disk.isFull() && w.chance(0.01*w.trouble+0.5/(1+tries*tries)) {
		sent := w.failingStep(c, line)
		if sent.refusal() != "storage" {
			w.failingTries[kind] += 0.4
			return sent
		}
		w.failingTries[kind] += 2
	}
	if w.chance(0.03) {
		return w.watchedStep(c, line)
	}
	if w.chance(0.1) {
		w.holdCommits()
	}
	sent := c.start(line)
	w.rest()
	return sent
}

func (w *world) stopSomehow() {
	w.inspectsTables = w.chance(0.6)
	pick(w, w.restart, w.crash)(w.someTime())
}

func (w *world) someTime() time.Duration {
	longest := 3 * time.Second
	switch {
	case w.disk.isFull() && w.chance(0.1): // and no longer, as every table keeps trying
		longest = 90 * time.Second
	case w.disk.isFull():
	case w.chance(w.longJumps):
		longest = 50 * time.Hour
	case w.chance(0.04):
		longest = 15 * time.Minute
	case w.chance(0.25):
		longest = 150 * time.Second
	}
	return time.Duration(1+w.rng.Int64N(longest.Milliseconds())) * time.Millisecond
}

// jump lets time pass. Nobody waits hours for a live match: pairing would be tried every second of them.
func (w *world) jump(d time.Duration) {
	for _, c := range w.clients {
		if c.status.Seek != nil && d > 15*time.Minute {
			c.send("Close")
		}
	}
	w.pass(d)
}

// slowStep sends commands to a disk that takes its time, so that they queue up and share a batch.
func (w *world) slowStep() {
	w.holdCommits()
	w.workers.slow = w.chance(0.3)
	crowd := w.someCrowd()
	for range 2 + w.rng.IntN(14) {
		switch {
		case w.chance(0.12):
			w.releaseOneCommit()
		case w.chance(0.08):
			w.pass(min(w.someTime(), 3*time.Minute))
		case w.chance(0.002 * w.trouble):
			w.setWallClock(w.someWallClockJump())
		case w.workers.slow && w.chance(0.4):
			w.runOneWorker()
			w.look()
		default:
			if c, line := w.someCall(crowd); c != nil {
				c.send(line)
			}
		}
	}
	switch first := 1 + w.rng.IntN(3); {
	case w.chance(0.01 * w.trouble):
		w.setDiskFull(true)
	case w.chance(0.04 * w.trouble):
		last := first + w.rng.IntN(4)
		w.logf("commits %d to %d from now fail", first, last)
		w.disk.failCommits(first, last)
	case w.chance(0.015 * w.trouble):
		w.stopSomehow()
	default:
		w.logf("the disk releases its syncs")
	}
}

// someCrowd returns everybody, or those who have to do with one client, and a few more.
func (w *world) someCrowd() []*client {
	if w.chance(0.4) {
		return w.clients
	}
	one := pick(w, w.clients...)
	return w.where(func(c *client) bool { return related(one, &one.status, c, &c.status) || w.chance(0.1) })
}

func (w *world) everybodyGoes() {
	w.setDiskFull(false)
	for _, c := range w.clients {
		if c.session != nil {
			c.send("Close")
		}
	}
	w.rest()
	w.verify([]invariant{{"the outbox becomes empty", w.checkOutboxEmpties}})
	w.verify(w.trueAtEnd)
}
