package world

import (
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/protocol"
)

// Snapshot is all that a session's screens draw from. It never changes.
type Snapshot struct {
	Status    protocol.Status
	Player    person.ID
	TokenHash string
	Chat      chat.Log // where the session is
	Listener  chat.Listener
	Page      *PublishedPage // of the tournament that it follows, or nil
	TablePage *PublishedPage // of the tournament that its table's match belongs to, or nil
	OverLimit string         // see protocol.TournamentPage
}

// Snapshot makes one of the session as it is now.
func (s *Session) Snapshot() *Snapshot {
	shown := &Snapshot{Status: s.status(), Player: s.Player.ID, TokenHash: s.Player.TokenHash, Chat: s.ChatAround(), Listener: s.listener()}
	if s.Tournament != nil {
		shown.Page, shown.OverLimit = s.Tournament.page, s.Tournament.overLimit[s.Player.ID]
	}
	if s.Table != nil && s.Table.TournamentCode() != "" {
		shown.TablePage = s.Table.tournamentPage
	}
	return shown
}

func (s *Session) status() protocol.Status {
	w, p := s.world, s.Player
	status := protocol.Status{
		Name: p.Name, Guest: p.ID.Guest(), Admin: s.IsAdmin(), Key: s.Key, Newcomer: !p.HasPlayed(), Beginner: p.Beginner(),
		Settings: p.Settings, Formations: p.Formations, Silenced: s.Silenced(), Revision: p.revision, Seek: p.shownSeek(), Beaten: p.beaten,
		Phone: p.shownPhone(),
	}
	status.Invitations = p.announcedOffers()
	if p.Partner != 0 {
		status.Partner = w.Name(p.Partner)
	}
	t := s.Table
	if t != nil {
		status.Table, status.Host = t.viewFor(s.Seat()), t.Host == p.ID
	}
	if s.Tournament != nil {
		status.Tournament, status.Rerun = s.Tournament.Code, s.Tournament.RerunFor(p)
	}
	if p.ID.Guest() && (s.Seated || t != nil && t.keepsPlaceFor(p.ID) || s.Tournament != nil && s.Tournament.HasEntrant(p.ID)) {
		status.Token = p.Token
	}
	if own := p.Table(); own != nil && (own != t || !s.Seated) {
		status.Elsewhere = own.Code
	}
	return status
}
