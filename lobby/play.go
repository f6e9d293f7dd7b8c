package lobby

import (
	"errors"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/think"
)

var matchCommands = []command{
	{"draft [FORMATION]", plain((*Session).draft)},
	{"absent SEAT wait|resign|computer", plain((*Session).absent)},
	{"handback SEAT NAME", plain((*Session).handBack)},
	{"abort", plain((*Session).abort)},
}

// act takes an action to the match, which stores it. The table hears of it in matchChanged.
func (s *Session) act(a engine.Action) (reply Reply, err error) {
	var m *match.Match
	var early bool
	err = s.inSeat(func(t *table, seat engine.Seat) error {
		switch m, early = t.match, t.stored != nil && a.Verb == engine.Setup; {
		case t.Dispute != nil && a.Verb == engine.Throw:
			return t.throwForColour(seat, a.Item)
		case m == nil && !early:
			return refuse.NotStarted
		}
		return nil
	})
	switch {
	case early:
		return s.setUpEarly(a)
	case m != nil:
		reply.Seq, err = m.Act(s.player.ID, a, s.visitor.Via == ViaAPI)
	}
	return reply, err
}

// setUpEarly keeps a formation for a daily match that has not started. Until
// then the player may change it.
func (s *Session) setUpEarly(a engine.Action) (Reply, error) {
	err := s.arrange(func(t *seating.Table, own engine.Seat) error {
		t.Chairs[own].Formation, t.Chairs[own].Ready = a.Formation, true
		trial := engine.NewState(t.Mode)
		return trial.Apply(own, a)
	})
	if m, id, errMatch := s.ownMatch(); errors.Is(err, refuse.Started) && errMatch == nil { // it has just started
		seq, err := m.Act(id, a, s.visitor.Via == ViaAPI)
		return Reply{Seq: seq}, err
	}
	return Reply{}, err
}

// ownMatch returns the match at which the session has a chair, for a call without the lock.
func (s *Session) ownMatch() (m *match.Match, id person.ID, err error) {
	err = s.inSeat(func(t *table, _ engine.Seat) error {
		if m, id = t.match, s.player.ID; m == nil {
			return refuse.NotStarted
		}
		return nil
	})
	return m, id, err
}

// editPrivate changes what the player keeps to themselves beside their match.
func (s *Session) editPrivate(edit func(*match.Match, person.ID) error) error {
	m, id, err := s.ownMatch()
	if err == nil {
		err = edit(m, id)
	}
	if err == nil {
		s.lobby.update(s.showPrivate)
	}
	return err
}

func (s *Session) draft(args []string) error {
	return s.editPrivate(func(m *match.Match, id person.ID) (err error) {
		formation := bot.Formation(think.NewRand())
		if len(args) > 0 {
			if formation, err = engine.ParseFormation(args[0]); err != nil {
				return err
			}
		}
		return m.Draft(id, formation)
	})
}

// Note writes down what the player takes a figure for, or with NoItem rubs that out.
func (s *Session) Note(figure engine.FigureID, item engine.Item) error {
	return s.lobby.work.Run(func() error {
		return s.editPrivate(func(m *match.Match, id person.ID) error { return m.Note(id, figure, item) })
	})
}

func (s *Session) absent(args []string) error {
	m, id, err := s.ownMatch()
	if errors.Is(err, refuse.NotStarted) {
		return refuse.NotOverdue
	} else if err != nil {
		return err
	}
	seat, err := m.Snapshot().ParseSeat(args[0])
	if err != nil {
		return err
	}
	return m.Decide(id, seat, match.Verdict(args[1]))
}
