package lobby

import (
	"time"

	"tsuefa/engine"
)

// Status is where a session stands. Its maps, slices and table are shared:
// read them, and do not change them.
type Status struct {
	Name       string
	Guest      bool
	Admin      bool
	Key        string // the fingerprint of the one that signed; empty without one
	Newcomer   bool   // a guest, or an account that has finished no match
	Settings   map[string]string
	Formations []engine.Formation // the saved ones

	Table      *Table    // where the session sits or watches; nil in the lobby
	Elsewhere  string    // the code of a table where the player has a seat that this session is not in
	Obstacle   *Obstacle // nil unless the last command was refused because of the player's live seat
	Token      string    // a guest's secret for coming back, while they have a seat or are in a tournament
	Tournament string    // the code of the one that the session follows: at no table, it is on that page
	Host       bool      // of the table, seated or not
	Silenced   bool      // plays in a running pairs match, and so may only wink and giggle
	Revision   int       // grows whenever Matches, Inbox, Offers or Friends may have changed

	Seek        *Seek // nil unless waiting for quick pairing
	Partner     string
	PairCode    string // made by "pair", until a friend uses it
	Invitations []Invitation
}

// Seek is a wait for quick pairing.
type Seek struct {
	Code     string
	AnyClock bool
	Mode     engine.Mode
	Clock    Clock
	Since    time.Time
	FillAt   time.Time // from when to offer "fill"; the session is woken then
	Waiting  int       // people who wait for the same, these included
}

// Invitation waits for "accept NAME" or "decline NAME".
type Invitation struct {
	Code  string
	Rated bool
	From  string
	Pair  bool // to form a pair; otherwise a challenge, with Mode and Clock
	Mode  engine.Mode
	Clock Clock
}

// Status says where the session stands.
func (s *Session) Status() Status {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	p, info := s.player, s.player.Info()
	status := Status{
		Name: info.Name, Guest: p.ID.Guest(), Admin: s.isAdmin(), Key: s.visitor.Key, Newcomer: !info.HasPlayed(),
		Settings: info.Settings, Formations: info.Formations, Silenced: s.silenced(), Revision: p.revision,
		PairCode: p.pairCode, Partner: p.partner().Name, Invitations: p.shownInvitations(), Seek: p.shownSeek(), Obstacle: s.obstacle,
	}
	if s.table != nil {
		status.Table, status.Host = s.table.snapshot(s.seat()), s.table.Host == p.ID
	}
	if s.tournament != nil {
		status.Tournament = s.tournament.Code
	}
	if s.seated || p.ID.Guest() && s.tournament != nil && s.tournament.Page().HasEntrant(p.ID) {
		status.Token = p.token
	}
	if own := p.table(); own != nil && (own != s.table || !s.seated) {
		status.Elsewhere = own.code
	}
	return status
}
