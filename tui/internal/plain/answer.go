package plain

import (
	"cmp"
	"strings"
	"time"

	"tsuefa/lobby"
)

// tellAnswer says what a look-up found, a line for each thing.
func (v *visit) tellAnswer(answer lobby.Answer) {
	l := v.lang
	switch a := answer.(type) {
	case *lobby.Puzzle:
		v.tellPuzzle(a)
	case *lobby.Review:
		v.tellReview(a)
	case lobby.Matches:
		sayEach(v, a, "agenda.no_matches", func(m lobby.OwnMatch) string { return m.Code + " " + l.OwnMatch(m, time.Now()) })
	case lobby.Inbox:
		sayEach(v, a, "agenda.no_items", func(i lobby.Item) string { return i.Code + " " + l.InboxItem(i) })
	case lobby.Offers:
		sayEach(v, a, "agenda.no_offers", func(o lobby.Offer) string { return "accept " + o.Code + ": " + l.Offer(o) })
	case lobby.Seeks:
		sayEach(v, a, "agenda.no_seeks", v.seek)
	case lobby.Friends:
		sayEach(v, a, "agenda.no_friends", v.friend)
	case lobby.Recent:
		sayEach(v, a, "agenda.nobody", v.friend)
	case lobby.Results:
		sayEach(v, a, "profile.empty", v.result)
	case lobby.Score:
		sayEach(v, l.Score(a), "results.never_met", func(line string) string { return line })
	case lobby.Tournaments:
		v.tellTournaments(a)
	case lobby.Standings:
		v.tellStandings(a)
	case lobby.Names:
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

func (v *visit) seek(o lobby.Offer) string {
	return "accept " + o.Code + ": " + v.lang.T("agenda.seek", "Name", o.From, "Terms", v.lang.OfferTerms(o))
}

func (v *visit) result(m lobby.Played) string {
	l := v.lang
	line := l.T("results.line", "Outcome", l.Outcome(m), "Terms", l.Terms(m.Mode, m.Clock.String(), m.Rated), "Time", l.Span(time.Since(m.Ended)))
	return strings.TrimSpace(m.Code + " " + line)
}

func (v *visit) friend(f lobby.Friend) string {
	switch {
	case f.Playing:
		return v.lang.T("agenda.playing", "Name", f.Name)
	case f.Online:
		return v.lang.T("agenda.online", "Name", f.Name)
	}
	return v.lang.T("agenda.offline", "Name", f.Name)
}
