package plain

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

// tellCommunity says what a look-up found about the server and its players.
func (ts *textSession) tellCommunity(answer protocol.Answer) {
	l := ts.lang
	switch a := answer.(type) {
	case protocol.Online:
		ts.tellOnline(a)
		ts.tellNextPage(a.Paged)
	case protocol.Tables:
		ts.tellTables(a)
		ts.tellNextPage(a.Paged)
	case protocol.Leaderboard:
		ts.tellLeaders(a)
		ts.tellNextPage(a.Paged)
	case protocol.Profile:
		for _, mode := range engine.Modes() {
			s := a.Modes[mode]
			ts.say(l.T("text.standing", "Name", ts.nameWithBotMark(a.Name, a.Bot), "Mode", l.Mode(mode), "Rating", lang.Rating(s.Rating),
				"Wins", strconv.Itoa(s.Wins), "Draws", strconv.Itoa(s.Draws), "Losses", strconv.Itoa(s.Losses)))
		}
		if len(a.Beaten) > 0 {
			ts.say(l.T("text.beaten", "Beaten", l.Beaten(a.Beaten)))
		}
		for _, t := range a.TournamentsWon {
			ts.say(l.T("tournament.text_won", "Tournament", ts.tournamentLine(t)))
		}
	case protocol.History:
		sayEach(ts, a.Matches, "profile.empty", func(m protocol.Played) string { return m.Code + " " + l.PlayedMatch(m) })
		ts.tellNextPage(a.Paged)
	case protocol.MatchRecord:
		ts.say(strings.TrimSuffix(a.String(), "\n"))
	default:
		ts.tellOwn(answer)
	}
}

// tellOwn says what a look-up found about the player, or about where they are.
func (ts *textSession) tellOwn(answer protocol.Answer) {
	l := ts.lang
	switch a := answer.(type) {
	case protocol.Settings:
		var commands []string
		for _, key := range slices.Sorted(maps.Keys(a.Values)) {
			commands = append(commands, "set "+key+" "+a.Values[key])
		}
		for _, f := range a.Formations {
			commands = append(commands, "formation save "+f.String())
		}
		ts.say(cmp.Or(strings.Join(commands, "\n"), l.T("lookup.no_settings")))
	case protocol.Keys:
		for _, key := range a {
			ts.say(key.Fingerprint + " " + l.DescribeKey(key))
		}
	case protocol.Ignores:
		sayEach(ts, a, "lists.nobody", ts.ignoredLine)
	case protocol.Chat:
		for _, line := range a {
			ts.sayUserText(l.ChatLine(line, time.Now()))
		}
		if len(a) == 0 {
			ts.say(l.T("lookup.no_chat"))
		}
	case protocol.Events:
		ts.listEvents(a)
		ts.tellNextPage(a.Paged)
	case protocol.Odds:
		sayEach(ts, a, "lookup.no_figures", ts.oddsLine)
	case protocol.Notes:
		sayEach(ts, a, "lookup.no_notes", func(n protocol.Note) string { return n.Stone.String() + ": " + l.Item(n.Item) })
	}
}

func (ts *textSession) tellNextPage(p protocol.Paged) {
	if p.Next != "" {
		ts.say(ts.lang.T("lookup.more", "Command", p.Next))
	}
}

func (ts *textSession) nameWithBotMark(name string, bot bool) string {
	return ts.playerLabel(protocol.Player{Name: name, Bot: bot}, false)
}

func (ts *textSession) tellOnline(online protocol.Online) {
	var names []string
	for _, person := range online.People {
		names = append(names, ts.nameWithBotMark(person.Name, person.Bot))
	}
	told := ts.lang.N("people.online", online.Count)
	if len(names) > 0 { // a page past the last has none
		told += ": " + strings.Join(names, ", ")
	}
	ts.say(told + ".")
}

func (ts *textSession) tellTables(found protocol.Tables) {
	l := ts.lang
	for _, t := range found.Tables {
		var names []string
		for _, p := range t.Players {
			names = append(names, ts.playerLabel(p, false))
		}
		command := "join "
		if t.Started {
			command = "watch "
		}
		ts.say(command + t.Code + ": " + l.Terms(t.Mode, t.Clock.String(), t.Rated) + "; " + strings.Join(names, ", "))
	}
	seeking := withoutOwn(found.Seeking, ts.session.Status().Seek)
	for _, s := range seeking {
		clock := s.Clock.String()
		if s.AnyClock {
			clock = "any"
		}
		ts.say("play " + s.Mode.String() + " clock=" + clock + ": " + ts.nameWithBotMark(l.N("seek.waiting", s.Waiting), s.Bots == s.Waiting))
	}
	if len(found.Tables)+len(seeking) == 0 {
		ts.say(l.T("text.no_tables"))
	}
}

// withoutOwn takes the player and their partner out of the counts. own may be nil.
func withoutOwn(all []protocol.Seeking, own *protocol.Seek) (others []protocol.Seeking) {
	for _, s := range all {
		if own != nil && s.Mode == own.Mode && s.Clock == own.Clock && s.AnyClock == own.AnyClock {
			s.Waiting -= own.Waiting - own.Others
		}
		if s.Waiting > 0 {
			others = append(others, s)
		}
	}
	return others
}

func (ts *textSession) ignoredLine(i protocol.Ignored) string {
	if i.Blocked {
		return ts.lang.T("lookup.blocked", "Name", i.Name)
	}
	return ts.lang.T("lookup.muted", "Name", i.Name)
}

// listEvents needs the names of the table, which the session may just have left.
func (ts *textSession) listEvents(found protocol.Events) {
	t, n := ts.session.Status().Table, found.Skipped
	if t == nil || t.Code != found.Code {
		ts.say(ts.lang.T("text.no_match"))
		return
	}
	sayEach(ts, found.Events, "lists.no_items", func(e engine.Event) string {
		n++
		return strconv.Itoa(n) + ". " + ts.narrator(t).Tell(e)
	})
}

func (ts *textSession) oddsLine(figure protocol.FigureOdds) string {
	var chances []string
	for item := engine.Rock; item <= engine.Captain; item++ {
		if chance := figure.Chances[item]; chance > 0 {
			chances = append(chances, ts.lang.Item(item)+" "+strconv.Itoa(int(math.Round(100*chance)))+"%")
		}
	}
	return figure.Stone.String() + ": " + strings.Join(chances, ", ") + ". " + ts.lang.Clue(figure.Clue)
}
