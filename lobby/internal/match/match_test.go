package match

import (
	"errors"
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/think"
)

// rig is a registry on a real database, in a bubble where time passes only when told to.
type rig struct {
	*Registry
	t        *testing.T
	dir      string
	onChange func(Change)
}

var (
	tokens    = [2]string{code.Hash("red"), code.Hash("blue")}
	red, blue = person.OfGuest(tokens[0]), person.OfGuest(tokens[1])
)

func inRig(t *testing.T, test func(*rig)) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, dir: dir, onChange: func(Change) {}}
		r.boot()
		defer func() { r.shutDown() }()
		test(r)
	})
}

func (r *rig) boot() {
	db, err := store.Open(r.dir, store.Hooks{})
	r.check(err)
	r.Registry = NewRegistry(Config{Store: db, Pool: think.NewPool(), Log: slog.New(slog.DiscardHandler), OnChange: func(c Change) { r.onChange(c) }})
	r.Schedule()
}

func (r *rig) shutDown() {
	r.Close()
	r.check(r.Store.Close())
}

func (r *rig) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// duel starts one between two guests, or red and a computer player.
func (r *rig) duel(clock string, level bot.Level) *Match {
	r.t.Helper()
	plan := Plan{Code: code.New()}
	plan.Table.Clock, _ = terms.ParseClock(clock)
	plan.Table.Chairs[engine.Red] = seating.Chair{Player: red, Name: "otter", TokenHash: tokens[0]}
	if plan.Table.Chairs[engine.Blue] = (seating.Chair{Computer: level}); level == 0 {
		plan.Table.Chairs[engine.Blue] = seating.Chair{Player: blue, Name: "heron", TokenHash: tokens[1]}
	}
	m, err := r.Start(plan)
	r.check(err)
	m.Tick()
	return m
}

func act(m *Match, id person.ID, line string) error {
	a, err := engine.ParseAction(line)
	if err == nil {
		_, err = m.Act(id, a, false)
	}
	return err
}

// begin plays a live duel up to red's first move.
func (r *rig) begin(m *Match) {
	r.t.Helper()
	r.check(errors.Join(act(m, red, "setup RPSRDCPS"), act(m, blue, "setup SSPPRRCD"), act(m, red, "throw rock"), act(m, blue, "throw scissors")))
}

