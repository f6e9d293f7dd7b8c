package archive

import (
	"iter"
	"time"

	"tsuefa/engine/record"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
)

const matchesAtOnce = 20

// Entry is one thing in an export: a ready line of JSON, or else a match.
type Entry struct {
	JSON   string
	Match  *store.Match
	Record *record.Record // nil unless the match was won or drawn
}

// Pages reads the next few entries of an export each time.
type Pages func() (page []Entry, more bool, err error)

// Account reads all that is stored about one, and last its matches. Of what others
// have sent to it, it leaves out all from the moment that until returns.
func (a *Archive) Account(id person.ID, until func() time.Time) Pages {
	stored, matches := store.Export{Account: id}, a.Matches(id, func(*store.Match) bool { return true })
	return func() (page []Entry, more bool, err error) {
		stored.Before = until()
		lines, err := stored.Next(a.Store)
		if err == nil && len(lines) == 0 {
			return matches()
		}
		for _, line := range lines {
			page = append(page, Entry{JSON: line})
		}
		return page, true, err
	}
}

// Matches reads an account's, or with 0 everybody's, oldest first.
func (a *Archive) Matches(id person.ID, shown Filter) Pages {
	var after int64
	return func() (page []Entry, more bool, err error) {
		refs, err := a.Store.MatchesAfter(id, after, matchesAtOnce)
		for _, ref := range refs {
			after = ref.ID
			if row := a.match(ref.Code); row != nil && shown(row) {
				entry := Entry{Match: row}
				if whole, err := a.Record(row); a.Work.Refusal(err) == nil {
					entry.Record = &whole
				}
				page = append(page, entry)
			}
		}
		return page, len(refs) > 0, err
	}
}

// Stream yields the entries, and ends with a refusal as soon as check has one. It
// holds nothing while the client reads. All exports take turns, and rest for as
// long as they have worked, so together they use half a core at most.
func (a *Archive) Stream(next Pages, check func() error) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for more := true; more; {
			var page []Entry
			err := a.Work.Run(func() (err error) {
				a.exporting.Lock()
				defer a.exporting.Unlock()
				if err := check(); err != nil {
					return err
				}
				start := time.Now()
				page, more, err = next()
				time.Sleep(time.Since(start))
				return err
			})
			if err != nil {
				yield(Entry{}, err)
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
