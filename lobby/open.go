package lobby

import (
	"tsuefa/engine"
)

func (s *Session) newTable(args []string) (Reply, error) {
	o, err := parseOptions(args, "clock", "bots")
	if err != nil {
		return Reply{}, err
	}
	o.brisk = true
	return s.host(o, []*Session{s})
}

func (s *Session) openTable(args []string) (Reply, error) {
	o, err := parseOptions(args, "clock", "bots", "listed", "lang")
	if err != nil {
		return Reply{}, err
	}
	party, err := s.party(o.mode)
	if err != nil {
		return Reply{}, err
	}
	return s.host(o, party)
}

// host opens a table, with the session in red and its partner opposite.
func (s *Session) host(o options, party []*Session) (Reply, error) {
	if err := s.player.checkFree(); err != nil {
		return Reply{}, err
	}
	code, err := s.lobby.freshCode()
	if err == nil {
		err = gatherParty(party)
	}
	if err != nil {
		return Reply{}, err
	}
	t := s.lobby.addTable(o, code)
	err = t.change(func() error {
		t.host = s.player
		for i, member := range party {
			t.seatPlayer(member, engine.Seat(2*i))
			t.chairs[2*i].ready = o.brisk || o.bots != 0
		}
		if o.bots == 0 {
			t.publish()
			return nil
		}
		t.fill(o.bots)
		if t.start(); t.match == nil {
			t.close()
			return errStorage
		}
		return nil
	})
	return s.seatReply(), err
}

// party is the session and, in pairs, its partner's.
func (s *Session) party(mode engine.Mode) ([]*Session, error) {
	partner := s.player.partner
	if partner == nil || mode != engine.Pairs {
		return []*Session{s}, nil
	}
	if err := s.player.checkFree(); err != nil {
		return nil, err
	}
	if partner.session() == nil || partner.checkFree() != nil {
		return nil, errUnavailable.About(partner.name)
	}
	return []*Session{s, partner.session()}, nil
}

// gatherParty leaves its sessions idle. It may let go of the lock.
func gatherParty(party []*Session) error {
	if err := party[0].checkAbandoned(); err != nil {
		return err
	}
	for _, member := range party {
		if err := member.stepAway(); err != nil {
			return err
		}
	}
	if !allIdle(party) {
		return errUnavailable.About(party[len(party)-1].player.name)
	}
	return nil
}
