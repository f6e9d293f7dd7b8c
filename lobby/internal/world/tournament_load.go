package world

import (
	"cmp"
	"maps"
	"slices"

	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/protocol"
)

// A tournament is in memory while it runs, or anybody follows it. One that waits
// for its start is only a row until then, unless it has a chat, which is not stored.

// Tournament returns the tournament with a code, and loads it if it is not in memory. The error is store.ErrNotFound,
// or a refusal if the tournament is damaged.
func (w *World) Tournament(code string) (*Tournament, error) {
	if t := w.tournaments[code]; t != nil {
		return t, nil
	}
	stored, err := w.Store.Tournament(code)
	if err != nil {
		return nil, w.damaged("tournament", code, err)
	}
	return w.addTournament(stored), nil
}

// TournamentHeader reads only the header of a stored tournament. Its errors are those of Tournament.
func (w *World) TournamentHeader(code string) (tournament.Header, error) {
	h, err := w.Store.TournamentHeader(code)
	if err != nil {
		return h, w.damaged("tournament", code, err)
	}
	return h, nil
}

// OpenTournament is Tournament, but refuses a tournament that has ended without loading it, because it may be huge.
func (w *World) OpenTournament(code string) (*Tournament, error) {
	if w.Store.TournamentHasEnded(code) {
		return nil, refuse.TournamentOver
	}
	return w.Tournament(code)
}

// AdoptTournament brings into memory a tournament that was read beside the loop. version is TournamentsVersion from
// before the read. If that has changed since, the copy may be out of date and is ignored.
func (w *World) AdoptTournament(read *tournament.Tournament, version int) {
	if w.tournaments[read.Code] == nil && version == w.versions.tournaments {
		w.addTournament(read)
	}
}

func (w *World) addTournament(stored *tournament.Tournament) *Tournament {
	stored.TitleKnownSince = w.Now
	t := &Tournament{Tournament: stored, world: w, followers: sessionSet{}, page: &PublishedPage{}, noShowAt: map[int]uptime.Time{}, overLimit: map[person.ID]string{}}
	t.rulesTimer, t.seatingTimer, t.redrawTimer = w.NewTimer(t.applyRules), w.NewTimer(t.seatGames), w.NewTimer(t.redraw)
	if !w.createdAfterStart[t.Code] { // its players get as long to come back as those of any match
		t.graceUntil, t.mayLackResults = w.ReturnDeadline(), !t.Done()
	}
	undo.Put(w.Undo, w.tournaments, t.Code, t)
	w.Change(t)
	t.rulesTimer.SetNow()
	return t
}

// CreateTournament stores a new tournament, and gives it a code.
func (w *World) CreateTournament(h tournament.Header) (*Tournament, error) {
	h.Code = w.NewCode()
	w.Store.CreateTournament(&h)
	if !w.ReturnDeadline().Reached(w.Uptime) { // later on, nobody is waited for in any case
		undo.Put(w.Undo, w.createdAfterStart, h.Code, true)
	}
	w.versions.tournaments++
	w.changed.room = w.changed.room || h.Listed
	t, err := w.Tournament(h.Code)
	if err == nil {
		t.scheduleReminder()
		w.tellClub(protocol.ClubTournament, t.Code)
	}
	return t, err
}

// unloadIfUnused takes a tournament that nobody needs out of memory. until is when its rules next have something to
// do, and it is loaded again then.
func (t *Tournament) unloadIfUnused(until uptime.Time) {
	w := t.world
	if len(t.followers) > 0 || !t.Done() && (t.State != tournament.Waiting || len(t.chat) > 0) || w.tournaments[t.Code] != t {
		return
	}
	t.rulesTimer.Stop()
	t.seatingTimer.Stop()
	t.redrawTimer.Stop()
	undo.Delete(w.Undo, w.tournaments, t.Code)
	w.tournamentTimer.SetBy(until)
}

// resumeTournaments schedules the loading of the tournaments that were under way when the server
// stopped, and of those that are due.
func (w *World) resumeTournaments() {
	w.tournamentsToLoad = slices.Concat(w.Store.TournamentsUnderWay(), w.Store.TournamentsDue(w.Now, tournament.LongestWait))
	w.tournamentsDueBy = w.Now
	w.tournamentTimer.SetNow()
}

// loadDueTournaments loads a few in each batch. Each then does what is due in a step of its own.
func (w *World) loadDueTournaments() error {
	if len(w.tournamentsToLoad) == 0 {
		w.tournamentsToLoad, w.tournamentsDueBy = w.Store.TournamentsDue(w.Now, tournament.LongestWait), w.Now
	}
	some := min(len(w.tournamentsToLoad), loadAtOnce)
	w.loadTournaments(w.tournamentsToLoad[:some])
	w.tournamentsToLoad = w.tournamentsToLoad[some:]
	if len(w.tournamentsToLoad) > 0 {
		w.tournamentTimer.SetForNextBatch()
	} else {
		w.tournamentTimer.SetByWallClock(w.Store.NextTournamentDue(w.tournamentsDueBy, tournament.LongestWait))
	}
	return nil
}

// loadTournaments skips a tournament that is damaged. Tournament has logged it.
func (w *World) loadTournaments(codes []string) (loaded []*Tournament) {
	for _, code := range codes {
		if t, err := w.Tournament(code); err == nil {
			loaded = append(loaded, t)
		}
	}
	return loaded
}

// Tournaments lists the tournaments in memory, by code.
func (w *World) Tournaments() []*Tournament {
	return slices.SortedFunc(maps.Values(w.tournaments), func(a, b *Tournament) int { return cmp.Compare(a.Code, b.Code) })
}

// openTournamentsOf loads the open tournaments that a player has entered or organised.
func (w *World) openTournamentsOf(id person.ID) []*Tournament {
	return w.loadTournaments(slices.Concat(w.Store.OpenEntries(id, w.Account(id).TokenHash), w.Store.OpenTournamentsBy(id)))
}

// renameEntrant gives the tournaments in memory a player's new name, or "" for a deleted account. They keep their own
// copy of each name, because their standings are worked out beside the loop.
func (w *World) renameEntrant(id person.ID, name string) error {
	codes := w.Store.TournamentsOf(id, w.Account(id).TokenHash)
	if len(codes) > 0 {
		w.versions.tournaments++
	}
	for _, code := range codes {
		if t := w.tournaments[code]; t != nil {
			if err := t.Save(t.Rename(id, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// TournamentPage returns the page of a tournament in memory, or nil. The page is filled once the step is committed.
func (w *World) TournamentPage(code string) *PublishedPage {
	if t := w.tournaments[code]; t != nil {
		return t.page
	}
	return nil
}

// TournamentsVersion grows when a list of tournaments would change, or one that has ended does.
// It may be called from any goroutine.
func (w *World) TournamentsVersion() int { return int(w.tournamentsVersion.Load()) }

// tournamentPageFor returns the page of a match's tournament, or nil. It loads none for a finished match, as that may be huge.
func (w *World) tournamentPageFor(m *match.Match) *PublishedPage {
	if m.Tournament != "" && m.Running() {
		w.loadTournaments([]string{m.Tournament})
	}
	return w.TournamentPage(m.Tournament)
}
