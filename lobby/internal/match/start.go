package match

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
)

// Plan is what a match starts from: terms, who sits where, and an origin.
type Plan struct {
	Code    string
	Table   seating.Table // full; the match is rated if all have agreed
	Present engine.Seats  // whose players will see it start
	Origin
}

// Origin is where a match comes from.
type Origin struct {
	Invitation   string // the first code of its table, if that is not its own
	Follows      string // the daily match that it is a rematch of
	TableVersion int    // of the stored daily table that it replaces
	Tournament   string // its code
	Game         int    // its number there

	Plays  []record.Play // the position that a practice match starts from
	aborts *store.Match  // the running match that it takes a move back in
}

// Start is the one way to begin a match. The caller must Release it, and it does
// nothing by itself until its first Tick. The error is store.ErrNotFound if
// the plan is out of date, and then nothing is stored.
func (r *Registry) Start(plan Plan) (*Match, error) {
	return r.hold(plan.Code, func(m *Match) error {
		if m.row != nil {
			return store.ErrNotFound
		}
		return m.start(plan)
	})
}

func (m *Match) start(plan Plan) error {
	t := &plan.Table
	row := &store.Match{
		Code: plan.Code, Invitation: cmp.Or(plan.Invitation, plan.Code), Terms: t.Terms,
		Played: t.Played, Follows: plan.Follows, Tournament: plan.Tournament, Started: time.Now(), Begun: m.now(),
		Practice: plan.Plays != nil,
	}
	row.Rated = t.AgreedToRate()
	created := store.NewMatch{Match: row, Absent: t.People() &^ plan.Present, TableVersion: plan.TableVersion, Game: plan.Game, Aborts: plan.aborts}
	rng := think.NewRand()
	for seat := range t.Mode.Seats().All() {
		c := &t.Chairs[seat]
		row.Seats = append(row.Seats, store.Seat{
			Seat: seat, Player: c.Player, Name: c.Name, TokenHash: c.TokenHash, Computer: c.Computer,
			Guest: c.Player.Guest(), Bot: c.Bot, Host: c.Player != 0 && c.Player == t.Host, Score: c.Wins,
		})
		created.Private[seat].Offered = bot.Formation(rng)
	}
	first := newState(row)
	for _, play := range plan.firstPlays() {
		actions, err := first.applyAndThrow(play.Seat, play.Action)
		if err != nil {
			return err
		}
		created.Actions = append(created.Actions, actions...)
	}
	row.Schedule = first.schedule()
	if err := m.registry.Store.CreateMatch(created); err != nil {
		return err
	}
	first.chargedAt = m.now()
	m.begin(first, created.Private)
	m.registry.Log.Info("match started", "match", m.Code, "mode", row.Mode.String(), "clock", row.Clock.String(), "rated", row.Rated)
	return nil
}

// begin gives the match its first state in memory.
func (m *Match) begin(first state, private [engine.MaxSeats]store.Private) {
	for seat := range private {
		m.private[seat].Store(&private[seat])
	}
	m.state, m.notedAt = first, m.now()
	m.shown.Store(m.snapshot())
}
