package lobby

import (
	"iter"
	"time"

	"tsuefa/engine/record"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

const matchesAtOnce = 20

// Exported is one thing in an export: a ready line of JSON, or else a match.
type Exported struct {
	JSON   string
	Match  Played
	Record *record.Record // nil unless the match was won or drawn
}

// Export yields all that is stored about the player's account, and last its matches, oldest first.
func (s *Session) Export() iter.Seq2[Exported, error] {
	l, id := s.lobby, s.account().ID
	stored, matches := store.Export{Account: id}, s.matchPages(id, func(*store.Match) bool { return true })
	return s.stream(func() (page []Exported, more bool, err error) {
		if id.Guest() {
			return nil, false, refuse.Guest
		}
		stored.Before = time.Now().Add(time.Second)
		l.update(func() {
			if t := s.player.silencedBy(); t != nil {
				stored.Before = t.state.Started
			}
		})
		lines, err := stored.Next(l.store)
		if err == nil && len(lines) == 0 {
			return matches()
		}
		for _, line := range lines {
			page = append(page, Exported{JSON: line})
		}
		return page, true, err
	})
}

// Records yields the won and drawn matches that an account's history shows, oldest
// first. An empty name means the player's own.
func (s *Session) Records(name string) iter.Seq2[Exported, error] {
	a, err := store.Account{ID: s.account().ID}, error(nil)
	if name != "" {
		a, err = s.lobby.accountNamed(name)
	} else if a.ID.Guest() {
		err = refuse.Guest
	}
	if err != nil {
		return failure(err)
	}
	return s.stream(s.matchPages(a.ID, func(row *store.Match) bool { return row.Result.Reveals() && s.mayList(row) }))
}

// AllRecords yields every won and drawn match of the server, oldest first, to an admin.
func (s *Session) AllRecords() iter.Seq2[Exported, error] {
	if err := s.locked(s.checkAdmin); err != nil {
		return failure(err)
	}
	return s.stream(s.matchPages(0, func(row *store.Match) bool { return row.Result.Reveals() }))
}

func failure(err error) iter.Seq2[Exported, error] {
	return func(yield func(Exported, error) bool) { yield(Exported{}, err) }
}

// pageReader reads the next few things of an export each time.
type pageReader func() (page []Exported, more bool, err error)

// matchPages reads an account's matches, or with 0 everybody's.
func (s *Session) matchPages(id person.ID, wanted func(*store.Match) bool) pageReader {
	l, after := s.lobby, int64(0)
	return func() (page []Exported, more bool, err error) {
		refs, err := l.store.MatchesAfter(id, after, matchesAtOnce)
		for _, ref := range refs {
			after = ref.ID
			// A damaged match is logged and passed over, and does not hide the others.
			row, err := l.store.Match(ref.Code)
			if l.work.Refusal(err) != nil || !wanted(row) {
				continue
			}
			one := Exported{Match: played(row, id)}
			if whole, err := l.recordOf(row); l.work.Refusal(err) == nil {
				one.Record = &whole
			}
			page = append(page, one)
		}
		return page, len(refs) > 0, err
	}
}

// stream holds nothing while the client reads. All exports take turns, and rest
// for as long as they have worked, so together they use half a core at most.
func (s *Session) stream(next pageReader) iter.Seq2[Exported, error] {
	l := s.lobby
	return func(yield func(Exported, error) bool) {
		for more := true; more; {
			var page []Exported
			err := l.work.Run(func() (err error) {
				l.exporting.Lock()
				defer l.exporting.Unlock()
				if s.ended() {
					return s.Err()
				}
				start := time.Now()
				page, more, err = next()
				time.Sleep(time.Since(start))
				return err
			})
			if err != nil {
				yield(Exported{}, err)
				return
			}
			for _, one := range page {
				if !yield(one, nil) {
					return
				}
			}
		}
	}
}