func (r *rig) reopen(code string) *Snapshot {
	r.t.Helper()
	m, err := r.Open(code)
	r.check(err)
	defer m.Release()
	return m.Snapshot()
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestAMatchSleepsWhenUnusedAndIsWokenWhenDue(t *testing.T) {
	inRig(t, func(r *rig) {
		m := r.duel("60+0", 0)
		r.begin(m)
		pass(time.Minute)
		m.Release()
		equal(r.t, "matches in memory", r.Len(), 0)
		equal(r.t, "an action on a match that was let go", errors.Is(act(m, red, "move c3 d4"), refuse.NoTable), true)
		pass(19 * time.Minute)
		clocks := r.reopen(m.Code).Time
		equal(r.t, "when red's time is up", time.Until(clocks.At.Add(clocks.Left[engine.Red])), 40*time.Minute)
		pass(40*time.Minute - time.Second)
		equal(r.t, "running a second before", r.reopen(m.Code).Running(), true)
		pass(time.Second)
		equal(r.t, "the winner", r.reopen(m.Code).Public.Winners.First(), engine.Blue)
		equal(r.t, "matches in memory at the end", r.Len(), 0)
	})
}

func TestTheSchedulerComesToEveryMatchAfterARestart(t *testing.T) {
	inRig(t, func(r *rig) {
		const each = 2*wakeAtOnce + 1
		for range each {
			r.duel("none", 0)
			r.duel("1d", 0).Release()
		}
		r.shutDown()
		r.boot()
		pass(24*time.Hour - time.Minute)
		running, _ := r.Store.CountRunning()
		equal(r.t, "running", running, 2*each)
		equal(r.t, "in memory", r.Len(), 0)
		pass(2 * time.Minute)
		running, _ = r.Store.CountRunning()
		equal(r.t, "running after a day", running, 0)
	})
}

func TestOpeningSideBySideGivesOneMatch(t *testing.T) {
	inRig(t, func(r *rig) {
		first := r.duel("none", 0)
		first.Release()
		var opened [8]*Match
		var all sync.WaitGroup
		for i := range opened {
			all.Go(func() { opened[i], _ = r.Open(first.Code) })
		}
		all.Wait()
		for _, m := range opened {
			equal(r.t, "the match", m, opened[0])
		}
		_, err := r.Open("CCCCCC")
		equal(r.t, "an unknown code", errors.Is(err, store.ErrNotFound), true)
		equal(r.t, "in memory", r.Len(), 1)
	})
}

func TestASnapshotShowsEachViewerOnlyTheirOwn(t *testing.T) {
	inRig(t, func(r *rig) {
		m := r.duel("none", 0)
		r.begin(m)
		r.check(m.Note(red, engine.Blue.Figure(0), engine.Captain))
		for id, own := range map[person.ID]engine.Seat{red: engine.Red, blue: engine.Blue, 7: engine.NoSeat, 0: engine.NoSeat} {
			seen := m.Snapshot().For(id)
			for f, figure := range seen.View.Figures[:16] {
				equal(r.t, "an item is shown", figure.Item != engine.NoItem, engine.FigureID(f).Seat() == own)
			}
			equal(r.t, "red's note is shown", seen.Notes[engine.Blue.Figure(0)] != engine.NoItem, id == red)
		}
	})
}

func TestASeatMayOpenOnlySoManyDrawOffers(t *testing.T) {
	inRig(t, func(r *rig) {
		m := r.duel("none", 0)
		r.begin(m)
		for range maxOffers {
			r.check(errors.Join(act(m, red, "draw"), act(m, blue, "draw no")))
		}
		m.Release()
		m, err := r.Open(m.Code)
		r.check(err)
		equal(r.t, "one more, after a reload", errors.Is(act(m, red, "draw"), refuse.TooManyOffers), true)
		r.check(errors.Join(act(m, blue, "draw"), act(m, red, "draw")))
		equal(r.t, "accepting another's", m.Snapshot().Public.Result, engine.Drawn)
	})
}

func TestAComputerPlayerGoesOnInADailyMatchThatNobodyHolds(t *testing.T) {
	inRig(t, func(r *rig) {
		m := r.duel("3d", bot.Easy)
		r.check(act(m, red, "setup RPSRDCPS"))
		m.Release()
		pass(0)
		row, err := r.Store.Match(m.Code)
		r.check(err)
		equal(r.t, "whom the row waits for", row.Waiting, engine.Seats(0).With(engine.Red))
		equal(r.t, "in memory", r.Len(), 0)
	})
}

func TestAPanicEndsOnlyItsOwnMatch(t *testing.T) {
	inRig(t, func(r *rig) {
		faulty, other := r.duel("none", 0), r.duel("none", 0)
		err := faulty.change(func() error { panic("a fault") })
		equal(r.t, "the error", errors.Is(err, refuse.Internal), true)
		pass(retryDelay)
		equal(r.t, "the result", faulty.Snapshot().Public.Result, engine.Aborted)
		r.begin(other)
	})
}

func TestOnlyAMatchThatIsCalledOffLeavesNoResultInAnInbox(t *testing.T) {
	for name, way := range map[string]struct {
		abort   func(*Match)
		results int
	}{
		"a panic":    {func(m *Match) { _ = m.change(func() error { panic("a fault") }) }, 1},
		"a forfeit":  {(*Match).AbortOrRetry, 1},
		"called off": {(*Match).CallOff, 0},
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(r *rig) {
				otter, err := r.Store.CreateAccount("key", "otter", "", time.Now())
				r.check(err)
				plan := Plan{Code: code.New(), Present: engine.Seats(0).With(engine.Red)}
				plan.Table.Clock, _ = terms.ParseClock("3d")
				plan.Table.Chairs[engine.Red], plan.Table.Chairs[engine.Blue] = seating.Chair{Player: otter}, seating.Chair{Computer: bot.Easy}
				m, err := r.Start(plan)
				r.check(err)
				way.abort(m)
				pass(retryDelay)
				equal(r.t, "the result", m.Snapshot().Public.Result, engine.Aborted)
				inbox, err := r.Store.Inbox(otter, 9)
				r.check(err)
				equal(r.t, "results in the inbox", len(inbox), way.results)
			})
		})
	}
}

