package lobby

import (
	"cmp"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

const (
	maxText        = 300 // characters
	chatBurst      = 10
	establishedAge = 24 * time.Hour
)

var chatCommands = []command{
	{"say TEXT", plain((*Session).say)},
	{"emote wink|giggle", plain((*Session).emote)},
	{"mute NAME", plain(func(s *Session, args []string) error { return s.ignore(args[0], false) })},
	{"unmute NAME", plain((*Session).unignore)},
	{"block NAME", plain(func(s *Session, args []string) error { return s.ignore(args[0], true) })},
	{"unblock NAME", plain((*Session).unignore)},
}

// chatLog is the latest lines of one chat.
type chatLog []Line

func (c *chatLog) add(line Line) {
	if len(*c) >= store.KeptLines {
		*c = slices.Delete(*c, 0, 1)
	}
	*c = append(*c, line)
}

// storedChat is a daily table's. What its spectators said stays theirs while it runs.
func storedChat(lines []store.DailyLine, running bool) (c chatLog) {
	for _, line := range lines {
		c = append(c, Line{
			From: cmp.Or(line.From.Name, account.DeletedName), Seat: line.Seat, Text: line.Text, At: line.At, Events: line.Events,
			author: line.From.ID, spectator: line.Spectator && running,
		})
	}
	return c
}

// Talk returns the latest chat that the session may hear where it is: at its
// table, on its tournament's page, or else in the lobby.
func (s *Session) Talk() []Line {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.chatAround()), func(line Line) bool { return !s.hears(&line) })
}

func (s *Session) chatAround() chatLog {
	if t := s.table; t != nil {
		// Anybody finds a finished match in its players' histories, but its kept chat was at a private table.
		if t.daily() && t.Stage == seating.Over && !t.Listed && t.playedSeat(s.player.ID) == engine.NoSeat {
			return nil
		}
		return t.chat
	}
	if s.tournament != nil {
		return s.tournament.chat
	}
	return s.lobby.chat
}

// hears goes by the player, so that a second connection hears no more than the first.
func (s *Session) hears(line *Line) bool {
	p := s.player
	coached := line.spectator && s.table.playedSeat(p.ID) != engine.NoSeat
	return s.admitted && !coached && !p.deafTo(line.At) && !p.ignores(line.author, line.arrival, line.At)
}

// mayTalk takes one message from the player's allowance.
func (p *player) mayTalk() error {
	limit := p.lobby.config.ChatLinesPerMinute
	if limit == 0 {
		return nil
	}
	if p.chatRate == nil {
		p.chatRate = rate.NewLimiter(rate.Every(time.Minute/time.Duration(limit)), min(limit, chatBurst))
	}
	if !p.chatRate.Allow() {
		return refuse.ChatTooFast.About(strconv.Itoa(limit))
	}
	return nil
}

func (s *Session) mayChat() error {
	info, policy := s.player.Info(), s.lobby.chatPolicy
	established := s.isAdmin() || info.HasPlayed() && time.Since(info.Created) >= establishedAge
	switch {
	case policy == ChatNobody:
		return refuse.ChatClosed
	case policy == ChatEstablished && !established:
		return refuse.ChatNew
	case s.silenced():
		return refuse.Silenced
	}
	if err := s.checkSanction(store.Mute); err != nil {
		return err
	}
	return s.player.mayTalk()
}

// cleanText checks the length of what a user typed, and makes it harmless.
func cleanText(text string) (string, error) {
	if utf8.RuneCountInString(text) > maxText {
		return "", refuse.TextTooLong.About(strconv.Itoa(maxText))
	}
	if text = words.Clean(text); text == "" {
		return "", refuse.NotText
	}
	return text, nil
}

func (s *Session) say(args []string) error {
	l, p := s.lobby, s.player
	text, err := cleanText(args[0])
	if err != nil {
		return err
	}
	var keep func() error
	err = s.locked(func() error {
		if err := s.mayChat(); err != nil {
			return err
		}
		t := s.table
		line := Line{From: p.name(), Seat: s.seat(), Text: text, At: time.Now(), InLobby: t == nil, author: p.ID, arrival: p.arrival, origin: s.origin()}
		if t == nil && s.tournament != nil {
			s.sayInTournament(line)
			return nil
		}
		if t == nil {
			l.chat.add(line)
			for other, many := range l.inLobby() {
				other.hear(&line, s, many)
			}
			return nil
		}
		if line.spectator = t.running() && t.playedSeat(p.ID) == engine.NoSeat; t.match != nil {
			line.Events = len(t.state.Public.Events)
		}
		if t.daily() {
			keep = t.keepLine(line, s)
		} else {
			t.deliver(line, s)
		}
		return nil
	})
	if keep != nil {
		return keep()
	}
	return err
}

// keepLine returns the work, for when the lock is released, of storing a line and then delivering it.
func (t *table) keepLine(line Line, speaker *Session) func() error {
	l, code := t.lobby, t.code
	var missed []person.ID
	for seat := range (t.People() &^ t.Present()).All() {
		if line.Seat != engine.NoSeat {
			missed = append(missed, t.Chairs[seat].Player)
		}
	}
	return func() error {
		stored := store.DailyLine{
			At: line.At, From: store.Named{ID: line.author, Name: line.From}, Seat: line.Seat, Text: line.Text,
			Events: line.Events, Spectator: line.spectator,
		}
		if err := l.store.AddLine(code, stored, missed); err != nil {
			return err
		}
		l.update(func() {
			line.spectator = line.spectator && t.running()
			t.deliver(line, speaker)
			for _, id := range missed {
				l.players[id].revise()
			}
		})
		return nil
	}
}

func (t *table) deliver(line Line, speaker *Session) {
	t.chat.add(line)
	for s := range t.audience() {
		s.hear(&line, speaker, len(t.watchers))
	}
}

// hear delivers a line. Only the screens show speakers their own words.
func (s *Session) hear(line *Line, speaker *Session, many int) {
	if s.hears(line) && (s != speaker || s.visitor.Via == ViaScreens) {
		s.post(News{Line: line})
		s.wakeAmong(many)
	}
}

// releaseChat lets the players read what the spectators said during the match.
func (t *table) releaseChat() {
	for i, line := range t.chat {
		if !line.spectator {
			continue
		}
		line.spectator, t.chat[i].spectator = false, false
		for s := range t.audience() {
			if t.playedSeat(s.player.ID) != engine.NoSeat {
				s.hear(&line, nil, 1)
			}
		}
	}
}

func (s *Session) emote(args []string) error {
	return s.inSeat(func(t *table, seat engine.Seat) error {
		if by := s.player.silencedBy(); by != nil && by != t { // elsewhere, the opponents would not see it
			return refuse.Silenced
		}
		if err := s.player.mayTalk(); err != nil {
			return err
		}
		emote := &Emote{Seat: seat, Kind: args[0]}
		for other := range t.audience() {
			if by := other.player.silencedBy(); (by == nil || by == t) && !other.player.ignores(s.player.ID, s.player.arrival, time.Now()) {
				other.post(News{Emote: emote})
				other.wakeAmong(len(t.watchers))
			}
		}
		return nil
	})
}
