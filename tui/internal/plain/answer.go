package plain

import (
	"cmp"
	"strings"
	"time"

	"tsuefa/lobby/protocol"
)

// tellCode says the code that a command has made, and what to do with it. That
// of a table or a tournament is told with the situation there.
func (v *visit) tellCode(code string, command []string) {
	l, s := v.lang, v.session.Status()
	if code == "" || code == s.Tournament || s.Table != nil && code == s.Table.Code {
		return
	}
	v.say(l.T("text.code", "Code", code))
	switch {
	case command[0] == "link":
		v.say(l.T("text.link_code", "Code", code))
	case command[0] == "pair" && len(command) == 1:
		v.say(l.T("text.pair_code", "Code", code))
	case command[0] == "pair":
		v.say(l.T("text.pair_asked", "Code", code))
	default:
		v.tellOffered(code)
	}
}

// tellListing reads out an admin's listing, naming a column only where that says something.
func (v *visit) tellListing(reply protocol.Reply) {
	for _, row := range reply.Rows {
		switch {
		case len(row) == 1:
			v.quote(row[0])
		case reply.Columns[0] == "field":
			v.quote(strings.Join(v.lang.Cells(reply.Columns, row), ": "))
		default:
			v.quote(v.lang.Row(reply.Columns, row))
		}
	}
	if reply.Columns != nil && len(reply.Rows) == 0 {
		v.say(v.lang.T("admin.nothing"))
	}
}

// tellAnswer says what a look-up found, a line for each thing.
func (v *visit) tellAnswer(answer protocol.Answer) {
	l := v.lang
	switch a := answer.(type) {
	case *protocol.Puzzle:
		v.tellPuzzle(a)
	case *protocol.Review:
		v.tellReview(a)
	case protocol.Matches:
		sayEach(v, a, "agenda.no_matches", func(m protocol.OwnMatch) string { return m.Code + " " + l.OwnMatch(m, time.Now()) })
	case protocol.Inbox:
		sayEach(v, a, "agenda.no_items", func(i protocol.Item) string { return i.Code + " " + l.InboxItem(i) })
	case protocol.Offers:
		sayEach(v, a, "agenda.no_offers", func(o protocol.Offer) string { return "accept " + o.Code + ": " + l.Offer(o) })
	case protocol.Seeks:
		sayEach(v, a, "agenda.no_seeks", v.seek)
	case protocol.Friends:
		sayEach(v, a, "agenda.no_friends", v.friend)
	case protocol.Recent:
		sayEach(v, a, "agenda.nobody", v.friend)
	case protocol.Results:
		sayEach(v, a, "profile.empty", v.result)
	case protocol.Score:
		sayEach(v, l.Score(a), "results.never_met", func(line string) string { return line })
	case protocol.Tournaments:
		v.tellTournaments(a)
	case protocol.Standings:
		v.tellStandings(a)
	case protocol.Names:
		v.say(cmp.Or(strings.Join(a, ", "), l.T("agenda.nobody")))
	default:
		v.tellCommunity(answer)
	}
}

func sayEach[T any](v *visit, list []T, empty string, line func(T) string) {
	for _, one := range list {
		v.say(line(one))
	}
	if len(list) == 0 {
		v.say(v.lang.T(empty))
	}
}

func (v *visit) seek(o protocol.Offer) string {
	return "accept " + o.Code + ": " + v.lang.T("agenda.seek", "Name", o.From, "Terms", v.lang.OfferTerms(o))
}

func (v *visit) result(m protocol.Played) string {
	l := v.lang
	line := l.T("results.line", "Outcome", l.Outcome(m), "Terms", l.Terms(m.Mode, m.Clock.String(), m.Rated), "Time", l.Spoken(time.Since(m.Ended)))
	return strings.TrimSpace(m.Code + " " + line)
}

func (v *visit) friend(f protocol.Friend) string {
	switch {
	case f.Playing:
		return v.lang.T("agenda.playing", "Name", f.Name)
	case f.Online:
		return v.lang.T("agenda.online", "Name", f.Name)
	}
	return v.lang.T("agenda.offline", "Name", f.Name)
}
