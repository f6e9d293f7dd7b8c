package lobby

import (
	"iter"
	"slices"
	"strings"
	"time"
)

const (
	smallLobby  = 64 // sessions; up to here everybody follows the lobby, on whatever screen
	maxPeople   = 100
	maxListings = 50
	// Changes are gathered for this long, so that a busy lobby redraws once a second.
	smallRoomDelay = 50 * time.Millisecond
	largeRoomDelay = time.Second
)

type roomCache struct {
	shown    *Room
	due      bool // a redraw is on its way
	revision int
}

// Room returns the lobby at a glance.
func (s *Session) Room() *Room {
	l := s.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.room.shown == nil {
		l.room.shown = l.surveyRoom()
	}
	return l.room.shown
}

// Look says whether a session on the screens is showing the lobby's lists or
// chat. In a large lobby only those that are get woken for them.
func (s *Session) Look(on bool) {
	l := s.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if on && !s.closed {
		l.listeners[s] = struct{}{}
	} else {
		delete(l.listeners, s)
	}
}

// followers are the sessions that follow the lobby, at a table or not.
func (l *Lobby) followers() sessionSet {
	if len(l.sessions) <= smallLobby {
		return l.sessions
	}
	return l.listeners
}

// inLobby yields the followers that are at no table, and how many those may be.
func (l *Lobby) inLobby() iter.Seq2[*Session, int] {
	return func(yield func(*Session, int) bool) {
		sessions := l.followers()
		for s := range sessions {
			if s.table == nil && !yield(s, len(sessions)) {
				return
			}
		}
	}
}

func (l *Lobby) roomChanged() {
	delay := largeRoomDelay
	if len(l.sessions) <= smallLobby {
		l.room.shown, delay = nil, smallRoomDelay
	}
	if l.room.due {
		return
	}
	l.room.due = true
	l.work.After(delay, func() { l.update(l.redrawRoom) })
}

func (l *Lobby) redrawRoom() {
	l.room.shown, l.room.due = nil, false
	for s, many := range l.inLobby() {
		if s.visitor.Via == ViaScreens {
			s.wakeAmong(many)
		}
	}
}

func (l *Lobby) surveyRoom() *Room {
	room := &Room{Online: len(l.online), Seeking: l.surveySeeks(), Revision: l.room.revision}
	room.People = people(l.online[max(0, len(l.online)-maxPeople):])
	sortPeople(room.People)
	room.Open, room.Running = l.listedTables(maxListings)
	return room
}

func people(players []*player) (all []Person) {
	for _, p := range players {
		bot := !slices.ContainsFunc(p.sessions, func(s *Session) bool { return s.visitor.Via != ViaAPI })
		all = append(all, Person{Name: p.name(), Guest: p.ID.Guest(), Bot: bot, Playing: p.isPlaying()})
	}
	return all
}

func sortPeople(all []Person) {
	slices.SortFunc(all, func(a, b Person) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
}

// listedTables returns the newest of each kind, up to a limit.
func (l *Lobby) listedTables(limit int) (open, running []Listing) {
	for _, t := range slices.Backward(l.tables) {
		switch {
		case !t.Listed || t.Present() == 0:
		case t.running() && len(running) < limit:
			running = append(running, t.listing())
		case t.match == nil && len(open) < limit && t.Open() != 0 && !t.daily():
			open = append(open, t.listing())
		}
	}
	return open, running
}

func (t *table) listing() Listing {
	listing := Listing{Code: t.code, Mode: t.Mode, Clock: t.Clock, Rated: t.rated(), Watchers: len(t.watchers), Started: t.match != nil}
	for seat := range t.Mode.Seats().All() {
		if t.match != nil {
			listing.Players = append(listing.Players, seatPlayer(t.state.Match, t.state.Seats[seat]))
		} else {
			listing.Players = append(listing.Players, t.shownChair(seat).Player)
		}
	}
	return listing
}
