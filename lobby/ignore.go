package lobby

import (
	"slices"
	"strings"
)

// Ignored is somebody whom a player does not hear. One who is blocked also
// cannot invite them, be paired with them, or sit at a table that they host.
type Ignored struct {
	Name    string
	Blocked bool
}

// Ignored lists whom the player has muted or blocked, by name.
func (s *Session) Ignored() (all []Ignored) {
	for _, other := range s.account().Info().Ignored {
		all = append(all, Ignored{Name: other.Name, Blocked: other.Blocked})
	}
	slices.SortFunc(all, func(a, b Ignored) int { return strings.Compare(a.Name, b.Name) })
	return all
}

func (s *Session) ignore(name string, blocked bool) error {
	l, p := s.lobby, s.player
	other, err := l.accounts.Find(name)
	if err != nil {
		return err
	}
	parting, err := p.Ignore(other, blocked)
	if err != nil {
		return err
	}
	l.part(p.ID, parting)
	l.update(func() {
		if p.blocksChanged(); !blocked {
			return
		}
		if i := p.findInvitation(func(i *invitation) bool { return i.from.ID == other.ID }); i != nil {
			i.end()
		}
		if p.partner().ID == other.ID {
			p.endGuestPair()
		}
	})
	return nil
}

func (s *Session) unignore(args []string) error {
	err := s.player.Unignore(args[0])
	s.lobby.update(s.player.blocksChanged)
	return err
}

func (p *player) blocksChanged() {
	if p.revise(); p.seek != nil {
		p.seek.noteBlocks()
	}
}
