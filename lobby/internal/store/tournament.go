package store

import (
	"errors"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/tournament"
)

// CreateTournament stores a new tournament.
func (s *Store) CreateTournament(h *tournament.Header) {
	s.exec(`INSERT INTO tournaments (code, organiser, title, format, mode, clock, language, listed, rated, length, rounds, pause, bots,
			repeats, repeat_at, state, created, starts, ends, schedule, too_few)
		VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0)`,
		h.Code, h.Organiser.ID, h.Title, h.Format, h.Mode.String(), h.Clock.String(), h.Language, h.Listed, h.Rated, h.Length, h.Rounds, h.Pause,
		levelText(h.Bots), h.Repeat.Days, h.Repeat.At, h.State, millis{&h.Created}, millis{&h.Starts})
}

// SaveTournament stores a change to a tournament. t is the tournament after the change.
func (s *Store) SaveTournament(t *tournament.Tournament, c tournament.Change) {
	if h := c.Header; h != nil {
		s.exec(`UPDATE tournaments SET title = ?, state = ?, starts = ?, repeat_at = ?, ends = ?, deadline = ?, rounds = ?, schedule = ?, too_few = ?
			WHERE code = ?`,
			h.Title, h.State, millis{&h.Starts}, h.Repeat.At, millis{&h.Ends}, h.Deadline, h.Rounds, h.Schedule, h.TooFew, t.Code)
	}
	if t.State == tournament.Over && (c.Header != nil || slices.ContainsFunc(c.Games, func(g tournament.Game) bool { return g.Void })) {
		s.SaveRanks(t)
	}
	for _, number := range c.Dropped {
		s.exec(`DELETE FROM entrants WHERE tournament = ? AND number = ?`, t.Code, number)
		s.exec(`DELETE FROM banned_entrants WHERE tournament = ? AND number = ?`, t.Code, number)
	}
	for _, e := range c.Entrants {
		for slot, p := range e.Players {
			if p.ID.HasAccount() {
				p.Name = "" // so that deleting the account leaves no name behind
			}
			s.exec(`INSERT OR REPLACE INTO entrants (tournament, number, slot, account, token, name, computer, rating, withdrew, status, since)
				VALUES (?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)`,
				t.Code, e.Number, slot, max(p.ID, 0), p.Token, p.Name, levelText(p.Computer), p.Rating, p.Withdrew, e.Status, e.Since)
		}
	}
	for _, g := range c.Games {
		s.exec(`INSERT OR REPLACE INTO tournament_games (tournament, number, round, sides, match, paired, ended, outcome, absent, late, void)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			t.Code, g.Number, g.Round, asJSON(&g.Sides), g.Match, millis{&g.Paired}, g.Ended, g.Outcome, asJSON(&g.Absent), g.Late, g.Void)
	}
}

const headerColumns = `code, coalesce(organiser, 0), coalesce((SELECT name FROM accounts WHERE id = organiser), ''), title, format, mode, clock,
	language, listed, rated, length, rounds, pause, bots, repeats, repeat_at, state, created, starts, ends, deadline, schedule, too_few`

func headerFields(h *tournament.Header) []any {
	return []any{&h.Code, &h.Organiser.ID, &h.Organiser.Name, &h.Title, &h.Format, parsed(&h.Mode, engine.ParseMode), parsed(&h.Clock, terms.ParseClock),
		&h.Language, &h.Listed, &h.Rated, &h.Length, &h.Rounds, &h.Pause, parsed(&h.Bots, parseLevel), &h.Repeat.Days, &h.Repeat.At,
		&h.State, millis{&h.Created}, millis{&h.Starts}, millis{&h.Ends}, &h.Deadline, &h.Schedule, &h.TooFew}
}

// Tournament loads a tournament with its entrants and games.
func (s *Store) Tournament(code string) (t *tournament.Tournament, err error) {
	t = &tournament.Tournament{}
	if t.Header, err = s.TournamentHeader(code); err != nil {
		return nil, err
	}
	if t.Entrants, err = s.entrants(code); err != nil {
		return nil, err
	}
	t.Games, err = tryList(s, func(g *tournament.Game) []any {
		return []any{&g.Number, &g.Round, asJSON(&g.Sides), &g.Match, millis{&g.Paired}, &g.Ended, &g.Outcome, asJSON(&g.Absent), &g.Late, &g.Void}
	}, `SELECT number, round, sides, match, paired, ended, outcome, absent, late, void FROM tournament_games WHERE tournament = ? ORDER BY number`, code)
	if err != nil {
		return nil, err
	}
	return t, checkGames(t)
}

func (s *Store) entrants(code string) (all []tournament.Entrant, err error) {
	rows, err := tryList(s, func(e *tournament.Entrant) []any {
		e.Players = make([]tournament.Player, 1)
		p := &e.Players[0]
		return []any{&e.Number, &e.Status, &e.Since, &e.Banned, &p.ID, &p.Name, &p.Token, parsed(&p.Computer, parseLevel), &p.Rating, &p.Withdrew}
	}, `SELECT number, status, since, number IN (SELECT number FROM banned_entrants WHERE tournament = ?1),
			coalesce(accounts.id, 0), coalesce(accounts.name, entrants.name), token, computer, rating, withdrew
		FROM entrants LEFT JOIN accounts ON id = account WHERE tournament = ?1 ORDER BY number, slot`, code)
	for _, e := range rows {
		if p := &e.Players[0]; p.Token != "" {
			p.ID = person.OfGuest(p.Token)
		}
		if last := len(all) - 1; last >= 0 && all[last].Number == e.Number {
			all[last].Players = append(all[last].Players, e.Players...)
		} else {
			all = append(all, e)
		}
	}
	return all, err
}

func checkGames(t *tournament.Tournament) error {
	known := map[pairing.Entrant]bool{}
	for _, e := range t.Entrants {
		known[e.Number] = true
	}
	for i, g := range t.Games {
		if g.Number != i+1 || slices.ContainsFunc(slices.Concat(g.Sides[0], g.Sides[1]), func(e pairing.Entrant) bool { return !known[e] }) {
			return errors.New("a game or an entrant is missing")
		}
	}
	return nil
}

// TournamentHeader loads a tournament without its entrants and games.
func (s *Store) TournamentHeader(code string) (tournament.Header, error) {
	return firstRow(tryList(s, headerFields, `SELECT `+headerColumns+` FROM tournaments WHERE code = ?`, code))
}

// TournamentHasEnded reports whether a tournament is over or cancelled.
func (s *Store) TournamentHasEnded(code string) bool {
	return one[bool](s, `SELECT state IN ('over', 'cancelled') FROM tournaments WHERE code = ?`, code)
}

// SetTitle changes a tournament's title.
func (s *Store) SetTitle(code, title string) {
	s.exec(`UPDATE tournaments SET title = ? WHERE code = ?`, title, code)
}

// ForgetCancelledTournaments deletes the tournaments that were cancelled before a time, and have no games.
func (s *Store) ForgetCancelledTournaments(before time.Time) {
	s.exec(`DELETE FROM tournaments WHERE state = 'cancelled' AND ends < ?
		AND NOT EXISTS (SELECT 1 FROM tournament_games WHERE tournament = code)`, millis{&before})
}
