package lobby

import (
	"errors"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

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
	other, arrival, err := s.findSpeaker(name)
	if err != nil {
		return err
	}
	parting, err := p.Ignore(other, blocked)
	if err != nil {
		return err
	}
	l.part(p.ID, parting)
	l.update(func() {
		if p.wishesChanged(); !blocked {
			return
		}
		l.conduct.Welcomed(other.ID, p.ID) // the block has declined their offers, and now keeps them away by itself
		l.conduct.Hush(p.ID, other.ID, conduct.Arrival{Network: arrival.Network, Number: l.connects}, time.Now())
		if i := p.findInvitation(func(i *invitation) bool { return i.from.ID == other.ID }); i != nil {
			i.end()
		}
		if p.partner().ID == other.ID {
			p.endGuestPair()
		}
	})
	return nil
}

// findSpeaker also finds a guest who has said their piece and gone.
func (s *Session) findSpeaker(name string) (who store.Named, arrival conduct.Arrival, err error) {
	l := s.lobby
	who, err = l.accounts.Find(name)
	l.update(func() {
		if p := l.players[who.ID]; p != nil {
			arrival = p.arrival
			return
		}
		for line := range slices.Concat(l.chat, s.chatAround()).By(name) {
			if line.From.ID.Guest() && (who.ID.Guest() || errors.Is(err, refuse.UnknownName)) {
				who, arrival, err = line.From, line.Arrival, nil
			}
		}
	})
	return who, arrival, err
}

func (s *Session) unignore(args []string) error {
	p := s.player
	blocked := p.Info().Blocked()
	err := p.Unignore(args[0])
	s.lobby.update(func() {
		s.lobby.conduct.Unhush(p.ID, slices.DeleteFunc(blocked, p.Info().Blocks)...)
		p.wishesChanged()
	})
	return err
}

func (p *player) wishesChanged() {
	if p.revise(); p.seek != nil {
		p.seek.noteWishes()
	}
}
