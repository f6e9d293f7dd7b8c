package simulation

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func init() { register(tournaments) }

// tournaments seat their entrants unasked, wherever those are and whatever they do.
func tournaments(w *world) {
	share := pick(w, 0, 0.5, 1, 1)
	some := func(query string, args ...any) string { return cmp.Or(recent(w, w.texts(query, args...)), "ZZZZZZ") }
	fewAreOpen := func(c *client) bool { return member(c) && len(w.openTournaments()) < 3 }
	someAreOpen := func(*client) bool { return len(w.openTournaments()) > 0 }
	organiser := func(c *client) bool {
		return member(c) && slices.ContainsFunc(w.openTournaments(), func(t openTournament) bool { return t.organiser == c.account().id })
	}
	following := func(c *client) bool { return c.online() && c.status.Tournament != "" }
	w.word("TOURNAMENT", func(*client) string {
		return some(`SELECT code FROM tournaments ORDER BY state IN ('waiting', 'running'), created`)
	})
	w.word("OPENED", func(*client) string {
		return some(`SELECT code FROM tournaments WHERE state IN ('waiting', 'running')`)
	})
	w.word("ORGANISED", func(c *client) string {
		return some(`SELECT code FROM tournaments WHERE organiser = ? AND state IN ('waiting', 'running')`, c.player())
	})

	w.command(3*share, fewAreOpen, "organise arena duel|duel|pairs for=1m|for=4m pause=0s|pause=3s [in=20s] [rated|bots=easy] [listed]")
	w.command(3*share, fewAreOpen, "organise swiss duel|duel|pairs rounds=2|rounds=4 pause=0s|pause=3s [in=90s] [clock=1d|clock=1+0] [rated|bots=easy]")
	w.command(0.05*share, fewAreOpen, "organise|organize swiss duel in=1m repeat=daily listed")
	w.command(12*share, someAreOpen, "enter|join OPENED")
	w.command(0.5*share, someAreOpen, "withdraw [OPENED]")
	w.command(2*share, organiser, "begin ORGANISED")
	w.command(0.1*share, organiser, "cancel ORGANISED")
	w.command(0.1*share, organiser, "addbot ORGANISED easy")
	w.command(1*share, organiser, "expel ORGANISED NAME")
	w.command(0.5*share, anybody, "watch TOURNAMENT")
	w.command(0.5*share, following, "leave")
	w.command(4*share, anybody, "standings TOURNAMENT|OPENED")
	w.command(0.3*share, anybody, "tournaments")

	w.atRest("a tournament doubles no match", w.checkNothingDoubled)
	w.atRest("a tournament loses no result", w.gameChecker())
	w.atRest("a tournament waits for nobody", w.checkTournamentProgress)
	w.atRest("the standings are the stored results", w.checkTournamentStandings)
}

type openTournament struct {
	code      string
	organiser int64
}

func (w *world) openTournaments() []openTournament {
	if s := &w.stored; s.openTournaments == nil {
		var t openTournament
		s.openTournaments = []openTournament{}
		w.query(`SELECT code, coalesce(organiser, 0) FROM tournaments WHERE state IN ('waiting', 'running')`, nil, []any{&t.code, &t.organiser},
			func() { s.openTournaments = append(s.openTournaments, t) })
	}
	return w.stored.openTournaments
}

func (w *world) checkNothingDoubled() {
	if !w.step.wrote("tournament_games", "tournaments") {
		return
	}
	for what, query := range map[string]string{
		"matches without exactly one game": `SELECT count(*) FROM matches WHERE tournament != '' AND
			(SELECT count(*) FROM tournament_games g WHERE g.tournament = matches.tournament AND g.match = code) != 1`,
		"games whose match is not stored": `SELECT count(*) FROM tournament_games WHERE match != '' AND match NOT IN (SELECT code FROM matches)`,
		"entrants in two games at once, or in a round": `SELECT count(*) FROM (SELECT 1 FROM tournament_games, json_tree(sides)
			WHERE type = 'integer' AND (outcome = '' OR round > 0) GROUP BY tournament, round, atom HAVING count(*) > 1)`,
	} {
		if n := w.number(query); n > 0 {
			w.failf("there are %d %s", n, what)
		}
	}
}

