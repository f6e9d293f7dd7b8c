package plain

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func (ts *textSession) tournamentLine(t protocol.Tournament) string {
	l := ts.lang
	stage := l.Stage(t, func(until time.Time) string { return l.SpanInWords(time.Until(until)) })
	if t.State == "waiting" && !t.Starts.IsZero() {
		stage += " (" + l.Start(t) + ")"
	}
	return t.Code + ": " + ts.titleAndTerms(t) + ", " + l.Extent(t) + "; " + l.N("tournament.entrants", t.Entrants) + "; " + stage
}

// titleAndTerms quotes a title, so that it cannot pass for the server's words.
func (ts *textSession) titleAndTerms(t protocol.Tournament) string {
	if t.Title == "" {
		return ts.lang.Tournament(t)
	}
	return ts.lang.T("tournament.text_titled", "Title", t.Title, "Terms", ts.lang.Tournament(t))
}

func (ts *textSession) tellTournaments(list protocol.Tournaments) {
	sayEach(ts, list.List, "tournament.none", ts.tournamentLine)
	ts.tellNextPage(list.Paged)
}

// tellStandings says a line for each entrant, and one for each match that can be watched now.
func (ts *textSession) tellStandings(s protocol.Standings) {
	l := ts.lang
	ts.say(ts.tournamentLine(s.Tournament))
	for _, p := range s.Placings {
		line := strconv.Itoa(p.Rank) + ". " + l.Side(p.Names)
		var results []string
		for _, r := range p.Results {
			results = append(results, l.T("tournament.result_"+r.Kind))
		}
		if len(results) > 0 {
			line += ": " + l.T("tournament.text_score", "Points", l.Points(p.Points), "Tiebreak", l.Points(p.Tiebreak), "Results", strings.Join(results, ", "))
		}
		if p.Paused && s.State == "running" {
			line += "; " + l.T("tournament.text_paused")
		}
		ts.say(line)
	}
	for _, m := range s.Matches {
		if sides, _ := l.Pairing(&m); m.Result == engine.NoResult && m.Code != "" {
			ts.say("watch " + m.Code + ": " + sides)
		}
	}
	ts.tellNextPage(s.Paged)
}

// tellEndedTournament says how a tournament ended to somebody who comes too late for the notice.
func (ts *textSession) tellEndedTournament() {
	if ts.lastTournament == ts.status.Tournament {
		return
	}
	ts.lastTournament = ts.status.Tournament
	if p := ts.session.TournamentPage(); p != nil && p.Ended() {
		ts.say(ts.tournamentLine(p.Tournament))
	}
}

// tournamentFacts are about the tournament that the session follows.
func (ts *textSession) tournamentFacts() (facts []string) {
	if ts.status.Tournament == "" {
		return nil
	}
	l, p := ts.lang, ts.session.TournamentPage()
	if p == nil {
		return nil
	}
	facts = []string{l.T("tournament.text_page", "Code", p.Code, "Terms", ts.titleAndTerms(p.Tournament))}
	if p.State == "waiting" {
		facts = append(facts, l.T("tournament.line_join")+" "+ts.server.Command("join "+p.Code))
		if !p.Starts.IsZero() {
			facts = append(facts, l.T("tournament.text_starts", "Time", l.Start(p.Tournament)))
		} else if p.MayManage {
			facts = append(facts, l.T("tournament.text_begin", "Code", p.Code))
		}
	}
	if p.State == "running" && p.Rounds > 0 && p.Round > 0 {
		facts = append(facts, l.T("tournament.text_round", "Round", strconv.Itoa(p.Round), "Rounds", strconv.Itoa(p.Rounds)))
	}
	if mayEnter := p.State == "waiting" || p.State == "running" && (p.Rounds == 0 || p.You != nil); mayEnter && (p.You == nil || p.You.Paused) {
		facts = append(facts, l.T("tournament.text_enter", "Code", p.Code))
	}
	switch playing := p.You != nil && p.You.Playing != nil; {
	case playing:
	case ts.status.Rerun != "":
		facts = append(facts, l.T("standing.text_to_rerun", "Code", p.Code))
	case p.MayRerun:
		facts = append(facts, l.T("standing.text_rerun", "Code", p.Code))
	}
	if t := ts.status.Table; t == nil || p.You != nil && p.You.Playing == nil && !p.Ended() {
		facts = slices.Insert(facts, 1, l.Outlook(p))
	}
	return facts
}
