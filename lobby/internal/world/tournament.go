package world

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/standings"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
)

const redrawPageEvery = 500 * time.Millisecond

// PublishedPage always has a tournament's latest page. It may be read from any goroutine.
type PublishedPage = atomic.Pointer[standings.Page]

// Tournament is one in memory. It is there while it has anything left to do, or anybody follows it.
// Package tournament has the rules, which return changes for Save.
type Tournament struct {
	*tournament.Tournament

	world     *World
	followers sessionSet
	chat      chat.Log
	page      *PublishedPage

	rulesTimer, seatingTimer, redrawTimer *loop.Timer

	redrawnAt  uptime.Time
	graceUntil uptime.Time         // after a restart, nobody forfeits before this
	noShowAt   map[int]uptime.Time // by game, until its players have come
	unchecked  bool                // see takeMissedResults
	pairing    bool                // a worker is asking the rules what is next
	decision   *decision           // what it has found
	marks
}

func (t *Tournament) change() {
	if w := t.world; saveOnce(w, t, &t.marks) {
		w.changed.tournaments = append(w.changed.tournaments, t)
	}
}

// Tournament returns the one with a code, and loads it if it is not in memory.
// The error is store.ErrNotFound, or a refusal for one that is damaged.
func (w *World) Tournament(code string) (*Tournament, error) {
	if t := w.tournaments[code]; t != nil {
		return t, nil
	}
	stored, err := w.Store.Tournament(code)
	if err != nil {
		return nil, w.damaged("tournament", code, err)
	}
	t := &Tournament{Tournament: stored, world: w, followers: sessionSet{}, page: &PublishedPage{}, noShowAt: map[int]uptime.Time{}}
	t.rulesTimer, t.seatingTimer, t.redrawTimer = w.NewTimer(t.applyRules), w.NewTimer(t.seatGames), w.NewTimer(t.redraw)
	undo.Put(w.Undo, w.tournaments, code, t)
	w.Change(t)
	w.changed.tournamentList = true
	t.rulesTimer.SetNow()
	return t, nil
}

// Tournaments lists those in memory, by code. Every open one is among them.
func (w *World) Tournaments() []*Tournament {
	return slices.SortedFunc(maps.Values(w.tournaments), func(a, b *Tournament) int { return cmp.Compare(a.Code, b.Code) })
}

// TournamentPages returns those of the tournaments in memory. It may be called from any goroutine, and never waits.
func (w *World) TournamentPages() []*PublishedPage { return *w.tournamentPages.Load() }

// resumeTournaments loads those that the last run left unfinished. Their players get as long to come back as those of any match.
func (w *World) resumeTournaments() {
	for _, code := range w.Store.TournamentsToRun() {
		if t, err := w.Tournament(code); err == nil {
			t.graceUntil, t.unchecked = w.Clock.Started.Add(match.RestartPatience), true
		}
	}
}

// rankOldTournaments stores the ranks of those that an earlier format has left, one in each batch.
func (w *World) rankOldTournaments() {
	var timer *loop.Timer
	timer = w.NewTimer(func() error {
		if code := w.Store.TakeTournamentToRank(); code != "" {
			if t, err := w.Store.Tournament(code); err == nil { // one that is damaged keeps its winner
				w.Store.SaveRanks(t)
			}
			timer.SetForNextBatch()
		}
		return nil
	})
	timer.SetNow()
}

// CreateTournament stores a new one, and gives it a code.
func (w *World) CreateTournament(h tournament.Header) (*Tournament, error) {
	h.Code = w.NewCode()
	w.Store.CreateTournament(&h)
	return w.Tournament(h.Code)
}

// Decide saves what one of the tournament's rules returns.
func (t *Tournament) Decide(c tournament.Change, refusal error) error {
	if refusal != nil {
		return refusal
	}
	return t.Save(c)
}

