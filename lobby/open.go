package lobby

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

var tableCommands = []command{
	{"new MODE [clock=5+3|3d|none] [bots=LEVEL] [rated]", (*Session).newTable},
	{"open MODE [clock=5+3|3d|none] [bots=LEVEL] [rated] [listed] [lang=en]", (*Session).openTable},
	{"join CODE [SEAT]", (*Session).join},
	{"watch CODE", (*Session).watch},
	{"resume TOKEN", (*Session).resume},
	{"leave", plain((*Session).leave)},
	{"giveup", plain((*Session).giveUp)},
	{"rematch [same|mix]", (*Session).rematch},
	{"reopen", plain((*Session).reopen)},
	{"close", plain((*Session).closeTable)},
}

func (s *Session) newTable(args []string) (Reply, error) {
	r, err := terms.Parse(args, terms.WithClock, terms.WithBots, terms.WithRated)
	if err != nil {
		return Reply{}, err
	}
	r.Instant = true
	return s.open(r)
}

func (s *Session) openTable(args []string) (Reply, error) {
	r, err := terms.Parse(args, terms.WithClock, terms.WithBots, terms.WithRated, terms.WithListed, terms.WithLanguage)
	if err != nil {
		return Reply{}, err
	}
	return s.open(r)
}

func (s *Session) open(r terms.Request) (reply Reply, err error) {
	code, err := s.lobby.freshCode()
	switch {
	case err != nil:
		return reply, err
	case r.Clock.Daily():
		return s.sitDaily(func(p daily.Player) (store.DailyChange, error) { return s.lobby.daily.Open(p, code, r) })
	case r.Bots != 0:
		return s.openAgainstComputer(r, code)
	}
	err = s.locked(func() error {
		party, seats, err := s.planTable(r.Terms)
		if err == nil {
			t := s.lobby.seatAtNewTable(seats, code, party)
			reply = s.seatReply()
			t.proceed()
		}
		return err
	})
	return reply, err
}

// planTable checks that the session may open a live table, and plans it: the
// session in red, and in pairs its partner opposite. It changes nothing.
func (s *Session) planTable(t terms.Terms) (party []*Session, seats seating.Table, err error) {
	if party, err = s.party(t.Mode == engine.Pairs && !t.Instant); err != nil {
		return nil, seats, err
	}
	seats.Terms = t
	for i, member := range party {
		seats.Seat(engine.Seat(2*i), member.chairInParty(party))
	}
	if t.Rated && !seats.Rateable() {
		err = refuse.NotRateable
	}
	return party, seats, err
}

// party is the session, and that of its partner if they are wanted and online. All are free to be seated.
func (s *Session) party(withPartner bool) ([]*Session, error) {
	if err := s.player.checkFree(); err != nil {
		return nil, err
	}
	party := []*Session{s}
	if partner := s.lobby.players[s.player.partner().ID]; withPartner && partner != nil && partner.online {
		if partner.session() == nil || partner.checkFree() != nil {
			return nil, refuse.Unavailable.About(partner.name())
		}
		party = append(party, partner.session())
	}
	return party, s.lobby.abandoned.Check(s.network(), s.lobby.config.AbandonedPerAddress)
}

// seatAtNewTable opens a live table, and leads the sessions to their chairs. The caller has it proceed.
func (l *Lobby) seatAtNewTable(seats seating.Table, code string, sessions []*Session) *table {
	t := l.addTable(seats, code, code)
	for _, s := range sessions {
		s.moveTo(t, true)
	}
	if !t.AllReady() { // else the first that they see of it is the match
		t.publish()
	}
	return t
}

func (s *Session) openAgainstComputer(r terms.Request, code string) (reply Reply, err error) {
	l, plan := s.lobby, match.Plan{Code: code}
	var party []*Session
	err = l.withClaim(func() (ids []person.ID, err error) {
		if party, plan.Table, err = s.planTable(r.Terms); err == nil {
			err = plan.Table.Fill(r.Bots)
		}
		for _, member := range party {
			ids = append(ids, member.player.ID)
		}
		return ids, err
	}, func() error { return l.startAtNewTable(plan, party) })
	return Reply{Code: code, Seat: engine.Red.String(), Token: s.token()}, err
}

// startAtNewTable stores a live match before anybody is seated, so that a failure
// changes nothing, and then leads the sessions to it. The caller has a claim on its players.
func (l *Lobby) startAtNewTable(plan match.Plan, sessions []*Session) error {
	m, err := l.matches.Start(plan)
	if err != nil {
		return err
	}
	l.update(func() {
		t := l.setUpTable(storedTable{match: m})
		for _, s := range sessions {
			if !s.closed && t.SeatOf(s.player.ID) != engine.NoSeat {
				s.moveTo(t, true)
			}
		}
		t.markPresence()
		t.publishMove()
		t.proceed()
	})
	return nil
}

// token is for callers that hold no lock.
func (s *Session) token() (token string) {
	s.lobby.update(func() { token = s.player.token })
	return token
}

func (s *Session) closeTable([]string) error {
	var stored string
	err := s.inSeatOrAsHost(func(t *table) error {
		switch {
		case t.Host != s.player.ID:
			return refuse.NotHost
		case t.stored != nil:
			stored = t.code
		case t.running() || t.starting:
			return refuse.Started
		default:
			t.close()
		}
		return nil
	})
	if stored == "" {
		return err
	}
	return s.lobby.editDaily(stored, func() (store.DailyChange, error) { return s.lobby.daily.Close(s.player.ID, stored) })
}
