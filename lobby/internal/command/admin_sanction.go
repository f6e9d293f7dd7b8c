package command

import (
	"cmp"
	"slices"
	"strconv"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/internal/world"
)

func announce(w *world.World, _ *world.Session, args []string) error {
	text, err := chat.Clean(args[0])
	if err == nil {
		w.NotifyAll(notice.Announcement.About(text))
	}
	return err
}

func kick(w *world.World, admin *world.Session, args []string) error {
	reason, err := chat.Clean(cmp.Or(optional(args, 1), "-"))
	if err != nil {
		return err
	}
	p, err := w.FindPlayer(args[0])
	switch {
	case err != nil:
		return err
	case len(p.Sessions) == 0:
		return refuse.Offline.About(p.Name)
	}
	for _, s := range p.Sessions {
		if s != admin {
			s.End(refuse.Explained(refuse.Kicked, reason))
		}
	}
	return nil
}

// impose stores a sanction. It returns the player whom it is against, if there is one, and the sessions that it covers.
func impose(w *world.World, kind account.SanctionKind, args []string) (n account.Sanction, p *world.Player, covered []*world.Session, err error) {
	n, who, err := moderation.NewSanction(w, kind, args[0], args[1], args[2])
	if err != nil {
		return n, nil, nil, err
	}
	n, p = w.Impose(n), w.Player(who.ID)
	return n, p, lists.Filter(w.Sessions(), func(s *world.Session) bool {
		if n.Kind == account.Ban && n.GuestsOnly { // the other guests at the address stay
			return s.Player == p && !s.IsAdmin()
		}
		return s.CoveredBy(n)
	}), nil
}

func mute(w *world.World, _ *world.Session, args []string) error {
	n, _, covered, err := impose(w, account.Mute, args)
	muted := notice.Muted.About(n.Describe())
	muted.Reason, muted.Until = n.Reason, n.Until
	for _, s := range covered {
		s.Notify(muted)
	}
	return err
}

func ban(w *world.World, _ *world.Session, args []string) error {
	n, p, covered, err := impose(w, account.Ban, args)
	if err != nil {
		return err
	}
	for _, s := range covered {
		s.Player.StopSeeking()
		s.End(n.Refusal())
	}
	// No chair should wait for those who are shut out, or start a match with them.
	for _, t := range w.Tables(func(t *world.Table) bool { return !t.Daily() && !t.Running() }) {
		for _, id := range t.Members() {
			if member := w.Player(id); member != nil && !member.Online() && n.Covers(account.Visitor{ID: id, Origin: member.Origin}) {
				t.Vacate(id)
			}
		}
	}
	if p != nil {
		if err := p.RemoveFromPlay(); err != nil {
			return err
		}
	}
	return w.BanFromTournaments(n)
}

func lift(w *world.World, _ *world.Session, args []string) error {
	id, _ := strconv.ParseInt(args[0], 10, 64)
	if !slices.ContainsFunc(w.Sanctions(), func(n account.Sanction) bool { return n.ID == id }) {
		return refuse.UnknownID.About(args[0])
	}
	w.Store.DeleteSanction(id)
	w.LiftFromTournaments(id)
	w.ReloadSanctions()
	return nil
}

// renamePlayer withholds the old name from everybody. Only an admin can give it out again.
func renamePlayer(w *world.World, _ *world.Session, args []string) error {
	p, err := w.FindPlayer(args[0])
	if err != nil {
		return err
	}
	w.Store.WithholdName(p.Name)
	w.Store.ReleaseName(words.Compose(args[1]))
	if err := p.Rename(args[1]); err != nil {
		return err
	}
	w.Tell(p.ID, world.Message{Notice: notice.Renamed.About(p.Name)})
	return nil
}

func markBot(w *world.World, _ *world.Session, args []string) error {
	p, err := w.FindAccount(args[0])
	if err == nil {
		p.SetBot(args[1] == "yes")
	}
	return err
}
