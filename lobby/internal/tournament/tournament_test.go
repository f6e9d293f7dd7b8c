package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/uptime"
)

// event runs a tournament as the lobby does. Its players are a, b, c and so on.
type event struct {
	*Tournament
	tb     testing.TB
	now    uptime.Moment
	people People
}

// organise enters players, or pairs such as "ab".
func organise(tb testing.TB, options, entries string) *event {
	o, err := Parse(strings.Fields(options), noon)
	e := &event{&Tournament{Header: Header{Options: o, State: Waiting, Created: noon}}, tb, uptime.Moment{Now: noon, Uptime: 1}, People{}}
	e.must(Change{}, err)
	for entry := range strings.FieldsSeq(entries) {
		e.must(e.enter(entry))
	}
	return e
}

func (e *event) enter(letters string) (Change, error) {
	var players []Player
	for _, letter := range letters {
		players = append(players, Player{ID: person.ID(letter), Name: string(letter)})
		e.people[person.ID(letter)] = Person{Presence: Free}
	}
	return e.Enter(players, e.now.Uptime)
}

func (e *event) world() People { return e.people }

func (e *event) take(c Change) { e.Tournament = e.With(c) }

func (e *event) must(c Change, err error) {
	if e.tb.Helper(); err != nil {
		e.tb.Fatal(err)
	}
	e.take(c)
}

// pass lets time go by, and does all that comes due.
func (e *event) pass(d time.Duration) *event {
	for until := e.now.Uptime.Add(d); ; {
		c, again := e.Next(e.now, e.world)
		switch e.take(c); {
		case !c.Empty():
		case again == 0 || again > until:
			e.moveTo(until)
			return e
		default:
			e.moveTo(again)
		}
	}
}

func (e *event) moveTo(moment uptime.Time) {
	e.now = uptime.Moment{Now: e.now.Now.Add(moment.Sub(e.now.Uptime)), Uptime: moment}
}

// finish ends the game that a player is in: "a wins", "a draws", "a agrees" early, or "a aborts".
func (e *event) finish(stories ...string) {
	for _, story := range stories {
		name, verb, _ := strings.Cut(story, " ")
		entrant, _ := e.EntrantNamed(name)
		games := e.Unfinished()
		g := games[slices.IndexFunc(games, func(g Game) bool { return g.Has(entrant.Number) })]
		seat := engine.Seat(slices.IndexFunc(e.Chairs(g), func(c Chair) bool { return c.Name == name }))
		r := map[string]Result{
			"wins":   {Result: engine.Won, Winners: e.Mode.Side(seat)},
			"draws":  {Result: engine.Drawn},
			"agrees": {Result: engine.Drawn, Early: true},
			"aborts": {Result: engine.Aborted, Absent: engine.Seats(0).With(seat)},
		}[verb]
		e.take(e.Finish(map[int]Result{g.Number: r}, e.now.Uptime))
		e.pass(0)
	}
}

func (e *event) table() string {
	var lines []string
	for _, r := range e.Standings() {
		line := ""
		for _, p := range r.Players {
			line += p.Name
		}
		if r.Status == Paused {
			line += "(paused)"
		}
		lines = append(lines, fmt.Sprint(line, " ", r.Points, "/", r.Tiebreak))
	}
	return strings.Join(lines, ", ")
}

func (e *event) want(state State, table string) {
	if e.tb.Helper(); e.State != state || e.table() != table {
		e.tb.Errorf("it is %s with %q, want %s with %q", e.State, e.table(), state, table)
	}
}

func TestArenaPoints(t *testing.T) {
	e := organise(t, "arena duel in=0s pause=0s", "a b").pass(0)
	e.finish("a wins", "a wins", "a wins", "a draws", "a wins", "a wins", "a agrees", "a wins", "b wins")
	var points []float64
	for _, s := range e.Standings()[0].Scores {
		points = append(points, s.Points)
	}
	if want := []float64{2, 2, 4, 2, 2, 2, 0, 2, 0}; !slices.Equal(points, want) {
		t.Errorf("a scored %v, want %v", points, want)
	}
	e.pass(30*time.Minute + time.Second).finish("b wins")
	e.want(Over, "a 16/6, b 3/1")
	if winners := e.Winners(e.Standings()); len(winners) != 1 || winners[0].Number != 1 || len(e.Unfinished()) > 0 {
		t.Errorf("the winners are %v, and unfinished are %v", winners, e.Unfinished())
	}
}

func TestAnArenaPairsOnlyThoseWhoAreRestedAndFree(t *testing.T) {
	e := organise(t, "arena duel in=0s", "a b c d")
	e.people['c'], e.people['d'] = Person{Presence: Offline}, Person{Presence: Busy}
	e.pass(0).finish("a wins")
	if e.pass(14 * time.Second); len(e.Games) != 1 {
		t.Fatalf("during the pause: %v", e.Games)
	}
	e.pass(time.Second).finish("b aborts")
	e.must(e.enter("e"))
	e.pass(15 * time.Second).finish("e wins")
	e.want(Running, "a 4/2, e 2/1, b(paused) 0/0, c 0/0, d 0/0")
}

func TestAPartnerByChanceDoesNotPayForAForfeit(t *testing.T) {
	e := organise(t, "arena pairs in=0s pause=0s", "a b cd").pass(0)
	e.finish("a wins", "a wins", "b aborts")
	e.must(e.enter("b"))
	e.pass(0).finish("a wins")
	e.want(Running, "a 8/3, b 6/3, cd 2/1")
}

