package lobby

import (
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"tsuefa/engine"
	"tsuefa/lobby/internal/words"
)

const (
	maxText        = 300 // characters
	keptLines      = 50
	chatBurst      = 10
	establishedAge = 24 * time.Hour
)

// talk is the latest lines of one chat.
type talk []Line

func (t *talk) add(line Line) {
	if len(*t) == keptLines {
		*t = slices.Delete(*t, 0, 1)
	}
	*t = append(*t, line)
}

// Talk returns the latest chat that the session may hear where it is: at its
// table, or else in the lobby.
func (s *Session) Talk() []Line {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.chatAround()), func(line Line) bool { return !s.hears(&line) })
}

func (s *Session) chatAround() talk {
	if s.table != nil {
		return s.table.talk
	}
	return s.lobby.talk
}

// hears goes by the player, so that a second connection hears no more than the first.
func (s *Session) hears(line *Line) bool {
	p := s.player
	if m := p.silencedBy(); m != nil && !line.At.Before(m.stored.Started) {
		return false
	}
	if line.spectator && s.table.match.seatOf(p) != engine.NoSeat {
		return false
	}
	return !p.ignores(line.author)
}

// silencedBy returns the running pairs match that the player is, or was, in.
func (p *player) silencedBy() *match {
	for _, m := range p.matches {
		if m.stored.Mode == engine.Pairs {
			return m
		}
	}
	return nil
}

// mayTalk takes one message from the player's allowance.
func (p *player) mayTalk(l *Lobby) error {
	limit := l.config.ChatLinesPerMinute
	if limit == 0 {
		return nil
	}
	if p.chatRate == nil {
		p.chatRate = perMinute(limit, min(limit, chatBurst))
	}
	if !p.chatRate.Allow() {
		return errChatTooFast.About(strconv.Itoa(limit))
	}
	return nil
}

func (s *Session) mayChat() error {
	p, policy := s.player, s.lobby.config.Chat
	established := s.admin || !p.guest() && p.hasPlayed() && time.Since(p.created) >= establishedAge
	switch {
	case policy == ChatNobody:
		return errChatClosed
	case policy == ChatEstablished && !established:
		return errChatNew
	case p.silencedBy() != nil:
		return errSilenced
	}
	if err := s.checkMute(); err != nil {
		return err
	}
	return p.mayTalk(s.lobby)
}

// cleanText checks the length of what a user typed, and makes it harmless.
func cleanText(text string) (string, error) {
	if utf8.RuneCountInString(text) > maxText {
		return "", errTextTooLong.About(strconv.Itoa(maxText))
	}
	if text = words.Clean(text); text == "" {
		return "", errNotText
	}
	return text, nil
}

func (s *Session) say(args []string) error {
	text, err := cleanText(args[0])
	if err == nil {
		err = s.mayChat()
	}
	if err != nil {
		return err
	}
	l, t, p := s.lobby, s.table, s.player
	line := Line{From: p.name, Seat: s.seat(), Text: text, At: time.Now(), InLobby: t == nil, author: p.id}
	if t == nil {
		l.talk.add(line)
		for other, many := range l.inLobby() {
			other.hear(&line, s, many)
		}
		return nil
	}
	line.spectator = t.running() && t.match.seatOf(p) == engine.NoSeat
	t.talk.add(line)
	for other := range t.audience() {
		other.hear(&line, s, len(t.watchers))
	}
	return nil
}

// hear delivers a line. Only the screens show speakers their own words.
func (s *Session) hear(line *Line, speaker *Session, many int) {
	if s.hears(line) && (s != speaker || s.visitor.Via == ViaScreens) {
		s.post(News{Line: line})
		s.wakeAmong(many)
	}
}

// releaseTalk lets the players read what the spectators said during the match.
func (t *table) releaseTalk() {
	for i, line := range t.talk {
		if !line.spectator {
			continue
		}
		line.spectator, t.talk[i].spectator = false, false
		for s := range t.audience() {
			if t.match.seatOf(s.player) != engine.NoSeat {
				s.hear(&line, nil, 1)
			}
		}
	}
}

func (s *Session) emote(args []string) error {
	switch {
	case s.table == nil:
		return errNoTable
	case !s.seated:
		return errNotSeated
	}
	if err := s.player.mayTalk(s.lobby); err != nil {
		return err
	}
	emote := &Emote{Seat: s.seat(), Kind: args[0]}
	for other := range s.table.audience() {
		if !other.player.ignores(s.player.id) {
			other.post(News{Emote: emote})
			other.wakeAmong(len(s.table.watchers))
		}
	}
	return nil
}
