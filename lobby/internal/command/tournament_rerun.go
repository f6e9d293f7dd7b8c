package command

import (
	"cmp"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// organiseAgain leads from a tournament that has ended to its rerun, which has the same terms. The first to ask
// becomes the rerun's organiser. A player who was an entrant is entered.
func organiseAgain(w *world.World, s *world.Session, word string) (protocol.Reply, error) {
	ended := s.Tournament
	if ended == nil || ended.Code != code.Canonical(word) || ended.State.Open() {
		return protocol.Reply{}, refuse.NotAtPodium
	}
	if err := s.Player.CheckNotSilenced(); err != nil {
		return protocol.Reply{}, err
	}
	next, err := findOrOpenRerun(w, s, ended)
	if err != nil {
		return protocol.Reply{}, err
	}
	reply, err := watchTournament(w, s, next.Code)
	if err != nil || !ended.HasEntrant(s.Player.ID) || !next.TakesEntries() {
		return reply, err
	}
	return enter(w, s, []string{next.Code})
}

func findOrOpenRerun(w *world.World, s *world.Session, ended *world.Tournament) (*world.Tournament, error) {
	if code := ended.RerunFor(s.Player); code != "" {
		return w.Tournament(code)
	}
	if !ended.TookPart(s.Player.ID) { // otherwise any spectator could become the organiser of these players
		return nil, refuse.NotEntered
	}
	if err := s.CheckMayTalk(); err != nil { // it invites the others
		return nil, err
	}
	options := ended.RerunOptions()
	if checkMayTitle(s) != nil { // the title would be this player's from now on
		options.Title = ""
	}
	t, err := openTournament(w, s, options)
	if err != nil {
		return nil, err
	}
	for _, level := range ended.AddedComputers() {
		if err := t.SaveUnlessRefused(t.AddComputer(level, w.Uptime)); err != nil {
			return nil, err
		}
	}
	ended.AnnounceRerun(t.Code, s.Player)
	return t, nil
}

// enterByInvitation enters a tournament. If that has ended and is being run again, it enters the new one.
func enterByInvitation(w *world.World, s *world.Session, word string) (protocol.Reply, error) {
	if w.HasRerun(code.Canonical(word)) { // checked first, to avoid loading a tournament that has ended
		ended, err := world.FindByCode(s, word, w.Tournament)
		if err != nil {
			return protocol.Reply{}, err
		}
		word = cmp.Or(ended.RerunFor(s.Player), word)
	}
	return enter(w, s, []string{word})
}
