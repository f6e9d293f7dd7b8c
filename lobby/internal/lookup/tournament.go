package lookup

import (
	"cmp"
	"time"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/standings"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// TournamentsPerPage is a page of the list.
const TournamentsPerPage = 50

// Tournaments returns a page, counted from 0, of the listed ones and the player's own:
// those that are open, and then the latest to end.
func (v *Viewer) Tournaments(index int) (found protocol.Tournaments, err error) {
	shown, page := v.connection.Snapshot(), usage.Page{Number: index + 1, Size: TournamentsPerPage, Command: "tournaments"}
	var stored []store.TournamentSummary
	err = v.Browse(func(s *store.Store) error {
		stored = s.Tournaments(shown.Player, shown.TokenHash, page.Limit(), page.Skipped())
		return nil
	})
	stored, found.Next = usage.FirstRows(page, stored)
	found.List = v.shownTournaments(lists.Filter(stored, v.mayListTournament))
	return found, err
}

// mayListTournament leaves out those of an organiser whom the player blocks, unless the player has entered.
// During a live two on two it leaves out a new one, as a partner could put a meaning into its options.
func (v *Viewer) mayListTournament(t store.TournamentSummary) bool {
	l := v.listener()
	return t.Organiser.ID == l.Player || !l.Silence.HoldsBack(t.Created) && (t.Entered || !l.Blocks(t.Organiser.ID))
}

func (v *Viewer) shownTournaments(stored []store.TournamentSummary) []protocol.Tournament {
	return lists.Map(stored, func(t store.TournamentSummary) protocol.Tournament {
		t.Title = v.listener().Title(&t.Header)
		return show.Tournament(t, v.source.World.TimeZone)
	})
}

// TimeZone is that of the server's calendar.
func (v *Viewer) TimeZone() *time.Location { return v.source.World.TimeZone }

// TournamentPage returns that of the tournament in the session's Status, or nil. It never waits.
func (v *Viewer) TournamentPage() *protocol.TournamentPage {
	shown := v.connection.Snapshot()
	if shown.Page == nil {
		return nil
	}
	page := shown.Page.Load()
	all := page.Standings()
	all.Title = shown.Listener.Title(&page.Tournament.Header)
	return &protocol.TournamentPage{
		Standings: all, You: page.PlacingOf(shown.Player), MayManage: page.Tournament.Organiser.ID == shown.Player || shown.Status.Admin,
		MayRerun: !page.Tournament.State.Open() && !shown.Status.Guest && page.Tournament.TookPart(shown.Player), OverLimit: shown.OverLimit,
	}
}

// Standings returns a page of a tournament's entrants, and of its matches.
func (v *Viewer) Standings(word string, wanted usage.Page) (shown protocol.Standings, err error) {
	page, err := v.findTournament(word)
	if err != nil {
		return shown, err
	}
	shown = page.Standings()
	shown.Title = v.listener().Title(&page.Tournament.Header)
	placings, afterPlacings := usage.Rows(wanted, shown.Placings)
	matches, afterMatches := usage.Rows(wanted, shown.Matches)
	shown.Placings, shown.Matches, shown.Next = placings, matches, cmp.Or(afterPlacings, afterMatches)
	return shown, nil
}

// findTournament reads one that is not in memory by itself, as a large one would take the loop too long.
func (v *Viewer) findTournament(word string) (page *standings.Page, err error) {
	var code string
	var published *world.PublishedPage
	err = v.connection.Do(func(w *world.World, s *world.Session) (err error) {
		code, err = world.FindByCode(s, word, func(code string) (string, error) {
			if !w.Store.IsTournament(code) {
				return "", store.ErrNotFound
			}
			return code, nil
		})
		published = w.TournamentPage(code)
		return err
	})
	if err != nil {
		return nil, err
	}
	if published != nil {
		return published.Load(), nil
	}
	err = v.Browse(func(s *store.Store) error {
		t, err := s.Tournament(code)
		page = standings.NewPage(t, v.source.World.TimeZone, v.source.Database.Uptime)
		return err
	})
	return page, err
}