func TestChangesAreToldInOrderAndOnlyOnceStored(t *testing.T) {
	inRig(t, func(r *rig) {
		m := r.duel("5+3", 0)
		last := m.Snapshot()
		r.onChange = func(c Change) {
			actions, _ := r.Store.Actions(c.After.ID)
			if c.Before != last || len(actions) != c.After.Public.Seq {
				r.t.Errorf("action %d is told with %d stored, or out of order", c.After.Public.Seq, len(actions))
			}
			last = c.After
		}
		r.begin(m)
		equal(r.t, "the last action told", last.Public.Seq, 4)
	})
}

func TestAnAbsentSeatIsWaitedForAndThenTheOthersDecide(t *testing.T) {
	inRig(t, func(r *rig) {
		m := r.duel("none", 0)
		m.Attend(Attendance{Present: engine.Duel.Seats()})
		r.begin(m)
		m.Attend(Attendance{Present: engine.Seats(0).With(engine.Red)})
		pass(time.Hour)
		r.check(act(m, red, "move c4 d5"))
		equal(r.t, "the wait, from when it is their turn", time.Until(m.Snapshot().WaitUntil(engine.Blue)), AwayPatience)
		equal(r.t, "a verdict before that", errors.Is(m.Decide(red, engine.Blue, ResignSeat), refuse.NotOverdue), true)
		pass(AwayPatience)
		r.check(m.Decide(red, engine.Blue, WaitOn))
		equal(r.t, "overdue after waiting on", m.Snapshot().Overdue, 0)
		pass(AwayPatience)
		r.check(m.Decide(red, engine.Blue, LetComputer))
		pass(0)
		equal(r.t, "whose turn after the stand-in's", m.Snapshot().Public.Turn, engine.Red)
		m.Attend(Attendance{Present: engine.Duel.Seats()})
		m.Tick()
		equal(r.t, "stand-ins once they are back", m.Snapshot().StandIns, 0)
	})
}

func TestASeatThatWasHandedOverCanBeReclaimedAndCalledOff(t *testing.T) {
	inRig(t, func(r *rig) {
		m, token := r.duel("none", 0), code.Hash("other")
		r.begin(m)
		equal(r.t, "too early", errors.Is(m.HandBack(engine.Red, "lynx", token), refuse.NotOverdue), true)
		pass(AwayPatience)
		r.check(m.HandBack(engine.Red, "lynx", token))
		equal(r.t, "the first guest's seat", m.Snapshot().For(red).View.You, engine.NoSeat)
		r.check(m.Reclaim(tokens[0]))
		equal(r.t, "the second's", m.Snapshot().For(person.OfGuest(token)).View.You, engine.NoSeat)
		equal(r.t, "the second's token", errors.Is(m.Reclaim(token), refuse.BadToken), true)
		equal(r.t, "the opponent's abort", errors.Is(m.AbortReclaimed(blue), refuse.NotHandedBack), true)
		r.check(m.AbortReclaimed(red))
	})
}

func TestAClashRubsOutANoteButNotInAnEarlierSnapshot(t *testing.T) {
	inRig(t, func(r *rig) {
		m := r.duel("none", 0)
		r.begin(m)
		r.check(errors.Join(act(m, red, "move c4 d5"), act(m, blue, "move g5 f5"), act(m, red, "move d5 e5")))
		before := m.Snapshot()
		stone, _ := engine.ParseStone("f5")
		attacker := before.Public.At(stone)
		r.check(errors.Join(m.Note(red, attacker, engine.Rock), act(m, blue, "move f5 e5")))
		equal(r.t, "before", before.For(red).Notes[attacker], engine.Rock)
		equal(r.t, "after", m.Snapshot().For(red).Notes[attacker], engine.NoItem)
	})
}

func TestALiveClockStandsAfterARestartUntilBothAreBack(t *testing.T) {
	inRig(t, func(r *rig) {
		first := r.duel("5+0", 0)
		r.begin(first)
		pass(time.Minute)
		r.shutDown()
		pass(time.Hour)
		r.boot()
		m, err := r.Open(first.Code)
		r.check(err)
		m.Tick()
		pass(time.Minute)
		equal(r.t, "paused", m.Snapshot().Time.Paused, true)
		m.Attend(Attendance{Present: engine.Duel.Seats()})
		m.Tick()
		clocks := m.Snapshot().Time
		equal(r.t, "whose clock runs", clocks.Running, engine.Red)
		equal(r.t, "what is on it", clocks.Left[engine.Red], 4*time.Minute)
	})
}
