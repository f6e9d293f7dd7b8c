package store

import (
	"tsuefa/engine"
	"tsuefa/lobby/internal/ladder"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/protocol"
)

// FinishMatch stores a match's Result, Course, Ended and Waiting, and updates its players' standings. stillIn has the
// seats of the sides that won or drew. It returns the match's seats, with Won, Change and Capped set.
func (s *Store) FinishMatch(m *Match, stillIn engine.Seats) []Seat {
	s.exec(`UPDATE matches SET result = ?, course = ?, ended = ?, waiting = ?,
		finished = (SELECT coalesce(max(finished), 0) + 1 FROM matches WHERE result IN ('win', 'draw') AND NOT guests_only) WHERE id = ?`,
		m.Result.String(), m.Course, millis{&m.Ended}, m.Waiting, m.ID)
	seats := m.Seats
	if m.Result.Reveals() {
		seats = s.applyResult(m, stillIn)
		s.saveBeatenLevel(m.ID)
	}
	s.exec(`UPDATE seats SET token = '', running = 0, last_rating = '' WHERE match = ?`, m.ID)
	s.exec(`DELETE FROM running_positions WHERE match = ?`, m.ID)
	s.exec(`DELETE FROM handbacks WHERE match = ?`, m.ID)
	for _, id := range m.Players() {
		s.DeleteItem(id, Item{Kind: protocol.ItemStarted, Code: m.Code})
	}
	return seats
}

// applyResult updates the standings and ratings. It does not use the ratings from the match's start, because a player
// who is out may have finished another match since.
func (s *Store) applyResult(m *Match, stillIn engine.Seats) (seats []Seat) {
	var outcomes [engine.MaxSeats]ladder.Outcome
	var players [engine.MaxSeats]person.ID
	if m.Counts() {
		var records [engine.MaxSeats]ladder.Record
		for _, seat := range m.Seats {
			players[seat.Seat], records[seat.Seat] = s.ratingOfSeat(m, seat)
		}
		outcomes = ladder.Rate(m.Mode, stillIn, m.Course, records)
	}
	for _, seat := range m.Seats {
		next, outcome := s.Standings(seat.Player)[m.Mode], outcomes[seat.Seat]
		switch {
		case !stillIn.Has(seat.Seat):
			next.Losses++
		case m.Result == engine.Won:
			seat.Won = true
			next.Wins++
		default:
			next.Draws++
		}
		s.exec(`UPDATE seats SET won = ? WHERE match = ? AND seat = ?`, seat.Won, m.ID, seat.Seat.String())
		if m.Counts() {
			next.Record, seat.Change, seat.Capped = outcome.Record, outcome.Change, outcome.Capped
			s.exec(`UPDATE seats SET change = ?, capped = ? WHERE match = ? AND seat = ?`, seat.Change, seat.Capped, m.ID, seat.Seat.String())
			s.addTrend(seat.Player, m.Mode, outcome.Points())
			s.addOpponents(m, seat.Seat, players)
		}
		if !m.Practice {
			s.saveStanding(seat.Player, m.Mode, next)
		}
		seats = append(seats, seat)
	}
	return seats
}

func (s *Store) addOpponents(m *Match, own engine.Seat, players [engine.MaxSeats]person.ID) {
	for other := range (m.Mode.Seats() &^ m.Mode.Side(own)).All() {
		if m.Course == ladder.Fought && players[other].HasAccount() {
			s.exec(`INSERT OR IGNORE INTO opponents (account, mode, other, match) SELECT id, ?, ?, ? FROM accounts WHERE id = ?`,
				m.Mode.String(), players[other], m.ID, players[own])
		}
	}
}

// keepLastRatings copies an account's ratings to its running seats, before the account is deleted. A match of three or
// four goes on without it, and the others are then rated against the strength that it had.
func (s *Store) keepLastRatings(id person.ID) {
	s.exec(`UPDATE seats SET last_rating = coalesce((SELECT json_object('account', account, 'mu', mu, 'sigma', sigma, 'rated', rated, 'credit', credit)
		FROM standings WHERE account = ?1 AND mode = (SELECT mode FROM matches WHERE id = match)), '') WHERE account = ?1 AND running`, id)
}

// ratingOfSeat returns the account that plays a seat and its rating, also if the account has been deleted.
func (s *Store) ratingOfSeat(m *Match, seat Seat) (id person.ID, r ladder.Record) {
	deleted := s.get(`SELECT last_rating ->> 'account', last_rating ->> 'mu', last_rating ->> 'sigma', last_rating ->> 'rated', last_rating ->> 'credit'
		FROM seats WHERE match = ? AND seat = ? AND last_rating != ''`, m.ID, seat.Seat.String()).into(&id, &r.Mu, &r.Sigma, &r.Rated, &r.Credit)
	if deleted {
		return id, r
	}
	return seat.Player, s.Standings(seat.Player)[m.Mode].Record
}
