package lobby

import (
	"iter"
	"time"

	"tsuefa/lobby/internal/archive"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// Export yields all that is stored about the player's account, and last its matches, oldest first.
func (s *Session) Export() iter.Seq2[Exported, error] {
	l, id := s.lobby, s.account().ID
	if id.Guest() {
		return failure(refuse.Guest)
	}
	return s.stream(id, l.archive.Account(id, func() time.Time {
		until := time.Now().Add(time.Second)
		l.update(func() {
			if t := s.player.silencedBy(); t != nil {
				until = t.state.Started
			}
		})
		return until
	}))
}

// Records yields the won and drawn matches that an account's history shows, oldest
// first. An empty name means the player's own.
func (s *Session) Records(name string) iter.Seq2[Exported, error] {
	a, err := store.Account{ID: s.account().ID}, error(nil)
	if name != "" {
		a, err = s.lobby.accounts.FindStored(name)
	} else if a.ID.Guest() {
		err = refuse.Guest
	}
	if err != nil {
		return failure(s.lobby.work.Refusal(err))
	}
	return s.stream(a.ID, s.lobby.archive.Matches(a.ID, func(row *store.Match) bool { return row.Result.Reveals() && s.mayList(row) }))
}

// AllRecords yields every won and drawn match of the server, oldest first, to an admin.
func (s *Session) AllRecords() iter.Seq2[Exported, error] {
	if err := s.locked(s.checkAdmin); err != nil {
		return failure(err)
	}
	return s.stream(0, s.lobby.archive.Matches(0, func(row *store.Match) bool { return row.Result.Reveals() }))
}

func failure(err error) iter.Seq2[Exported, error] {
	return func(yield func(Exported, error) bool) { yield(Exported{}, err) }
}

// stream shows each match as the account played it.
func (s *Session) stream(id person.ID, pages archive.Pages) iter.Seq2[Exported, error] {
	return func(yield func(Exported, error) bool) {
		for entry, err := range s.lobby.archive.Stream(pages, s.Err) {
			shown := Exported{JSON: entry.JSON, Record: entry.Record}
			if entry.Match != nil {
				shown.Match = played(entry.Match, id)
			}
			if !yield(shown, err) {
				return
			}
		}
	}
}
