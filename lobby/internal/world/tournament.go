package world

import (
	"sync/atomic"
	"time"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/standings"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
)

const redrawPageEvery = 500 * time.Millisecond

// PublishedPage always has a tournament's latest page. It may be read from any goroutine.
type PublishedPage = atomic.Pointer[standings.Page]

// Tournament is a tournament in memory. Package tournament has the rules, which return changes for Save.
type Tournament struct {
	*tournament.Tournament

	world     *World
	followers sessionSet
	chat      chat.Log
	page      *PublishedPage

	rulesTimer, seatingTimer, redrawTimer *loop.Timer

	redrawnAt      uptime.Time
	graceUntil     uptime.Time          // after a restart, nobody forfeits before this
	noShowAt       map[int]uptime.Time  // by game, until its players have come
	overLimit      map[person.ID]string // see checkArenaStorage
	mayLackResults bool                 // see recoverMissedResults
	pairing        bool                 // a worker is asking the rules what is next
	decision       *decision            // what it has found
	marks
}

func (t *Tournament) change() {
	if w := t.world; saveOnce(w, t, &t.marks) {
		w.changed.tournaments = append(w.changed.tournaments, t)
	}
}

// rankOldTournaments stores the ranks of the tournaments that ended before the database kept ranks. It
// does one in each batch.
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

// SaveUnlessRefused takes the two results of one of the tournament's rules. It returns the refusal, or
// else saves the change.
func (t *Tournament) SaveUnlessRefused(c tournament.Change, refusal error) error {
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
	t.applyAndStore(c)
	if t.State != before.State {
		w.LogAfterCommit("tournament "+string(t.State), "tournament", t.Code, "entrants", len(t.Entrants))
		if t.State == tournament.Over { // so that the winners whom it announces stay its winners
			w.Store.KeepBannedOut(t.Code)
		}
		if !t.State.Open() {
			w.forgetRerun(t.Code)
		}
	}
	t.tellChange(before, c)
	t.rulesTimer.SetNow()
	if next := before.NextInSeries(c, w.Now.In(w.TimeZone)); next != nil {
		if _, err := w.CreateTournament(*next); err != nil {
			return err
		}
	}
	return t.abortForfeited(c.Games)
}

func (t *Tournament) applyAndStore(c tournament.Change) {
	w := t.world
	t.applyInMemory(c)
	w.Store.SaveTournament(t.Tournament, c)
	w.changed.room = w.changed.room || c.Header != nil && t.Listed // every home screen shows the next listed one
}

// applyInMemory makes a change in memory, and has the page made anew.
func (t *Tournament) applyInMemory(c tournament.Change) {
	w := t.world
	w.Change(t)
	round := t.Round()
	t.Tournament = t.With(c)
	if c.Header != nil || len(c.Entrants)+len(c.Dropped) > 0 || t.Round() != round || !t.State.Open() {
		w.versions.tournaments++
	}
	t.redrawTimer.SetBy(max(w.Uptime, t.redrawnAt.Add(redrawPageEvery)))
}

// SetTitle changes the title of a stored tournament. It does not load the tournament, because one that
// has ended may be huge.
func (w *World) SetTitle(stored tournament.Header, title string) {
	w.Store.SetTitle(stored.Code, title)
	w.versions.tournaments++
	w.changed.room = w.changed.room || stored.Listed
	if t := w.tournaments[stored.Code]; t != nil {
		h := t.Header
		h.Title, h.TitleKnownSince = title, w.Now
		t.applyInMemory(tournament.Change{Header: &h})
	}
}

// followClockJump works out anew the times of day that the tournament waits for, and those that its page shows.
func (t *Tournament) followClockJump() {
	t.rulesTimer.SetNow()
	if t.State == tournament.Running {
		t.applyInMemory(tournament.Change{})
	}
}

// redraw wakes the screens that show the tournament's page or the result of one of its matches. It runs at most twice
// a second, however many changes there are. A running match shows the new places with its next action.
func (t *Tournament) redraw() error {
	w := t.world
	w.Change(t)
	t.redrawnAt = w.Uptime
	for s := range t.followers {
		if atResult := s.Table != nil && s.Table.tournamentPage == t.page && !s.Table.Running(); (s.Table == nil || atResult) && s.Via == ViaScreens {
			w.show(s)
		}
	}
	return nil
}

func (w *World) publishTournaments() {
	for _, t := range w.changed.tournaments {
		if last := t.page.Load(); last == nil || last.Tournament != t.Tournament {
			t.page.Store(standings.NewPage(t.Tournament, w.TimeZone, w.Clock))
		}
	}
	w.tournamentsVersion.Store(int64(w.versions.tournaments))
}

// Follow has the session follow a tournament, or with nil none. Whenever the session is at no table, it is on that
// tournament's page and in its chat.
func (s *Session) Follow(t *Tournament) {
	w := s.world
	if last := s.Tournament; last != nil && last != t {
		undo.Delete(w.Undo, last.followers, s)
		if len(last.followers) == 0 && last.State != tournament.Running {
			last.rulesTimer.SetNow() // it may now leave memory
		}
	}
	w.Change(s)
	s.Tournament = t
	if t != nil {
		undo.Put(w.Undo, t.followers, s, struct{}{})
		s.OneShot = false
		s.Player.noteOnline()
	}
}

// followOwnTournament leads a player who connects back to the live tournament that they are playing in.
func (s *Session) followOwnTournament() {
	w, p := s.world, s.Player
	for _, t := range w.loadTournaments(w.Store.RunningLiveEntries(p.ID, p.TokenHash)) {
		if s.Tournament == nil {
			s.Follow(t)
		}
	}
}
