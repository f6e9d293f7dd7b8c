package director

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

const swiss = "SWISS"

// hall is a venue where everybody is free unless they are listed, and nobody follows.
type hall struct {
	*Registry
	t       *testing.T
	players []person.ID
	busy    map[person.ID]bool
	told    []string
	deaf    bool // to results, as after a crash
}

// inHall begins a live Swiss of two, with one round.
func inHall(t *testing.T, prepare, test func(*hall)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		h, db := &hall{t: t, busy: map[person.ID]bool{}}, lobbytest.Store(t)
		sanctions, errSanctions := account.LoadSanctions(db)
		matches := match.NewRegistry(match.Config{Store: db, Log: slog.New(slog.DiscardHandler), OnChange: h.matchChanged})
		t.Cleanup(matches.Close)
		h.Registry = NewRegistry(Config{
			Store: db, Matches: matches, Sanctions: sanctions, Work: lobbytest.Work(t), Zone: time.UTC,
			NewCode: func() (string, error) { return code.New(), nil }, OpenVenue: func(*Director) Venue { return h },
		})
		options, err := tournament.Parse([]string{"swiss", "duel", "clock=60+0", "rounds=1"}, time.Now())
		header := tournament.Header{Options: options, Code: swiss, State: tournament.Waiting, Created: time.Now()}
		header.Organiser.ID = lobbytest.Account(t, db, "lynx").ID
		lobbytest.Is(t, errors.Join(errSanctions, err, db.CreateTournament(&header, 0)), nil)
		for _, name := range []string{"otter", "heron"} {
			p := tournament.Player{ID: lobbytest.Account(t, db, name).ID, Name: name}
			h.players = append(h.players, p.ID)
			lobbytest.Is(t, h.With(swiss, func(d *Director) error { return d.Decide(d.Tournament().Enter([]tournament.Player{p}, time.Now())) }), nil)
		}
		prepare(h)
		lobbytest.Is(t, h.With(swiss, func(d *Director) error { return d.Decide(d.Tournament().Begin(time.Now(), d.People)) }), nil)
		test(h)
	})
}

func (h *hall) matchChanged(c match.Change) {
	if d := h.loaded(swiss); d != nil && c.Ended() && !h.deaf {
		d.Report(c.After.Code, ResultOf(c.After))
	}
}

func (h *hall) Find(ids []person.ID) tournament.People {
	people := tournament.People{}
	for _, id := range ids {
		if people[id] = (tournament.Person{Presence: tournament.Free}); h.busy[id] {
			people[id] = tournament.Person{Presence: tournament.Busy}
		}
	}
	return people
}

func (h *hall) Start(plan match.Plan, _ bool) error {
	if len(h.busy) > 0 {
		return ErrNotFree
	}
	_, err := h.Matches.Start(plan)
	return err
}

func (h *hall) Tell(news News) {
	for _, n := range news.Personal {
		h.told = append(h.told, n.Code)
	}
	if news.General != nil {
		h.told = append(h.told, news.General.Code)
	}
}

func (*hall) NoShows(string) engine.Seats { return 0 }
func (*hall) Show(bool)                   {}
func (*hall) CloseIfEmpty() bool          { return true }

func (h *hall) after(d time.Duration) (page *Page) {
	h.t.Helper()
	time.Sleep(d)
	synctest.Wait()
	lobbytest.Is(h.t, h.With(swiss, func(d *Director) error { page = d.Page(); return nil }), nil)
	return page
}

func (h *hall) resign(id person.ID) {
	h.t.Helper()
	m, err := h.Matches.Open(h.after(0).Tournament.Games[0].Match)
	lobbytest.Is(h.t, err, nil)
	defer m.Release()
	_, err = m.Act(id, engine.Action{Verb: engine.Resign}, false)
	lobbytest.Is(h.t, err, nil)
}

func (h *hall) wonBy(name string) {
	h.t.Helper()
	page := h.after(time.Minute)
	best := page.Standings().Placings[0]
	lobbytest.Equal(h.t, "the end", fmt.Sprint(page.Tournament.State, best.Names, best.Points), "over["+name+"] 1")
	lobbytest.Equal(h.t, "tournaments in memory", len(h.all()), 0)
}

func TestAResultEndsTheTournamentAndItLeavesMemory(t *testing.T) {
	inHall(t, func(*hall) {}, func(h *hall) {
		h.resign(h.players[0])
		h.wonBy("heron")
	})
}

func TestAResultThatWasNeverReportedIsFoundOnResuming(t *testing.T) {
	inHall(t, func(h *hall) { h.deaf = true }, func(h *hall) {
		h.resign(h.players[1])
		lobbytest.Equal(h.t, "the state before", h.after(time.Hour).Tournament.State, tournament.Running)
		h.Registry = NewRegistry(h.Config)
		lobbytest.Is(h.t, h.Resume(), nil)
		h.wonBy("otter")
	})
}

func firstIsBusy(h *hall) { h.busy[h.players[0]] = true }

func TestWhoeverStaysBusyForAMinuteForfeits(t *testing.T) {
	inHall(t, firstIsBusy, func(h *hall) {
		lobbytest.Equal(h.t, "unfinished just before", len(h.after(noShowAfter-time.Second).Tournament.Unfinished()), 1)
		h.wonBy("heron")
		slices.Sort(h.told)
		lobbytest.Equal(h.t, "the news", strings.Join(h.told, " "), "forfeited tournament_over tournament_started won_by_forfeit")
	})
}

func TestAMatchStartsOnceItsPlayersAreFree(t *testing.T) {
	inHall(t, firstIsBusy, func(h *hall) {
		lobbytest.Equal(h.t, "the match", h.after(30 * time.Second).Tournament.Games[0].Match, "")
		lobbytest.Is(h.t, h.With(swiss, func(*Director) error { clear(h.busy); return nil }), nil)
		lobbytest.Equal(h.t, "it has started", h.after(retryStart).Tournament.Games[0].Match != "", true)
	})
}

func TestAnAccountThatWasDeletedUnnoticedForfeitsAtOnce(t *testing.T) {
	deleteFirst := func(h *hall) {
		_, err := h.Store.DeleteAccount(h.players[0])
		lobbytest.Is(h.t, err, nil)
	}
	inHall(t, deleteFirst, func(h *hall) {
		lobbytest.Equal(h.t, "unfinished games", len(h.after(retryStart).Tournament.Unfinished()), 0)
		h.wonBy("heron")
	})
}