// Save stores a change, tells those whom it concerns, and has the tournament go on from there.
func (t *Tournament) Save(c tournament.Change) error {
	w, before := t.world, t.Tournament
	if c.Empty() {
		return nil
	}
	t.store(c)
	if t.State != before.State {
		w.LogAfterCommit("tournament "+string(t.State), "tournament", t.Code, "entrants", len(t.Entrants))
		if t.State == tournament.Over { // so that the winners whom it announces stay its winners
			w.Store.KeepBannedOut(t.Code)
		}
	}
	t.tellChange(before, c)
	t.rulesTimer.SetNow()
	if sequel := before.Sequel(c, w.Now.In(w.TimeZone)); sequel != nil {
		if _, err := w.CreateTournament(*sequel); err != nil {
			return err
		}
	}
	return t.abortForfeited(c.Games)
}

func (t *Tournament) store(c tournament.Change) {
	w := t.world
	t.show(c)
	w.Store.SaveTournament(t.Tournament, c)
	w.changed.room = w.changed.room || c.Header != nil && t.Listed // every home screen shows the next listed one
}

// show makes a change in memory, and has the page made anew.
func (t *Tournament) show(c tournament.Change) {
	w := t.world
	w.Change(t)
	t.Tournament = t.With(c)
	t.redrawTimer.SetBy(max(w.Uptime, t.redrawnAt.Add(redrawPageEvery)))
}

// followClockJump works out anew the times of day that the tournament waits for, and those that its page shows.
func (t *Tournament) followClockJump() {
	if t.rulesTimer.SetNow(); t.State == tournament.Running {
		t.show(tournament.Change{})
	}
}

// redraw wakes only the screens that are on the page, and for any number of changes at most twice a second.
func (t *Tournament) redraw() error {
	w := t.world
	w.Change(t)
	t.redrawnAt = w.Uptime
	for s := range t.followers {
		if s.Table == nil && s.Via == ViaScreens {
			w.show(s)
		}
	}
	return nil
}

func (w *World) publishTournaments() {
	for _, t := range w.changed.tournaments {
		if last := t.page.Load(); last == nil || last.Tournament != t.Tournament {
			t.page.Store(standings.NewPage(t.Tournament, w.TimeZone, w.Clock))
			w.changed.room = w.changed.room || last == nil && t.Listed
		}
	}
	if w.changed.tournamentList {
		var pages []*PublishedPage
		for _, t := range w.Tournaments() {
			pages = append(pages, t.page)
		}
		w.tournamentPages.Store(&pages)
	}
}

func (t *Tournament) unloadIfDone() {
	if w := t.world; t.Done() && len(t.followers) == 0 && w.tournaments[t.Code] == t {
		undo.Delete(w.Undo, w.tournaments, t.Code)
		w.changed.tournamentList = true
	}
}

// renameEntrant gives the tournaments in memory a player's new name, as their standings are worked out
// beside the loop. A deleted account's is empty.
func (w *World) renameEntrant(id person.ID, name string) error {
	for _, t := range w.Tournaments() {
		if err := t.Save(t.Rename(id, name)); err != nil {
			return err
		}
	}
	return nil
}

// Follow makes a tournament the session's, and with nil it has none. Whenever the session
// is at no table, it is on that tournament's page and in its chat.
func (s *Session) Follow(t *Tournament) {
	w := s.world
	if last := s.Tournament; last != nil && last != t {
		if undo.Delete(w.Undo, last.followers, s); last.Done() {
			last.rulesTimer.SetNow() // it may now leave memory
		}
	}
	w.Change(s)
	if s.Tournament = t; t != nil {
		undo.Put(w.Undo, t.followers, s, struct{}{})
		s.OneShot = false
		s.Player.noteOnline()
	}
}

// followOwnTournament leads a player who connects back to the live tournament that they are playing in.
func (s *Session) followOwnTournament() {
	w, p := s.world, s.Player
	for _, code := range w.Store.OpenEntries(p.ID, p.TokenHash) {
		if t := w.tournaments[code]; t != nil && s.Tournament == nil && t.State == tournament.Running && !t.Clock.Daily() {
			s.Follow(t)
		}
	}
}
