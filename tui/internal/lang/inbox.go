package lang

import (
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// InboxItem says what the viewer has missed.
func (l *Lang) InboxItem(i protocol.Item, now time.Time) string {
	switch m := i.Played; {
	case i.Offer != nil:
		return l.Offer(*i.Offer)
	case i.Tournament != nil:
		return l.TournamentName(*i.Tournament) + ": " + l.tournamentNews(i, now)
	case i.Kind == protocol.ItemChallenge:
		return l.T("notice.daily_challenge", "Detail", i.From)
	case i.Kind == protocol.ItemPair:
		return l.T("invite.pair", "Name", i.From)
	case i.Kind == protocol.ItemDeclined:
		return l.T("notice.declined", "Detail", i.From)
	case i.Kind == protocol.ItemExpired:
		return l.T("lists.expired")
	case i.Kind == protocol.ItemChat:
		return l.T("lists.chat", "Name", i.From)
	case i.Kind == protocol.ItemKey:
		return l.T("notice.key_added", "Detail", i.Code)
	case m == nil:
		return l.T("lists.news")
	case i.Kind == protocol.ItemStarted:
		return l.aboutMatch(l.T("lists.started"), m)
	case i.Kind == protocol.ItemDraw:
		return l.aboutMatch(l.T("inbox.draw", "Name", i.From), m)
	case i.Kind == protocol.ItemDeadline:
		return l.aboutMatch(l.T("inbox.deadline", "Time", l.SpanInWords(i.Due.Sub(now).Round(time.Minute))), m)
	default:
		return l.withRatingNote(l.aboutMatch(l.ownOutcome(m), m), m)
	}
}

func (l *Lang) aboutMatch(news string, m *protocol.Played) string {
	return news + ": " + l.Mode(m.Mode) + "; " + l.opponentsAndPartner(m.Mode, m.Seat, m.Players) + "."
}

func (l *Lang) ownOutcome(m *protocol.Played) string {
	outcome := l.T("lists.lost")
	switch {
	case m.Result == engine.Aborted:
		return l.T("lists.aborted")
	case m.Result == engine.Drawn:
		outcome = l.T("lists.drawn")
	case m.Winners.Has(m.Seat):
		outcome = l.T("lists.won")
	}
	if m.Rated {
		outcome += " (" + Signed(m.Players[m.Seat].Change) + ")"
	}
	return outcome
}

// tournamentNews says what an item's notice means for its tournament as that is now. It follows the tournament's name.
func (l *Lang) tournamentNews(i protocol.Item, now time.Time) string {
	t, notice := i.Tournament, i.Notice
	switch {
	case notice == "forfeited" && t.Ended(): // the player can no longer rejoin
		return l.T("inbox.forfeited_last")
	case notice == "tournament_over" && len(t.Winners) == 0: // an admin has banned them since
		notice = "tournament_ended"
	}
	return l.T("inbox."+strings.TrimPrefix(notice, "tournament_"), "Name", i.From, "Winners", l.sides(t.Winners),
		"Start", l.StartsAt(t.Starts, now), "Time", l.TimeUntil(t.Starts, now))
}

// TimeUntil is in whole minutes, but for the last one.
func (l *Lang) TimeUntil(moment, now time.Time) string {
	left := moment.Sub(now)
	if left >= time.Minute {
		left = left.Round(time.Minute)
	}
	return l.SpanInWords(left)
}

// Podium spells the first places: "1) anna; 2) boris + vera".
func (l *Lang) Podium(places []protocol.Placing) string {
	var told []string
	for _, p := range places {
		told = append(told, strconv.Itoa(p.Rank)+") "+l.Side(p.Names))
	}
	return strings.Join(told, "; ")
}
