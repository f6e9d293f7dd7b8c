package command

import (
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// readAndWatch is the command "watch". A tournament that has ended may be huge, so it is read beside the loop first.
func readAndWatch(c *Client, args []string) (protocol.Reply, error) {
	typed, mustRead := code.Canonical(args[0]), false
	reply, err := step(func(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
		mustRead = w.TournamentPage(typed) == nil && w.Store.TournamentHasEnded(typed)
		if mustRead {
			return protocol.Reply{}, nil
		}
		return watch(w, s, args)
	})(c, args)
	if err != nil || !mustRead {
		return reply, err
	}
	var read *tournament.Tournament
	version := c.config.Source.World.TournamentsVersion()
	if err := c.Viewer.Browse(func(s *store.Store) (err error) { read, err = s.Tournament(typed); return err }); err != nil {
		return reply, err
	}
	return step(func(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
		w.AdoptTournament(read, version)
		return watch(w, s, args)
	})(c, args)
}