func TestSwissPointsAndSonnebornBerger(t *testing.T) {
	e := organise(t, "swiss duel in=0s pause=0s rounds=9", "a b c").pass(0)
	for e.State == Running {
		g := e.Unfinished()[0]
		switch {
		case !g.Has(1):
			e.finish("b wins")
		case g.Has(2):
			e.finish("a agrees")
		default:
			e.finish("c wins")
		}
	}
	e.want(Over, "b 2.5/2.75, c 2/1.5, a 1.5/1.25")
	if e.Rounds != 3 {
		t.Errorf("it had %d rounds", e.Rounds)
	}
}

func TestASwissOfPairsMakesUpItsNumbers(t *testing.T) {
	for options, want := range map[string]string{
		"":          "ab 0/0, cnormal#1 0/0, de 0/0",
		"rated":     "ab 0/0, cd 0/0",
		"bots=easy": "ab 0/0, ceasy#3 0/0, deasy#2 0/0, eeasy#1 0/0",
	} {
		e := organise(t, "swiss pairs "+options, "ab c d e")
		e.must(e.Begin(e.now, e.world))
		e.want(Running, want)
	}
}

func TestTooFew(t *testing.T) {
	e := organise(t, "swiss pairs in=1m", "ab c")
	if _, err := e.Begin(e.now, e.world); codeOf(err) != "too_few_entrants" {
		t.Errorf("begin: %v", err)
	}
	arena := organise(t, "arena duel in=1m", "a").pass(time.Minute)
	arena.want(Running, "a 0/0")
	for _, e := range []*event{e.pass(time.Minute), arena.pass(time.Hour)} {
		if e.State != Cancelled || !e.TooFew {
			t.Errorf("the %s is %s", e.Format, e.State)
		}
	}
	organise(t, "arena duel", "").pass(LongestWait).want(Cancelled, "")
}

func TestEntering(t *testing.T) {
	e := organise(t, "arena pairs pause=1h", "a b c ab ba d e f")
	e.must(e.Withdraw('f'))
	removed, _ := e.EntrantNamed("E")
	e.must(e.Remove(removed, Expulsion, e.now.Uptime))
	e.want(Waiting, "c 0/0, ab 0/0, d 0/0")
	e.must(e.Begin(e.now, e.world))
	e.pass(0).must(e.Withdraw('b'))
	for entry, want := range map[string]string{"e": "barred", "ge": "barred", "gc": "partner_entered", "a": "partner_withdrew"} {
		if _, err := e.enter(entry); codeOf(err) != want {
			t.Errorf("%s: got %v, want %s", entry, err, want)
		}
	}
	e.want(Running, "c 0/0, ab(paused) 0/0, d 0/0")
	e.must(e.enter("ab"))
	e.want(Running, "c 0/0, ab 0/0, d 0/0")

	if _, err := organise(t, "swiss duel in=0s", "a b").pass(0).enter("c"); codeOf(err) != "tournament_begun" {
		t.Errorf("late for a Swiss: %v", err)
	}
	if _, err := organise(t, "swiss duel rated", "").Enter([]Player{{ID: -1}}, 1); codeOf(err) != "not_rateable" {
		t.Errorf("a guest in a rated one: %v", err)
	}
}

// Random results, forfeits, withdrawals and returns never wedge a tournament or seat somebody twice.
func TestEveryTournamentEnds(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		format := []string{"arena duel for=5m", "arena pairs for=5m", "swiss duel", "swiss pairs"}[seed%4]
		entries := strings.Fields("a b c d e f g h i j k m n")[:4+random.IntN(10)]
		e := organise(t, format+" in=0s"+[]string{"", " bots=easy"}[random.IntN(2)], strings.Join(entries, " ")).pass(0)
		for step := 0; e.State == Running; step++ {
			playing := map[pairing.Entrant]bool{}
			for _, g := range e.Unfinished() {
				for _, number := range slices.Concat(g.Sides[0], g.Sides[1]) {
					if playing[number] || slices.ContainsFunc(e.Chairs(g), func(c Chair) bool { return c.Name == "" }) || step > 500 {
						t.Fatalf("seed %d, step %d: %+v", seed, step, e.Unfinished())
					}
					playing[number] = true
				}
			}
			switch games, name := e.Unfinished(), entries[random.IntN(len(entries))]; {
			case step%7 == 3:
				c, _ := e.Withdraw(person.ID(name[0]))
				e.take(c)
			case step%3 == 1:
				c, _ := e.enter(name)
				e.take(c)
			case len(games) > 0:
				e.finish(e.Chairs(games[0])[random.IntN(2)].Name + []string{" wins", " wins", " draws", " aborts"}[random.IntN(4)])
			}
			e.pass(10 * time.Second)
		}
		if e.State != Over || len(e.Games) == 0 {
			t.Fatalf("seed %d: it is %s after %d games", seed, e.State, len(e.Games))
		}
	}
}

// BenchmarkNext is all the work for one round: the standings, and then the pairing.
func BenchmarkNext(b *testing.B) {
	for options, size := range map[string]int{"arena duel": 1000, "arena pairs": 1000, "swiss duel rounds=11": 500} {
		b.Run(fmt.Sprint(options, " of ", size), func(b *testing.B) {
			random, e := rand.New(rand.NewPCG(1, 0)), organise(b, options+" in=0s", "")
			for i := range size {
				e.must(e.enter(string(rune('a' + i))))
			}
			for range 10 {
				results := map[int]Result{}
				for _, g := range e.pass(e.Pause).Unfinished() {
					results[g.Number] = Result{Result: engine.Won, Winners: e.Mode.Side(engine.Seat(random.IntN(2)))}
				}
				e.take(e.Finish(results, e.now.Uptime))
			}
			e.moveTo(e.now.Uptime.Add(e.Pause))
			for b.Loop() {
				if c, _ := e.Next(e.now, e.world); len(c.Games) < size/5 {
					b.Fatalf("only %d games", len(c.Games))
				}
			}
		})
	}
}
