package plain

import (
	"cmp"
	"strings"
	"time"

	"tsuefa/lobby/protocol"
)

// tellCode says the code that a command has made, and what to do with it. It leaves the code of a table or a
// tournament to currentFacts.
func (ts *textSession) tellCode(code string, command []string) {
	l, s := ts.lang, ts.session.Status()
	if code == "" || code == s.Tournament || s.Table != nil && code == s.Table.Code {
		return
	}
	ts.say(l.T("text.code", "Code", code))
	switch {
	case command[0] == "link":
		ts.say(l.T("text.link_code", "Code", code))
		ts.say(l.T("text.link_loss"))
	case command[0] == "pair" && len(command) == 1:
		ts.say(l.T("text.pair_code", "Code", code))
	case command[0] == "pair":
		ts.say(l.T("text.pair_asked", "Code", code))
	default:
		ts.tellDailyOffer(code)
	}
}

// tellListing reads out an admin's listing, naming a column only where that says something.
func (ts *textSession) tellListing(reply protocol.Reply) {
	for _, row := range reply.Rows {
		switch {
		case len(row) == 1:
			ts.sayUserText(row[0])
		case reply.Columns[0] == "field":
			ts.sayUserText(strings.Join(ts.lang.Cells(reply.Columns, row), ": "))
		default:
			ts.sayUserText(ts.lang.Row(reply.Columns, row))
		}
	}
	if reply.Columns != nil && len(reply.Rows) == 0 {
		ts.say(ts.lang.T("admin.nothing"))
	}
}

// tellAnswer says what a look-up found, a line for each thing.
func (ts *textSession) tellAnswer(answer protocol.Answer) {
	l := ts.lang
	switch a := answer.(type) {
	case *protocol.Puzzle:
		ts.tellPuzzle(a)
	case *protocol.Review:
		ts.tellReview(a)
	case protocol.Matches:
		sayEach(ts, a, "lists.no_matches", func(m protocol.OwnMatch) string { return m.Code + " " + l.OwnMatch(m, time.Now()) })
	case protocol.Inbox:
		sayEach(ts, a, "lists.no_items", func(i protocol.Item) string { return i.Code + " " + l.InboxItem(i, time.Now()) })
	case protocol.Offers:
		sayEach(ts, a, "lists.no_offers", func(o protocol.Offer) string { return "accept " + o.Code + ": " + l.Offer(o) })
	case protocol.Seeks:
		sayEach(ts, a, "lists.no_seeks", ts.seekLine)
	case protocol.Friends:
		sayEach(ts, a, "lists.no_friends", ts.friendLine)
	case protocol.Recent:
		sayEach(ts, a, "lists.nobody", ts.friendLine)
	case protocol.Results:
		sayEach(ts, a, "profile.empty", ts.resultLine)
	case protocol.Score:
		sayEach(ts, l.Score(a), "results.never_met", func(line string) string { return line })
	case protocol.Tournaments:
		ts.tellTournaments(a)
	case protocol.Standings:
		ts.tellStandings(a)
	case protocol.Names:
		ts.say(cmp.Or(strings.Join(a, ", "), l.T("lists.nobody")))
	default:
		ts.tellCommunity(answer)
	}
}

func sayEach[T any](ts *textSession, list []T, empty string, line func(T) string) {
	for _, one := range list {
		ts.say(line(one))
	}
	if len(list) == 0 {
		ts.say(ts.lang.T(empty))
	}
}

func (ts *textSession) seekLine(o protocol.Offer) string {
	return "accept " + o.Code + ": " + ts.lang.T("lists.seek", "Name", o.From, "Terms", ts.lang.OfferTerms(o))
}

func (ts *textSession) resultLine(m protocol.Played) string {
	l := ts.lang
	line := l.T("results.line", "Outcome", l.NeutralOutcome(m), "Terms", l.Terms(m.Mode, m.Clock.String(), m.Rated), "Time", l.SpanInWords(time.Since(m.Ended)))
	return strings.TrimSpace(m.Code + " " + line)
}

func (ts *textSession) friendLine(f protocol.Friend) string {
	switch {
	case f.Playing:
		return ts.lang.T("lists.playing", "Name", f.Name)
	case f.Online:
		return ts.lang.T("lists.online", "Name", f.Name)
	}
	return ts.lang.T("lists.offline", "Name", f.Name)
}
