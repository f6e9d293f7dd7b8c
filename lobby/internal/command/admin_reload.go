package command

import (
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// NotApplied names the changed settings that a reload has left as they were.
type NotApplied struct {
	NeedRestart []string
	Overridden  []string // by a flag or a variable
}

// reload reads files, and so runs beside the loop. It cannot be taken back if the disk then refuses its line in the log.
func reload(c *adminCall) (_ protocol.Reply, err error) {
	var left NotApplied
	if c.config.Reload != nil {
		if left, err = c.config.Reload(); err != nil {
			return protocol.Reply{}, refuse.Explained(refuse.NotReloaded, words.Clean(err.Error()))
		}
	}
	_ = c.connection.Do(func(w *world.World, s *world.Session) error { // the admin may just have ceased to be one
		logAct(w, newAct(w, s, c.line))
		return nil
	})
	return left.listing(), nil
}

// listing is a plain "ok" if everything was applied.
func (n NotApplied) listing() (reply protocol.Reply) {
	for _, name := range n.NeedRestart {
		reply.Rows = append(reply.Rows, []string{name, "needs_restart"})
	}
	for _, name := range n.Overridden {
		reply.Rows = append(reply.Rows, []string{name, "overridden"})
	}
	if len(reply.Rows) > 0 {
		reply.Columns = []string{"setting", "not_applied"}
	}
	return reply
}
