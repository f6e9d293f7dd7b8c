// Package outgoing words the messages that leave the server.
package outgoing

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/ui"
)

// mostLines keeps a message to a phone within the 4 KB that ntfy shows as text.
const mostLines = 8

// Text returns a message in its reader's language. It ends with the ssh line that answers it.
func Text(m protocol.Outgoing, server ui.Server, now time.Time) string {
	l := lang.Choose(server.Language)
	switch {
	case m.Phone != nil:
		return phoneText(lang.Choose(m.Phone.Language, l.Code), m.Phone, now) + "\n" + server.Dial("", "")
	case m.Club != nil:
		sentence, command := clubText(l, m.Club, now)
		return inert(sentence) + " " + server.Command(command)
	}
	return alertText(l, m.Alert, server)
}

// phoneText has each code last, since a phone shows only the start of a message.
func phoneText(l *lang.Lang, m *protocol.PhoneMessage, now time.Time) string {
	var lines []string
	if m.Test {
		lines = append(lines, l.T("outgoing.test"))
	}
	for _, turn := range m.Turns {
		lines = append(lines, inert(l.OwnMatch(turn, now))+" ("+turn.Code+")")
	}
	for _, item := range m.Items {
		switch {
		case item.Kind == protocol.ItemKey: // its code is the key's fingerprint
			lines = append(lines, l.T("outgoing.key"))
		case item.Kind == protocol.ItemStarted && slices.ContainsFunc(m.Turns, func(turn protocol.OwnMatch) bool { return turn.Code == item.Code }):
		default:
			lines = append(lines, inert(l.InboxItem(item, now))+" ("+item.Code+")")
		}
	}
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], l.N("outgoing.more", more))
	}
	return strings.Join(lines, "\n")
}

func clubText(l *lang.Lang, m *protocol.ClubMessage, now time.Time) (sentence, command string) {
	if o := m.Offer; o != nil {
		id := "outgoing.table"
		if m.News == protocol.ClubSeek && o.Clock.Daily() {
			id = "outgoing.daily_seek"
		} else if m.News == protocol.ClubSeek {
			id = "outgoing.live_seek"
		}
		name := o.From
		if m.FromBot {
			name += " (" + l.T("player.bot") + ")"
		}
		return l.N(id, o.Free, "Name", name, "Terms", l.OfferTerms(*o)), "join " + o.Code
	}
	t := m.Tournament
	if m.News == protocol.ClubPodium {
		return l.T("outgoing.podium", "Tournament", l.TournamentName(*t), "Podium", l.Podium(m.Podium)), "watch " + t.Code
	}
	id := "outgoing." + string(m.News)
	if t.State == "running" {
		id = "outgoing.tournament_running"
	} else if t.Starts.IsZero() {
		id = "outgoing.tournament_no_start"
	}
	name := l.TournamentName(*t) + " (" + l.Terms(t.Mode, t.Clock.String(), t.Rated) + ", " + l.Extent(*t) + ")"
	return l.T(id, "Tournament", name, "Name", t.Organiser, "Start", l.StartsAt(t.Starts, now), "Time", l.TimeUntil(t.Starts, now)), "join " + t.Code
}

func alertText(l *lang.Lang, a *protocol.Alert, server ui.Server) string {
	var lines []string
	for _, r := range a.Reports {
		number := strconv.FormatInt(r.Number, 10)
		lines = append(lines, inert(l.T("outgoing.report", "Number", number, "Name", r.Subject))+" "+server.Dial("", "admin report "+number))
	}
	status := server.Dial("", "admin status")
	switch {
	case a.Problem == "":
	case a.Cause == "":
		lines = append(lines, l.T("outgoing."+a.Problem+".over"), status)
	case a.Problem == "storage_failing":
		lines = append(lines, l.T("outgoing.storage_failing", "Cause", a.Cause), status)
	default:
		lines = append(lines, l.Notice(a.Problem, a.Cause, a.Cause), status)
	}
	return strings.Join(lines, "\n")
}
