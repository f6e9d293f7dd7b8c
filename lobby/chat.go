package lobby

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

const establishedAge = 24 * time.Hour

var chatCommands = []command{
	{"say TEXT", plain((*Session).say)},
	{"emote wink|giggle", plain((*Session).emote)},
	{"mute NAME", plain(func(s *Session, args []string) error { return s.ignore(args[0], false) })},
	{"unmute NAME", plain((*Session).unignore)},
	{"block NAME", plain(func(s *Session, args []string) error { return s.ignore(args[0], true) })},
	{"unblock NAME", plain((*Session).unignore)},
}

// storedChat is a daily table's. What its spectators said stays theirs while it runs.
func storedChat(lines []store.DailyLine, running bool) chat.Log {
	return convert(lines, func(l store.DailyLine) chat.Line {
		l.From.Name = cmp.Or(l.From.Name, account.DeletedName)
		return chat.Line{From: l.From, Seat: l.Seat, Text: l.Text, At: l.At, Events: l.Events, Spectator: l.Spectator && running}
	})
}

func shownLine(l chat.Line) Line {
	return Line{From: l.From.Name, Seat: l.Seat, Text: l.Text, At: l.At, Events: l.Events, InLobby: l.InLobby, Tournament: l.Tournament}
}

// Talk returns the latest chat that the session may hear where it is: at its
// table, on its tournament's page, or else in the lobby.
func (s *Session) Talk() (lines []Line) {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	around := s.chatAround()
	lines = slices.Grow(lines, len(around))
	for _, line := range around {
		if s.hears(&line) {
			lines = append(lines, shownLine(line))
		}
	}
	return lines
}

func (s *Session) chatAround() chat.Log {
	if t := s.table; t != nil {
		if t.chatClosedTo(s.player.ID) {
			return nil
		}
		return t.chat
	}
	if s.tournament != nil {
		return s.tournament.chat
	}
	return s.lobby.chat
}

// chatClosedTo keeps a private daily table's chat from strangers, who find a finished match in its players' histories.
func (t *table) chatClosedTo(id person.ID) bool {
	return t.daily() && t.Stage == seating.Over && !t.Listed && t.playedSeat(id) == engine.NoSeat
}

// hears goes by the player, so that a second connection hears no more than the first.
func (s *Session) hears(line *chat.Line) bool {
	p := s.player
	coached := line.Spectator && s.table.playedSeat(p.ID) != engine.NoSeat
	return s.admitted && !coached && !p.deafTo(line.At) && !p.ignores(line.From.ID, line.Arrival, line.At)
}

// mayTalk takes one message from the player's allowance.
func (p *player) mayTalk() error { return p.chatAllowance.Take(p.lobby.config.ChatLinesPerMinute) }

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

func (s *Session) say(args []string) error {
	l, p := s.lobby, s.player
	text, err := chat.Clean(args[0])
	if err != nil {
		return err
	}
	var keep func() error
	err = s.locked(func() error {
		if err := s.mayChat(); err != nil {
			return err
		}
		t := s.table
		line := chat.Line{From: p.named(), Seat: s.seat(), Text: text, At: time.Now(), InLobby: t == nil, Arrival: p.arrival, Origin: s.origin()}
		if t == nil && s.tournament != nil {
			s.sayInTournament(line)
			return nil
		}
		if t == nil {
			l.chat.Add(line)
			for other, many := range l.inLobby() {
				other.hear(&line, s, many)
			}
			return nil
		}
		if line.Spectator = t.running() && t.playedSeat(p.ID) == engine.NoSeat; t.match != nil {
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
func (t *table) keepLine(line chat.Line, speaker *Session) func() error {
	l, code := t.lobby, t.code
	var missed []person.ID
	for seat := range (t.People() &^ t.Present()).All() {
		if line.Seat != engine.NoSeat {
			missed = append(missed, t.Chairs[seat].Player)
		}
	}
	return func() error {
		if err := l.store.AddLine(code, line.Stored(), missed); err != nil {
			return err
		}
		l.update(func() {
			line.Spectator = line.Spectator && t.running()
			t.deliver(line, speaker)
			for _, id := range missed {
				l.players[id].revise()
			}
		})
		return nil
	}
}

func (t *table) deliver(line chat.Line, speaker *Session) {
	t.chat.Add(line)
	for s := range t.audience() {
		if !t.chatClosedTo(s.player.ID) {
			s.hear(&line, speaker, len(t.watchers))
		}
	}
}

// hear delivers a line. Only the screens show speakers their own words.
func (s *Session) hear(line *chat.Line, speaker *Session, many int) {
	if s.hears(line) && (s != speaker || s.visitor.Via == ViaScreens) {
		s.post(News{Line: new(shownLine(*line))}, many)
	}
}

// releaseChat lets the players read what the spectators said during the match.
func (t *table) releaseChat() {
	for _, line := range t.chat.MatchEnded() {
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
				other.post(News{Emote: emote}, len(t.watchers))
			}
		}
		return nil
	})
}
