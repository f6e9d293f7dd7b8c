package lobby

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