// gameChecker allows no delay, as a result and its game are one transaction.
func (w *world) gameChecker() func() {
	counted := map[string]bool{}
	return func() {
		if !w.step.wrote("matches", "tournament_games") {
			return
		}
		var code, outcome, absent string
		w.query(`SELECT match, outcome, absent FROM tournament_games WHERE match != ''`, nil, []any{&code, &outcome, &absent}, func() {
			m := w.stored.matches[code]
			if outcome != "" && !counted[code] {
				counted[code] = true
				w.covered.other["tournament results"]++
			}
			agrees := map[string]bool{
				"":      m.result == "",
				"first": m.public.Winners.Has(engine.Red), "second": m.public.Winners.Has(engine.Blue),
				"draw": m.result == "draw", "early_draw": m.result == "draw", "nobody": m.result == "aborted",
			}[outcome]
			if forfeited := absent != "null" && m.result != ""; !agrees && !forfeited {
				w.failf("%s has the result %q, and its game %q", code, m.result, outcome)
			}
		})
	}
}

// checkTournamentProgress allows a few seconds after a failing disk, and the usual time after a restart.
func (w *world) checkTournamentProgress() {
	if !w.calmFor(5*time.Second) || w.step.passed == 0 || len(w.openTournaments()) == 0 {
		return
	}
	now := w.wall.now().UnixMilli()
	for what, query := range map[string]string{
		"have not begun on time": `SELECT count(*) FROM tournaments WHERE state = 'waiting' AND starts BETWEEN 1 AND ?1`,
		"have not ended on time": `SELECT count(*) FROM tournaments WHERE state = 'running' AND ends BETWEEN 1 AND ?1`,
		"rest too long between rounds": `SELECT count(*) FROM tournaments WHERE state = 'running' AND format = 'swiss' AND NOT EXISTS
				(SELECT 1 FROM tournament_games WHERE tournament = code AND (outcome = '' OR ended + pause / 1000000 > ?1))`,
	} {
		if n := w.number(query, now-1); n > 0 {
			w.failf("%d tournaments %s", n, what)
		}
	}
	const slowDisk = 10 * time.Minute // held commits delay the start of the minute
	if w.calmFor(11*time.Minute) && time.Since(w.wall.jumpedAt) > slowDisk {
		var game string
		w.query(`SELECT format('%s of the %s %s %s (%s), paired %d s ago,', sides, state, format, code, clock, (?1 - paired) / 1000)
				FROM tournament_games JOIN tournaments ON code = tournament WHERE outcome = '' AND match = '' AND paired < ?1 - ?2`,
			[]any{now, slowDisk.Milliseconds()}, []any{&game}, func() { w.failf("the game %s still waits for its players", game) })
	}
}

// checkTournamentStandings scores a Swiss from the rows alone.
func (w *world) checkTournamentStandings() {
	if len(w.step.calls) != 1 || !w.step.calls[0].accepted("standings") || len(w.step.written) > 0 {
		return
	}
	shown := w.step.calls[0].reply.Answer.(protocol.Standings)
	if games := w.number(`SELECT count(*) FROM tournament_games WHERE tournament = ?`, shown.Code); games != len(shown.Matches) {
		w.failf("%s shows %d matches, and has %d", shown.Code, len(shown.Matches), games)
	}
	var points float64
	var want, got []float64
	w.query(`SELECT (SELECT total(CASE WHEN outcome IN ('draw', 'early_draw') THEN 0.5
				WHEN outcome IN ('first', 'bye') THEN side.key = 0 WHEN outcome = 'second' THEN side.key = 1 END)
			FROM tournament_games g, json_each(sides) side WHERE g.tournament = code AND side.value ->> 0 = e.number AND (ends = 0 OR ended <= ends)) AS points
		FROM entrants e JOIN tournaments ON code = tournament WHERE code = ? AND slot = 0 AND status != 'removed' ORDER BY points DESC`,
		[]any{shown.Code}, []any{&points}, func() { want = append(want, points) })
	for _, p := range shown.Placings {
		got = append(got, p.Points)
	}
	if len(got) != len(want) || shown.Format == "swiss" && !slices.Equal(got, want) {
		w.failf("%s shows the points %v, and the rows give %v", shown.Code, got, want)
	}
}
