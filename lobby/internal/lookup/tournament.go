package lookup

import (
	"cmp"
	"slices"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/standings"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// TournamentsPerPage is a page of the list.
const TournamentsPerPage = 50

// Tournaments returns a page, counted from 0, of the listed ones and the player's own:
// those that are open, and then the latest to end.
func (v *Viewer) Tournaments(page int) (found protocol.Tournaments, err error) {
	shown := v.connection.Snapshot()
	var stored []store.TournamentSummary
	err = v.Browse(func(s *store.Store) error {
		stored = s.Tournaments(shown.Player, shown.TokenHash, TournamentsPerPage+1, page*TournamentsPerPage)
		return nil
	})
	if len(stored) > TournamentsPerPage {
		stored, found.Next = stored[:TournamentsPerPage], usage.Page{Number: page + 1, Command: "tournaments"}.Next()
	}
	found.List = v.shownTournaments(lists.Filter(stored, func(t store.TournamentSummary) bool { return !v.holdsBack(&t.Header) }))
	return found, err
}

// holdsBack hides a new tournament during a live two on two, as a partner could put a meaning into its options.
func (v *Viewer) holdsBack(h *tournament.Header) bool {
	shown := v.connection.Snapshot()
	return h.Organiser.ID != shown.Player && shown.Listener.Silence.HoldsBack(h.Created)
}

func (v *Viewer) shownTournaments(stored []store.TournamentSummary) []protocol.Tournament {
	return lists.Map(stored, func(t store.TournamentSummary) protocol.Tournament {
		return show.Tournament(t, v.source.World.TimeZone)
	})
}

// NextTournaments are for the first screen: a few open ones that the player has entered, and the
// listed one to come for, which is a running arena or else the next to start. It never waits.
func (v *Viewer) NextTournaments() (next []protocol.Tournament) {
	const most = 3
	pages := lists.Map(v.source.World.TournamentPages(), (*world.PublishedPage).Load)
	featured, id := featuredAmong(pages), v.player()
	for _, page := range pages {
		t := page.Tournament
		if entered := t.HasEntrant(id); (t == featured || entered && t.State.Open()) && !v.holdsBack(&t.Header) {
			summary := page.Summary()
			summary.Entered = entered
			next = append(next, summary)
		}
	}
	slices.SortFunc(next, func(a, b protocol.Tournament) int {
		return cmp.Or(lists.TrueFirst(!a.Starts.IsZero(), !b.Starts.IsZero()), a.Starts.Compare(b.Starts), cmp.Compare(a.Code, b.Code))
	})
	return next[:min(len(next), most)]
}

func featuredAmong(pages []*standings.Page) (first *tournament.Tournament) {
	for _, page := range pages {
		t := page.Tournament
		enterable := t.State == tournament.Waiting || t.State == tournament.Running && t.Format == tournament.Arena
		if t.Listed && enterable && !t.Starts.IsZero() && (first == nil || cmp.Or(t.Starts.Compare(first.Starts), cmp.Compare(t.Code, first.Code)) < 0) {
			first = t
		}
	}
	return first
}

// TournamentPage returns that of the tournament in the session's Status, or nil. It never waits.
func (v *Viewer) TournamentPage() *protocol.TournamentPage {
	shown := v.connection.Snapshot()
	if shown.Page == nil {
		return nil
	}
	page := shown.Page.Load()
	return &protocol.TournamentPage{
		Standings: page.Standings(), You: page.PlacingOf(shown.Player), Runs: page.Tournament.Organiser.ID == shown.Player || shown.Status.Admin,
	}
}

// Standings returns a page of a tournament's entrants, and of its matches.
func (v *Viewer) Standings(word string, wanted usage.Page) (shown protocol.Standings, err error) {
	page, err := v.findTournament(word)
	if err != nil {
		return shown, err
	}
	shown = page.Standings()
	placings, afterPlacings := usage.Rows(wanted, shown.Placings)
	matches, afterMatches := usage.Rows(wanted, shown.Matches)
	shown.Placings, shown.Matches, shown.Next = placings, matches, cmp.Or(afterPlacings, afterMatches)
	return shown, nil
}

// findTournament reads one that is not in memory by itself, as a large one would take the loop too long.
func (v *Viewer) findTournament(word string) (page *standings.Page, err error) {
	var code string
	err = v.connection.Do(func(w *world.World, s *world.Session) (err error) {
		code, err = world.FindByCode(s, word, func(code string) (string, error) {
			if !w.Store.IsTournament(code) {
				return "", store.ErrNotFound
			}
			return code, nil
		})
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, published := range v.source.World.TournamentPages() {
		if page := published.Load(); page.Tournament.Code == code {
			return page, nil
		}
	}
	err = v.Browse(func(s *store.Store) error {
		t, err := s.Tournament(code)
		page = standings.NewPage(t, v.source.World.TimeZone, v.source.Database.Uptime)
		return err
	})
	return page, err
}
