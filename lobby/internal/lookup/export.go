package lookup

import (
	"iter"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

const matchesAtOnce = 20

// pages reads the next few entries of an export each time.
type pages func(*store.Store) (page []protocol.Exported, more bool)

// Export yields all that is stored about the player's account, and last its matches, oldest first.
func (v *Viewer) Export() iter.Seq2[protocol.Exported, error] {
	id := v.player()
	if id.Guest() {
		return failure(refuse.Guest)
	}
	stored, matches := store.Export{Account: id}, v.matchPages(id, func(*store.Store, *store.Match) bool { return true })
	return v.stream(func(s *store.Store) (page []protocol.Exported, more bool) {
		if stored.Before = v.listener().Silence.Since; stored.Before.IsZero() {
			stored.Before = time.UnixMilli(1 << 62)
		}
		lines := stored.Next(s)
		if len(lines) == 0 {
			return matches(s)
		}
		for _, line := range lines {
			page = append(page, protocol.Exported{JSON: line})
		}
		return page, true
	})
}

// Records yields the won and drawn matches that an account's history shows, oldest
// first. An empty name means the player's own.
func (v *Viewer) Records(name string) iter.Seq2[protocol.Exported, error] {
	var id person.ID
	err := v.source.Read(func(s *store.Store) error {
		a, err := v.findAccount(s, name)
		if err == nil {
			id = a.ID
		}
		return err
	})
	if err != nil {
		return failure(err)
	}
	return v.stream(v.matchPages(id, func(s *store.Store, row *store.Match) bool { return row.Result.Reveals() && v.mayList(s, row) }))
}

// AllRecords yields every won and drawn match of the server, oldest first, to an admin.
func (v *Viewer) AllRecords() iter.Seq2[protocol.Exported, error] {
	if err := v.connection.Do(func(_ *world.World, s *world.Session) error { return s.CheckAdmin() }); err != nil {
		return failure(err)
	}
	return v.stream(v.matchPages(0, func(_ *store.Store, row *store.Match) bool { return row.Result.Reveals() }))
}

func failure(err error) iter.Seq2[protocol.Exported, error] {
	return func(yield func(protocol.Exported, error) bool) { yield(protocol.Exported{}, err) }
}

// matchPages reads an account's matches as it played them, or with 0 everybody's.
func (v *Viewer) matchPages(id person.ID, wanted func(*store.Store, *store.Match) bool) pages {
	var after int64
	return func(s *store.Store) (page []protocol.Exported, more bool) {
		refs := s.MatchesAfter(id, after, matchesAtOnce)
		for _, ref := range refs {
			after = ref.ID
			if row := v.source.match(s, ref.Code); row != nil && wanted(s, row) {
				entry := protocol.Exported{Match: show.Played(row, id)}
				if whole, err := recordOf(s, row); v.source.Workers.Refusal(err) == nil {
					entry.Record = &whole
				}
				page = append(page, entry)
			}
		}
		return page, len(refs) > 0
	}
}

// stream holds nothing while the client reads, and ends with the session.
func (v *Viewer) stream(next pages) iter.Seq2[protocol.Exported, error] {
	return func(yield func(protocol.Exported, error) bool) {
		for more := true; more; {
			var page []protocol.Exported
			err := v.inExportTurn(func(s *store.Store) error {
				page, more = next(s)
				return nil
			})
			if err != nil {
				yield(protocol.Exported{}, err)
				return
			}
			for _, entry := range page {
				if !yield(entry, nil) {
					return
				}
			}
		}
	}
}

// inExportTurn has all exports take turns, and rest for as long as they have worked. Together they use half a core at most.
func (v *Viewer) inExportTurn(read func(*store.Store) error) error {
	return v.inTurn(v.source.exports, func() error {
		defer func(start time.Time) { time.Sleep(time.Since(start)) }(time.Now())
		return v.source.Read(read)
	})
}
