package world

import (
	"cmp"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/protocol"
)

const establishedAge = 24 * time.Hour

// CheckMayTalk refuses a session that may send others no text and no invitation.
func (s *Session) CheckMayTalk() error {
	if err := s.Player.CheckNotSilenced(); err != nil {
		return err
	}
	return s.CheckSanction(account.Mute)
}

// CheckChatPolicy refuses a session that the host's --chat setting does not let write to others.
func (s *Session) CheckChatPolicy() error {
	w, p := s.world, s.Player
	established := s.IsAdmin() || p.HasPlayed() && w.Now.Sub(p.Created) >= establishedAge
	switch {
	case w.chatPolicy == ChatNobody:
		return refuse.ChatClosed
	case w.chatPolicy == ChatEstablished && !established:
		return refuse.ChatNew
	}
	return nil
}

// CheckMayChat refuses a line of chat under the host's policy, during a two on two, or past the storage limit.
// The caller has already called CheckMayTalk.
func (s *Session) CheckMayChat() error {
	if err := s.CheckChatPolicy(); err != nil {
		return err
	}
	if s.Silenced() {
		return refuse.Silenced
	}
	if s.Table == nil || !s.Table.Daily() {
		return nil
	}
	return s.CheckStorage() // only a daily table's chat is stored
}

// ChatAround is the chat where the session is: at its table, on its tournament's page, or else in the lobby.
func (s *Session) ChatAround() chat.Log {
	switch t := s.Table; {
	case t != nil && t.chatClosedTo(s.Player):
		return nil
	case t != nil:
		return t.chat
	case s.Tournament != nil:
		return s.Tournament.chat
	}
	return s.world.chat
}

// LobbyChat returns the chat of the lobby itself.
func (w *World) LobbyChat() chat.Log { return w.chat }

// chatClosedTo reports whether a player may not read the table's chat. Anybody can find a finished daily match in its
// players' histories, so the chat of an unlisted one is only for those players.
func (t *Table) chatClosedTo(p *Player) bool {
	return t.Daily() && t.Stage == seating.Over && !t.Listed && t.PlayedSeat(p.ID) == engine.NoSeat
}

// listener says what the session may hear. It depends on the player, so that a second connection hears
// no more than the first.
func (s *Session) listener() chat.Listener {
	p := s.Player
	return chat.Listener{
		Player: p.ID, Ignored: p.Ignored, MutedGuests: s.world.Conduct.GuestMutes(p.ID), Silence: p.Silence(),
		Plays: s.Table != nil && s.Table.PlayedSeat(p.ID) != engine.NoSeat,
	}
}

// Say adds a line to the chat where the session is.
func (s *Session) Say(text string) {
	w, p := s.world, s.Player
	line := chat.Line{Line: protocol.Line{From: p.Name, Seat: s.Seat(), Text: text, At: w.Now}, Author: p.ID, Arrival: p.Arrival, Origin: s.Origin()}
	w.show(s)
	switch {
	case s.Table != nil:
		s.Table.addLine(line, s)
	case s.Tournament != nil:
		s.Tournament.addLine(line, s)
	default:
		line.InLobby = true
		w.chat = w.chat.With(line)
		for other := range w.inLobby() {
			other.hear(&line, s)
		}
	}
}

// addLine adds a line to the table's chat. A daily table also stores it, and tells the players who are not there.
func (t *Table) addLine(line chat.Line, speaker *Session) {
	w := t.world
	line.Spectator = t.Running() && t.PlayedSeat(line.Author) == engine.NoSeat
	if t.Match != nil {
		line.Events = len(t.Match.Public.Events)
	}
	t.remember() // Change would save the table too, which could get the line refused on a full disk
	t.chat = t.chat.With(line)
	for s := range t.Audience() {
		w.show(s)
		if !t.chatClosedTo(s.Player) {
			s.hear(&line, speaker)
		}
	}
	if !t.Daily() {
		return
	}
	w.Store.AddLine(t.Code, line)
	for seat := range t.People().All() {
		if id := t.Chairs[seat].Player; line.Seat != engine.NoSeat && !w.Account(id).Ignores(line.Author) {
			w.Tell(id, Message{Item: protocol.ItemChat, Code: t.Code, From: line.Author, ShownAt: t})
		}
	}
}

// addLine reaches those on the tournament's page. Bots and the text mode wait at
// their finished tables, and so hear it there too.
func (t *Tournament) addLine(line chat.Line, speaker *Session) {
	t.world.Change(t)
	line.Tournament = t.Code
	t.chat = t.chat.With(line)
	for s := range t.followers {
		if s.Table == nil || !s.Table.Running() && s.Via != ViaScreens {
			s.hear(&line, speaker)
		}
	}
}

// hear delivers a line. Only the screens show speakers their own words.
func (s *Session) hear(line *chat.Line, speaker *Session) {
	if s.listener().Hears(line) && (s != speaker || s.Via == ViaScreens) {
		s.world.post(s, protocol.News{Line: new(line.Line)})
	}
}

// loadChat reads a daily table's chat from the store. What spectators said stays hidden from the
// players until the match is over.
func (t *Table) loadChat() {
	t.chat = t.world.Store.Lines(t.Code).Edited(func(line *chat.Line) {
		line.From, line.Spectator = cmp.Or(line.From, words.Anonymous), line.Spectator && t.Stage != seating.Over
	})
}

// releaseChat lets the players read what the spectators said during the match.
func (t *Table) releaseChat() {
	t.chat = t.chat.Edited(func(line *chat.Line) {
		if !line.Spectator {
			return
		}
		line.Spectator = false
		for s := range t.Audience() {
			if t.PlayedSeat(s.Player.ID) != engine.NoSeat {
				s.hear(line, nil)
			}
		}
	})
}

// Emote shows the session's table a wink or a giggle. A player of a live two on two
// sees only those at their own table, where the opponents see them too.
func (s *Session) Emote(kind string) {
	w, t, p := s.world, s.Table, s.Player
	emote := &protocol.Emote{Seat: s.Seat(), Kind: kind}
	for other := range t.Audience() {
		if at := other.Player.SilencedAt(); (at == nil || at == t) && !other.listener().Ignores(p.ID, p.Arrival, w.Now) {
			w.post(other, protocol.News{Emote: emote})
		}
	}
}
