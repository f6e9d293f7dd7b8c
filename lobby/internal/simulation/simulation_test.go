package simulation

import (
	"flag"
	"fmt"
	"testing"
	"testing/cryptotest"
	"time"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed")
	commands  = flag.Int("commands", 1000, "run one seed after another until so many commands are sent")
	ignored   = flag.String("ignore", "", "the `names` of invariants that are not checked, to look past a known fault")
)

const commandsPerSeed = 2000

func TestSimulation(t *testing.T) {
	covered, began := newCoverage(), time.Now()
	for i := range (*commands + commandsPerSeed - 1) / commandsPerSeed {
		seed := *firstSeed + uint64(i)
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, seed) // for codes, tokens and computer players
			inWorld(t, seed, covered, (*world).simulate)
		})
		covered.seeds++
	}
	t.Logf("in %v:\n%s", time.Since(began).Round(time.Millisecond), covered)
}

func (w *world) simulate() {
	w.populate()
	w.varyWeights()
	trouble := pick(w, 0.2, 1, 1, 3)
	for enough := w.covered.sent + min(*commands, commandsPerSeed); w.covered.sent < enough; w.rest() {
		switch {
		case w.disk.isFull() && w.chance(0.1):
			w.setDiskFull(false)
		case w.chance(0.005 * trouble):
			w.setDiskFull(true)
		case w.chance(0.002 * trouble):
			pick(w, w.restart, w.crash)(w.someTime())
		case w.chance(0.08):
			w.jump(w.someTime())
		case w.chance(0.15):
			w.slowStep()
		case w.chance(0.3):
			w.sendAtOnce(w.someCrowd(), 2+w.rng.IntN(10))
		default:
			w.sendAtOnce(w.clients, 1)
		}
	}
	w.everybodyGoes()
}

// populate makes a few people, who get in each other's way, or dozens.
func (w *world) populate() {
	for i := range pick(w, 4, 6, 10, 16, 24) {
		name, key := fmt.Sprintf("user%c", 'a'+i), ""
		if i == 0 {
			name = adminName
		}
		if i%4 != 3 {
			key = keyOf(name)
		}
		for range pick(w, 1, 2, 2, 3) {
			w.addClient(name, key, pick(w, lobby.ViaScreens, lobby.ViaText, lobby.ViaAPI)).visitor.OneShot = w.chance(0.05)
		}
	}
}

// varyWeights gives each seed its own mix, as a race between two rare commands
// shows only where both are common.
func (w *world) varyWeights() {
	for i := range w.commands {
		if c := &w.commands[i]; c.weight < 10 {
			c.weight *= pick(w, 0, 0.3, 1, 1, 1, 3, 10)
		}
	}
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
			c.start("Close")
		}
	}
	w.pass(d)
}

// slowStep sends commands into a disk that takes its time, so that each stops
// halfway and the next one meets it there.
func (w *world) slowStep() {
	w.holdCommits()
	crowd := w.someCrowd()
	for range 2 + w.rng.IntN(12) {
		switch {
		case w.chance(0.15):
			w.releaseOneCommit()
		case w.chance(0.08):
			w.pass(min(w.someTime(), 3*time.Minute))
		default:
			w.sendAtOnce(crowd, pick(w, 1, 1, 1, 3))
			w.look()
		}
	}
	switch {
	case w.chance(0.03):
		w.setDiskFull(true)
	case w.chance(0.01):
		pick(w, w.restart, w.crash)(w.someTime())
	default:
		w.logf("the disk releases its commits")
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

// related reports whether two clients are one player, partners, or at one table.
func related(a *client, at *protocol.Status, b *client, bt *protocol.Status) bool {
	return a.visitor.User == b.visitor.User || at.Name != "" && (at.Name == bt.Name || at.Name == bt.Partner) ||
		at.Table != nil && bt.Table != nil && at.Table.Invitation == bt.Table.Invitation
}

// sendAtOnce starts up to n random commands, each from another client.
func (w *world) sendAtOnce(crowd []*client, n int) {
	for tries := 20 * n; n > 0 && tries > 0; tries-- {
		command, misplaced := w.someCommand(), w.chance(0.02)
		var able []*client
		for _, c := range crowd {
			if c.call == nil && (c.session == nil) == (command.template == "Connect") && (misplaced || command.fits(c)) {
				able = append(able, c)
			}
		}
		if c := pick(w, able...); c != nil {
			c.start(w.fill(c, command.template))
			n--
		}
	}
}

func (w *world) someCommand() *command {
	var total float64
	for i := range w.commands {
		total += w.commands[i].weight
	}
	i := 0
	for left := w.rng.Float64() * total; i < len(w.commands)-1 && left >= w.commands[i].weight; i++ {
		left -= w.commands[i].weight
	}
	return &w.commands[i]
}

func (w *world) everybodyGoes() {
	w.setDiskFull(false)
	for _, c := range w.clients {
		if c.session != nil {
			c.start("Close")
		}
	}
	w.rest()
	w.verify(w.trueAtEnd)
}
