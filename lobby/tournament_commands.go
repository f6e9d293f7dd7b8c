package lobby

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/rating"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/tournament"
)

var tournamentCommands = []command{
	{"organise arena|swiss duel|pairs [clock=3+2] [in=10m] [at=19:00] [for=30m] [rounds=5] [pause=15s] [bots=LEVEL] " +
		"[repeat=daily|weekly] [rated] [listed] [lang=en]", (*Session).organise},
	{"organize FORMAT MODE [TEXT]", (*Session).organise},
	{"enter CODE", (*Session).enter},
	{"withdraw [CODE]", plain((*Session).withdraw)},
	{"begin CODE", plain((*Session).beginTournament)},
	{"addbot CODE [LEVEL]", plain((*Session).addComputerEntrant)},
	{"expel CODE NAME", plain((*Session).expel)},
	{"tournaments [page=2]", (*Session).listTournaments},
	{"standings [CODE] [page=2]", (*Session).standings},
}

func (s *Session) organise(args []string) (reply Reply, err error) {
	l, p := s.lobby, s.player
	h := tournament.Header{Organiser: tournament.Player{ID: p.ID}, State: tournament.Waiting, Created: time.Now()}
	if h.Options, err = tournament.Parse(strings.Fields(strings.Join(args, " ")), time.Now().In(l.config.TimeZone)); err != nil {
		return reply, err
	}
	limit := l.config.MaxTournaments
	err = s.locked(func() error {
		switch {
		case p.ID.Guest():
			return refuse.Guest
		case s.isAdmin():
			limit = 0
		case h.Repeat.Days != 0:
			return s.checkAdmin()
		}
		return nil
	})
	if err == nil {
		h.Code, err = l.freshCode()
	}
	if err == nil {
		err = l.store.CreateTournament(&h, limit)
	}
	if err != nil {
		return reply, err
	}
	if l.withTournament(h.Code, func(v *venue) error { l.update(func() { s.followTournament(v) }); return nil }) != nil {
		l.directors.Wake(h.Code)
	}
	return Reply{Code: h.Code}, nil
}

// atTournament is withTournament for a code that the player has typed.
func (s *Session) atTournament(word string, f func(*venue) error) error {
	return s.guess(word, func(code string) error { return s.lobby.withTournament(code, f) })
}

// isTournament lets the commands for tables pass a tournament's code on.
func (l *Lobby) isTournament(word string) bool {
	is, _ := l.store.IsTournament(code.Canonical(word)) // the look-up of a table tells of a store that fails
	return is
}

func (s *Session) enter(args []string) (reply Reply, err error) {
	l := s.lobby
	err = s.atTournament(args[0], func(v *venue) error {
		var players []tournament.Player
		if err := s.locked(func() (err error) { players, err = s.entry(v.Tournament()); return err }); err != nil {
			return err
		}
		c, refusal := v.Tournament().Enter(players, time.Now())
		if err := v.Decide(c, refusal); err != nil {
			return err
		}
		l.update(func() {
			s.followTournament(v)
			reply = Reply{Code: v.Code, Token: s.player.token}
			if t := s.player.table(); t != nil && t.tournament() == v.Code && t.running() && s.table != t {
				s.returnTo(t) // the invitation is also the way back
			}
			for _, e := range c.Entrants {
				v.tellPartner(e, s.player)
			}
		})
		return nil
	})
	return reply, err
}

// tellPartner leads the other one of a pair to the tournament that a player has entered for both.
func (v *venue) tellPartner(e tournament.Entrant, by *player) {
	for _, entered := range e.Players {
		if p := v.lobby.players[entered.ID]; p != nil && p != by {
			p.tellFromAnother(notice.Entered.By(by.name()).On(v.Code))
			if s := p.session(); s != nil && s.tournament == nil && s.table == nil {
				s.followTournament(v)
			}
		}
	}
}

// entry is the session's player, and in pairs their partner, who for live play has to be online.
func (s *Session) entry(t *tournament.Tournament) ([]tournament.Player, error) {
	p := s.player
	players := []tournament.Player{p.asEntrant(t.Mode)}
	if named := p.partner(); t.Mode == engine.Pairs {
		if partner := s.lobby.players[named.ID]; partner != nil && partner.online {
			players = append(players, partner.asEntrant(t.Mode))
		} else if named.ID.Stored() && t.Clock.Daily() {
			players = append(players, tournament.Player{ID: named.ID, Name: named.Name, Rating: players[0].Rating})
		}
	}
	if t.Clock.Daily() && slices.ContainsFunc(players, func(p tournament.Player) bool { return p.ID.Guest() }) {
		return nil, refuse.Guest
	}
	return players, nil
}

func (p *player) asEntrant(mode engine.Mode) tournament.Player {
	return tournament.Player{ID: p.ID, Name: p.name(), Token: p.TokenHash, Rating: cmp.Or(p.rating(mode).Points, rating.New().Points())}
}

// withdraw, without a code, is for the tournament that the session follows, or else the player's soonest.
func (s *Session) withdraw(args []string) error {
	p := s.player
	if len(args) == 0 {
		entered, err := s.lobby.store.OpenEntries(p.ID, p.TokenHash)
		if len(entered) == 0 {
			return cmp.Or[error](err, refuse.NotEntered)
		}
		args = entered[max(slices.Index(entered, s.followed()), 0):]
	}
	return s.atTournament(args[0], func(v *venue) error { return v.Decide(v.Tournament().Withdraw(p.ID)) })
}

// asOrganiser saves the change that decide returns, if the session may run the tournament.
func (s *Session) asOrganiser(word string, decide func(*venue) (tournament.Change, error)) error {
	return s.atTournament(word, func(v *venue) error {
		err := s.locked(func() error {
			if !s.runs(v.Tournament()) {
				return refuse.NotOrganiser
			}
			return nil
		})
		if err != nil {
			return err
		}
		return v.Decide(decide(v))
	})
}

func (s *Session) runs(t *tournament.Tournament) bool {
	return t.Organiser.ID == s.player.ID || s.isAdmin()
}

func (s *Session) beginTournament(args []string) error {
	return s.asOrganiser(args[0], func(v *venue) (tournament.Change, error) { return v.Tournament().Begin(time.Now(), v.People) })
}

func (s *Session) cancelTournament(word string) error {
	return s.asOrganiser(word, func(v *venue) (tournament.Change, error) { return v.Tournament().Cancel(time.Now()) })
}

func (s *Session) addComputerEntrant(args []string) error {
	level, err := terms.ParseLevel(cmp.Or(optional(args, 1), "normal"))
	if err != nil {
		return err
	}
	return s.asOrganiser(args[0], func(v *venue) (tournament.Change, error) { return v.Tournament().AddComputer(level, time.Now()) })
}

func (s *Session) expel(args []string) error {
	return s.asOrganiser(args[0], func(v *venue) (tournament.Change, error) {
		e, found := v.Tournament().EntrantNamed(args[1])
		switch {
		case !found || e.Status == tournament.Removed:
			return tournament.Change{}, refuse.NoEntrant.About(args[1])
		case e.Has(s.player.ID): // it would abort a match that they are losing
			return tournament.Change{}, refuse.Yourself
		}
		return v.Tournament().Remove(e, time.Now())
	})
}
