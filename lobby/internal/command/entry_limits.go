package command

import (
	"strconv"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/world"
)

// maxEntries bounds the tournaments that a rename, a ban or a deletion has to load.
const maxEntries = 100

// countDaily counts an account's daily matches. A daily tournament that it plays in counts as one even between
// rounds, because the next round starts without asking.
func countDaily(w *world.World, id person.ID) int {
	return w.Store.CountDaily(id) + w.Store.CountLeaguesWithoutMatch(id)
}

// checkNewEntries checks the limits of the players whom a change has entered in a tournament. It is called after the
// change is saved, and its refusal takes that back.
func checkNewEntries(w *world.World, s *world.Session, t *world.Tournament, c tournament.Change) error {
	if len(c.Entrants) == 0 {
		return nil
	}
	for _, p := range c.Entrants[0].Players {
		switch err := checkRoomForEntry(w, t, p); {
		case err != nil && p.ID != s.Player.ID:
			return refuse.Unavailable.About(p.Name)
		case err != nil:
			return err
		}
	}
	return s.CheckStorage()
}

func checkRoomForEntry(w *world.World, t *world.Tournament, p tournament.Player) error {
	switch {
	case t.Clock.Daily() && w.MaxDailyMatches > 0 && countDaily(w, p.ID) > w.MaxDailyMatches:
		return refuse.TooManyMatches.About(strconv.Itoa(w.MaxDailyMatches))
	case len(w.Store.OpenEntries(p.ID, p.Token)) > maxEntries:
		return refuse.ListFull.About(strconv.Itoa(maxEntries))
	}
	return nil
}
