package command

import (
	"cmp"

	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var moderationCommands = []command{
	{"report NAME TEXT", outcomeStep(report)},
	{"admin [TEXT]", administer},
}

// report keeps a complaint for the admins.
func report(w *world.World, s *world.Session, args []string) (protocol.Outcome, error) {
	r, err := moderation.NewReport(w, s, args[0], args[1])
	if err != nil {
		return protocol.Outcome{}, err
	}
	if err := cmp.Or(s.TakeChatAllowance(), s.CheckStorage()); err != nil {
		return protocol.Outcome{}, err
	}
	n := notice.Reported.About(r.Subject.Name)
	n.Number = w.Store.AddReport(r)
	w.NotifyAdmins(n)
	w.AlertOfReport(n.Number)
	return protocol.Outcome{Kind: "reported", Name: r.Subject.Name}, nil
}

func closeReport(w *world.World, _ *world.Session, args []string) error {
	switch r, err := moderation.FindReport(w.Store, args[0]); {
	case err != nil:
		return err
	case r.Closed:
		return refuse.AlreadyClosed
	default:
		w.Store.CloseReport(r.ID, w.Now)
		return nil
	}
}

func eraseReport(w *world.World, _ *world.Session, args []string) error {
	r, err := moderation.FindReport(w.Store, args[0])
	if err == nil {
		w.Store.EraseReport(r.ID)
	}
	return err
}
