package think

import (
	"context"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/person"
)

func asker(player, address int) person.Asker {
	return person.Asker{Player: person.ID(player), Network: person.Network(netip.AddrFrom4([4]byte{192, 0, 2, byte(address)}))}
}

func TestAVisitorWhoAsksForMuchDelaysOnlyThemselves(t *testing.T) {
	for name, flooder := range map[string]func(i int) person.Asker{
		"many players at another address": func(i int) person.Asker { return asker(100+i, 2) },
		"one player at the same address":  func(int) person.Asker { return asker(100, 1) },
	} {
		synctest.Test(t, func(t *testing.T) {
			const thought = 100 * time.Millisecond
			p := &Pool{cores: NewTurns(1)}
			ctx, hangUp := context.WithCancel(t.Context())
			for i := range 200 {
				go func() { _ = p.Run(ctx, flooder(i), func(float64) { time.Sleep(thought) }) }()
			}
			synctest.Wait()
			start := time.Now()
			err := p.Run(t.Context(), asker(1, 1), func(effort float64) {
				if waited := time.Since(start); waited > thought || effort < 0.5 {
					t.Errorf("%s: it waited %v, and has an effort of %v", name, waited, effort)
				}
			})
			lobbytest.Is(t, err, nil)
			hangUp()
			time.Sleep(thought)
			synctest.Wait()
			lobbytest.Equal(t, "queues that are left", len(p.cores.players.byKey)+len(p.cores.addresses.byKey), 0)
		})
	}
}
