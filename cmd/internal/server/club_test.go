package server

import (
	"database/sql"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby"
)

// club is a server with the past that testdata/club.sql describes.
type club struct {
	*host
	regular  sshtest.Visitor // p1, who is also its admin
	reviewed int             // the highest code of a match that has been looked at
	refused  atomic.Bool     // a command, since this was last cleared
	copies   *rate.Limiter   // keeps "playon" within the limit
}

func startClub(b *testing.B, accounts, finished int) *club {
	c := &club{regular: sshtest.Player("", "p1"), copies: rate.NewLimiter(rate.Every(3*time.Second), 15)}
	c.host = start(b, func(s *settings) {
		s.rules.Admins, s.rules.KeepAddresses = []string{c.regular.Fingerprint()}, time.Hour
		s.rules.OnRefusal = func(string) { c.refused.Store(true) }
		empty, err := lobby.Open(s.rules)
		check(b, err)
		check(b, empty.Close())
		fillClub(b, filepath.Join(s.rules.Dir, "tsuefa.db"), accounts, finished, c.regular.Fingerprint())
	})
	c.regular.Address = c.address
	return c
}

func fillClub(b *testing.B, file string, accounts, finished int, fingerprint string) {
	past, err := os.ReadFile("testdata/club.sql")
	check(b, err)
	db, err := sql.Open("sqlite", file+"?_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)&_pragma=cache_size(-50000)")
	check(b, err)
	defer db.Close()
	tx, err := db.Begin()
	check(b, err)
	exec := func(query string, args ...any) {
		_, err := tx.Exec(query, args...)
		check(b, err)
	}
	exec(`CREATE TEMP TABLE size AS SELECT ? AS accounts, ? AS finished, ? AS fingerprint`, accounts, finished, fingerprint)
	exec(`CREATE TEMP TABLE scripts (mode TEXT, seq INTEGER, seat TEXT, action TEXT, PRIMARY KEY (mode, seq)) WITHOUT ROWID`)
	for _, mode := range []engine.Mode{engine.Duel, engine.Pairs} {
		plays := computersMatch(mode)
		b.Logf("each %s match has %d actions", mode, len(plays))
		for i, play := range plays {
			exec(`INSERT INTO scripts VALUES (?, ?, ?, ?)`, mode.String(), i+1, play.Seat.String(), play.Action.String())
		}
	}
	exec(string(past))
	check(b, tx.Commit())
}

// computersMatch returns the same one every time.
func computersMatch(mode engine.Mode) (plays []record.Play) {
	match, rng := engine.NewMatch(mode), rand.New(rand.NewPCG(1, 1))
	for {
		view := match.View(match.View(engine.NoSeat).Waiting.First())
		action, owed := bot.Choose(bot.Normal, &view, rng, 1)
		if !owed || match.Apply(view.You, action) != nil {
			return plays
		}
		plays = append(plays, record.Play{Seat: view.You, Action: action})
	}
}
