package lobby

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"tsuefa/lobby/internal/words"
)

const maxIgnored = 200

// Ignored is somebody whom a player does not hear. One who is blocked also
// cannot invite them, be paired with them, or sit at a table that they host.
type Ignored struct {
	Name    string
	Blocked bool
}

// Ignored lists whom the player has muted or blocked, by name.
func (s *Session) Ignored() []Ignored {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.player.ignored), func(a, b Ignored) int { return strings.Compare(a.Name, b.Name) })
}

func (p *player) ignores(other playerID) bool {
	_, ok := p.ignored[other]
	return ok
}

func (p *player) blocks(other *player) bool { return p.ignored[other.id].Blocked }

func (p *player) ignore(other playerID, how Ignored) {
	if p.ignored == nil {
		p.ignored = map[playerID]Ignored{}
	}
	p.ignored[other] = how
}

func (s *Session) mute(args []string) error { return s.ignore(args[0], false) }

func (s *Session) block(args []string) error { return s.ignore(args[0], true) }

// ignore is stored between accounts. A guest lasts only as long as their visit.
func (s *Session) ignore(name string, blocked bool) error {
	l, p := s.lobby, s.player
	other, name, err := l.findAnybody(name)
	switch {
	case err != nil:
		return err
	case other == p.id:
		return errYourself
	case len(p.ignored) >= maxIgnored && !p.ignores(other):
		return errListFull.About(strconv.Itoa(maxIgnored))
	}
	blocked = blocked || p.ignored[other].Blocked
	if other > 0 {
		if err := l.saveAccount(p, func(id int64) error { return l.store.Ignore(id, int64(other), blocked) }); err != nil {
			return err
		}
	}
	p.ignore(other, Ignored{Name: name, Blocked: blocked})
	if blocked {
		p.dropInvitation(l.players[other])
		if p.partner != nil && p.partner.id == other {
			l.unpair(p)
		}
	}
	return nil
}

func (s *Session) unignore(args []string) (err error) {
	l, p := s.lobby, s.player
	var other playerID
	for id, listed := range p.ignored { // by the listed name, as they may have left or changed it
		if words.Skeleton(listed.Name) == words.Skeleton(args[0]) {
			other = id
		}
	}
	if other == 0 {
		if other, _, err = l.findAnybody(args[0]); err != nil {
			return err
		}
	}
	if err = l.saveAccount(p, func(id int64) error { return l.store.Unignore(id, int64(other)) }); err == nil {
		delete(p.ignored, other)
	}
	return err
}
