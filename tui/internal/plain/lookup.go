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
func (v *visit) tellCommunity(answer protocol.Answer) {
	l := v.lang
	switch a := answer.(type) {
	case protocol.Online:
		v.online(a)
		v.more(a.Paged)
	case protocol.Tables:
		v.tables(a)
		v.more(a.Paged)
	case protocol.Leaderboard:
		v.leaders(a)
		v.more(a.Paged)
	case protocol.Profile:
		for _, mode := range engine.Modes() {
			s := a.Modes[mode]
			v.say(l.T("text.standing", "Name", v.named(a.Name, a.Bot), "Mode", l.Mode(mode), "Rating", lang.Rating(s.Rating),
				"Wins", strconv.Itoa(s.Wins), "Draws", strconv.Itoa(s.Draws), "Losses", strconv.Itoa(s.Losses)))
		}
		for _, t := range a.TournamentsWon {
			v.say(l.T("tournament.text_won", "Tournament", v.tournament(t)))
		}
	case protocol.History:
		sayEach(v, a.Matches, "profile.empty", func(m protocol.Played) string { return m.Code + " " + l.Played(m) })
		v.more(a.Paged)
	case protocol.MatchRecord:
		v.say(strings.TrimSuffix(a.String(), "\n"))
	default:
		v.tellOwn(answer)
	}
}

// tellOwn says what a look-up found about the player, or about where they are.
func (v *visit) tellOwn(answer protocol.Answer) {
	l := v.lang
	switch a := answer.(type) {
	case protocol.Settings:
		var commands []string
		for _, key := range slices.Sorted(maps.Keys(a.Values)) {
			commands = append(commands, "set "+key+" "+a.Values[key])
		}
		for _, f := range a.Formations {
			commands = append(commands, "formation save "+f.String())
		}
		v.say(cmp.Or(strings.Join(commands, "\n"), l.T("lookup.no_settings")))
	case protocol.Keys:
		for _, key := range a {
			v.say(key.Fingerprint + " " + l.Key(key))
		}
	case protocol.Ignores:
		sayEach(v, a, "agenda.nobody", v.ignored)
	case protocol.Chat:
		for _, line := range a {
			v.quote(l.Said(line, time.Now()))
		}
		if len(a) == 0 {
			v.say(l.T("lookup.no_chat"))
		}
	case protocol.Events:
		v.listEvents(a)
		v.more(a.Paged)
	case protocol.Odds:
		sayEach(v, a, "lookup.no_figures", v.odds)
	case protocol.Notes:
		sayEach(v, a, "lookup.no_notes", func(n protocol.Note) string { return n.Stone.String() + ": " + l.Item(n.Item) })
	}
}

func (v *visit) more(p protocol.Paged) {
	if p.Next != "" {
		v.say(v.lang.T("lookup.more", "Command", p.Next))
	}
}

func (v *visit) named(name string, bot bool) string {
	return v.player(protocol.Player{Name: name, Bot: bot}, false)
}

func (v *visit) online(online protocol.Online) {
	var names []string
	for _, person := range online.People {
		names = append(names, v.named(person.Name, person.Bot))
	}
	told := v.lang.N("people.online", online.Count)
	if len(names) > 0 { // a page past the last has none
		told += ": " + strings.Join(names, ", ")
	}
	v.say(told + ".")
}

func (v *visit) tables(found protocol.Tables) {
	l := v.lang
	for _, t := range found.Tables {
		var names []string
		for _, p := range t.Players {
			names = append(names, v.player(p, false))
		}
		command := "join "
		if t.Started {
			command = "watch "
		}
		v.say(command + t.Code + ": " + l.Terms(t.Mode, t.Clock.String(), t.Rated) + "; " + strings.Join(names, ", "))
	}
	for _, s := range found.Seeking {
		clock := s.Clock.String()
		if s.AnyClock {
			clock = "any"
		}
		v.say("play " + s.Mode.String() + " clock=" + clock + ": " + v.named(l.N("seek.waiting", s.Waiting), s.Bots == s.Waiting))
	}
	if len(found.Tables)+len(found.Seeking) == 0 {
		v.say(l.T("text.no_tables"))
	}
}

func (v *visit) ignored(i protocol.Ignored) string {
	if i.Blocked {
		return v.lang.T("lookup.blocked", "Name", i.Name)
	}
	return v.lang.T("lookup.muted", "Name", i.Name)
}

// listEvents needs the names of the table, which the session may just have left.
func (v *visit) listEvents(found protocol.Events) {
	t, n := v.session.Status().Table, found.Skipped
	if t == nil || t.Code != found.Code {
		v.say(v.lang.T("text.no_match"))
		return
	}
	sayEach(v, found.Events, "agenda.no_items", func(e engine.Event) string {
		n++
		return strconv.Itoa(n) + ". " + v.narrator(t).Tell(e)
	})
}

func (v *visit) odds(figure protocol.FigureOdds) string {
	var chances []string
	for item := engine.Rock; item <= engine.Captain; item++ {
		if chance := figure.Chances[item]; chance > 0 {
			chances = append(chances, v.lang.Item(item)+" "+strconv.Itoa(int(math.Round(100*chance)))+"%")
		}
	}
	return figure.Stone.String() + ": " + strings.Join(chances, ", ")
}
