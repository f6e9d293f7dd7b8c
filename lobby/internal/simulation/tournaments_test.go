package simulation

import (
	"cmp"
	"slices"
	"strings"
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
	w.word("FOLLOWED", func(c *client) string { return cmp.Or(c.status.Tournament, "ZZZZZZ") })

	w.command(3*share, fewAreOpen, "organise arena duel|duel|pairs for=1m|for=4m pause=0s|pause=3s [in=20s] [rated|bots=easy] [listed]")
	w.command(3*share, fewAreOpen, "organise swiss duel|duel|pairs rounds=2|rounds=4 pause=0s|pause=3s [in=90s] [clock=1d|clock=1+0] [rated|bots=easy]")
	w.command(0.05*share, fewAreOpen, "organise|organize swiss duel in=1m repeat=daily listed")
	w.command(3*share, func(c *client) bool { return following(c) && c.session.TournamentPage().Ended() }, "organise again FOLLOWED")
	w.command(12*share, someAreOpen, "enter|join OPENED")
	w.command(0.5*share, someAreOpen, "withdraw [OPENED]")
	w.command(2*share, organiser, "begin ORGANISED")
	w.command(1*share, organiser, "title ORGANISED [Cup|Кубок]")
	w.command(0.2*share, member, "title TOURNAMENT")
	w.command(1*share, organiser, "reschedule ORGANISED in=0s|in=15s|in=2m|at=19:00|at=1999-12-31,19:00")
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
	w.atRest("the standings are what the counted matches give", w.checkTournamentStandings)
	w.atRest("a tournament's table shows the viewer's stored points", w.checkStandingsAtTables)
	w.atRest("a tournament that is run again has the same terms, and all are led to the one that they were shown", w.checkRerun)
	w.atRest("a void match scores nothing", w.checkVoidGames)
	w.atRest("a result is late only if its tournament had ended", w.lateChecker())
	w.atRest("a jump of the wall clock changes no running tournament", w.jumpChecker())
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
	now, uptime := w.wall.now().UnixMilli(), w.memory().Clock.Now().Add(-time.Millisecond)
	for what, query := range map[string]string{
		"have not begun on time": `SELECT count(*) FROM tournaments WHERE state = 'waiting' AND starts BETWEEN 1 AND ?1`,
		"have not ended on time": `SELECT count(*) FROM tournaments WHERE state = 'running' AND deadline BETWEEN 1 AND ?2`,
		"show a wrong end":       `SELECT count(*) FROM tournaments WHERE state = 'running' AND deadline != 0 AND abs(ends - ?1 - (deadline - ?2) / 1000000) > 3000`,
		"rest too long between rounds": `SELECT count(*) FROM tournaments WHERE state = 'running' AND format = 'swiss' AND NOT EXISTS
				(SELECT 1 FROM tournament_games g WHERE tournament = code AND (ended + pause > ?2 OR outcome = '' AND EXISTS
					(SELECT 1 FROM json_tree(sides) CROSS JOIN entrants e ON e.tournament = g.tournament AND e.number = atom WHERE status != 'removed')))`,
	} {
		if n := w.number(query, now-1, uptime); n > 0 {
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

// checkVoidGames allows for a "voidall" that is under way.
func (w *world) checkVoidGames() {
	if w.step.wrote("matches", "tournament_games", "pending_voids") && w.number(`SELECT count(*) FROM pending_voids`) == 0 {
		for _, code := range w.texts(`SELECT code FROM tournament_games g JOIN matches m ON code = match WHERE result != 'aborted' AND g.void != m.void`) {
			w.failf("%s and its game disagree", code)
		}
	}
}

// jumpChecker compares each tournament's state and results before and after a step that only sets the clock.
func (w *world) jumpChecker() func() {
	running := map[string]string{}
	return func() {
		if !w.step.wrote("tournament_games", "tournaments") && !w.step.restarted {
			return
		}
		onlyJumped := w.step.jumped && w.step.passed == 0 && len(w.step.calls) == 0 && !w.step.restarted && w.calmFor(5*time.Second)
		now := map[string]string{}
		var code, results string
		w.query(`SELECT code, (SELECT format('%d games, %d late', count(*), total(late)) FROM tournament_games WHERE tournament = code AND format = 'swiss')
			FROM tournaments WHERE state = 'running'`, nil, []any{&code, &results}, func() { now[code] = results })
		for code, before := range running {
			if onlyJumped && now[code] != before {
				w.failf("%s had %s, and now has %q", code, before, now[code])
			}
		}
		running = now
	}
}

// lateChecker holds a result to what it was when it came in, whatever the wall clock does later.
func (w *world) lateChecker() func() {
	wasLate := map[string]bool{}
	return func() {
		if !w.step.wrote("tournament_games", "tournaments") {
			return
		}
		var game string
		var late, timeIsUp bool
		w.query(`SELECT code || ' ' || number, late, state != 'running' OR deadline BETWEEN 1 AND ended
			FROM tournament_games JOIN tournaments ON code = tournament WHERE outcome != ''`, nil, []any{&game, &late, &timeIsUp}, func() {
			if before, known := wasLate[game]; known && before != late || late && !timeIsUp {
				w.failf("the game %s is late: %v", game, late)
			}
			wasLate[game] = late
		})
	}
}

// checkTournamentStandings scores a tournament from the rows alone.
func (w *world) checkTournamentStandings() {
	if len(w.step.calls) != 1 || !w.step.calls[0].accepted("standings") || len(w.step.written) > 0 {
		return
	}
	shown := w.step.calls[0].reply.Answer.(protocol.Standings)
	if games := w.number(`SELECT count(*) FROM tournament_games WHERE tournament = ?`, shown.Code); games != len(shown.Matches) {
		w.failf("%s shows %d matches, and has %d", shown.Code, len(shown.Matches), games)
	}
	var want, got []float64
	for _, number := range w.texts(`SELECT number FROM entrants WHERE tournament = ?1 AND slot = 0 AND status != 'removed'
		AND number NOT IN (SELECT number FROM banned_entrants WHERE tournament = ?1)`, shown.Code) {
		want = append(want, -w.pointsFromRows(shown.Tournament, number))
	}
	for _, p := range shown.Placings {
		got = append(got, -p.Points)
	}
	if slices.Sort(want); !slices.Equal(got, want) {
		w.failf("%s shows the negated points %v, and the rows give %v", shown.Code, got, want)
	}
	for _, name := range w.texts(`SELECT accounts.name FROM sanctions JOIN accounts ON accounts.id = account JOIN entrants USING (account)
		WHERE tournament = ? AND kind = 'ban' AND (until = 0 OR until > ?)`, shown.Code, w.wall.latest().UnixMilli()) {
		namesakes := w.number(`SELECT count(*) FROM entrants WHERE tournament = ? AND name = ?`, shown.Code, name) // guests who had it before
		if namesakes == 0 && slices.ContainsFunc(shown.Placings, func(p protocol.Placing) bool { return slices.Contains(p.Names, name) }) {
			w.failf("%s is banned, and has a place in %s", name, shown.Code)
		}
	}
	stored := w.number(`SELECT count(*) FROM unbanned_ranks WHERE tournament = ?1 AND rank = (SELECT min(rank) FROM unbanned_ranks WHERE tournament = ?1)`, shown.Code)
	if stored != len(shown.Winners) {
		w.failf("%s shows the winners %v, and lists have %d", shown.Code, shown.Winners, stored)
	}
}

func (w *world) checkStandingsAtTables() {
	if !w.step.wrote("tournament_games") {
		return
	}
	for _, c := range w.where(func(c *client) bool { return c.online() && member(c) && atTable(c) && c.status.Table.Tournament != "" }) {
		s := c.session.Status().Standing
		if s == nil && playing(c) {
			w.failf("%s plays in %s, and is not shown how it stands", c, c.status.Table.Tournament)
		}
		if s == nil || !s.Placed || s.Ended() { // a table keeps the last page of one that has left memory
			continue
		}
		entrant := w.texts(`SELECT number FROM entrants WHERE tournament = ? AND account = ?`, s.Code, c.player())
		if want := w.pointsFromRows(s.Tournament, entrant[0]); s.Points != want {
			w.failf("%s is shown %v points in %s, and the rows give %v", c, s.Points, s.Code, want)
		}
		w.covered.other["standings at tables"]++
	}
}

func (w *world) checkRerun() {
	if len(w.step.calls) != 1 || !w.step.onlyCalls() {
		return
	}
	c := w.step.calls[0]
	if !c.accepted("organise") || !strings.Contains(c.line, "again") {
		return
	}
	w.covered.other["reruns"]++
	if shown := c.from.Rerun; shown != "" && shown != c.reply.Code {
		w.failf("%s has led to %s, and not to %s", c, c.reply.Code, shown)
	}
	if w.number(`SELECT count(*) FROM (SELECT DISTINCT format, mode, clock, rated, listed, pause, iif(?, title, '') FROM tournaments WHERE code IN (?, ?))`,
		w.step.wrote("tournaments"), c.from.Tournament, c.reply.Code) != 1 { // one that was there already may have a new title
		w.failf("%s has other terms than %s", c.reply.Code, c.from.Tournament)
	}
}

func (w *world) pointsFromRows(t protocol.Tournament, entrant string) (points float64) {
	var outcome string
	var won, spared bool
	streak := 0
	w.query(`SELECT outcome, outcome = iif(side.key = 0, 'first', 'second') OR outcome = 'bye',
			own.value NOT IN (SELECT value FROM json_each(absent) WHERE value NOT NULL) AND (outcome = 'nobody' OR outcome NOT LIKE '%draw' AND
				EXISTS (SELECT 1 FROM json_each(absent) WHERE value IN (SELECT value FROM json_each(side.value))))
		FROM tournament_games, json_each(sides) side, json_each(side.value) own
		WHERE tournament = ? AND own.value = CAST(? AS INTEGER) AND outcome != '' AND NOT late AND NOT void ORDER BY number`,
		[]any{t.Code, entrant}, []any{&outcome, &won, &spared}, func() {
			worth := 1.0
			if t.Format == "arena" {
				worth = map[bool]float64{false: 2, true: 4}[streak >= 2]
			}
			switch {
			case won:
				points, streak = points+worth, streak+1
			case outcome == "draw" || outcome == "early_draw" && t.Format == "swiss":
				points, streak = points+worth/2, 0
			case !spared: // by a partner's forfeit
				streak = 0
			}
		})
	return points
}
