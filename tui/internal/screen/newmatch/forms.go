package newmatch

import (
	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

func levelEntry(r widget.Base) widget.Entry {
	return widget.Entry{Label: r.Lang.T("choose.level"), Value: r.Lang.Level(terms.Level(r)), About: r.Lang.T("choose.about_" + terms.Level(r).String()), Turn: terms.TurnLevel(r)}
}

// usualMode is a duel, or two on two while the player's partner is here.
func usualMode(r widget.Base) engine.Mode {
	if r.Online(r.Status.Partner) {
		return engine.Pairs
	}
	return engine.Duel
}

func againstComputer(r widget.Base) {
	t := &terms.Terms{Mode: usualMode(r), Clock: terms.NoClock}
	terms.OpenForm(r, r.Lang.T("menu.computer"), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.play"), Do: r.Act("open " + t.String() + " bots=" + terms.Level(r).String())}
	}, func() []widget.Entry { return []widget.Entry{levelEntry(r)} })
}

func newTable(r widget.Base) { OpenTable(r, false) }

// OpenTable opens the form for a table.
func OpenTable(r widget.Base, listed bool) {
	t := &terms.Terms{Mode: usualMode(r), Clock: terms.UsualClock, MayRate: !r.Status.Guest}
	terms.OpenForm(r, r.Lang.T("menu.table"), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.open"), Do: r.Act(opening(r, t, listed))}
	}, func() []widget.Entry {
		who := widget.Entry{Label: r.Lang.T("choose.who"), Value: r.Lang.T("choose.by_code"), About: r.Lang.T("choose.who.about"), Turn: func(int) { listed = !listed }}
		if listed {
			who.Value = r.Lang.T("choose.listed")
		}
		return []widget.Entry{who}
	})
}

// opening is the command that opens a table.
func opening(r widget.Base, t *terms.Terms, listed bool) string {
	line := "open " + t.String() + " lang=" + r.Lang.Code
	if listed {
		line += " listed"
	}
	return line
}

// QuickPairing starts on the terms that somebody is waiting for.
func QuickPairing(r widget.Base) {
	t := &terms.Terms{Mode: usualMode(r), Clock: terms.UsualClock, Seek: true}
	if waiting := r.Session.Room().Seeking; len(waiting) > 0 && t.Mode == engine.Duel {
		t.Mode, t.Clock = waiting[0].Mode, waiting[0].Clock.String()
	}
	terms.OpenForm(r, r.Lang.T("menu.seek"), t, func() widget.Entry {
		start := widget.Entry{Label: r.Lang.T("choose.seek"), Do: func() { seek(r, t) }}
		waiting := 0
		for _, s := range r.Session.Room().Seeking {
			if s.Mode == t.Mode && !t.Daily() && (s.AnyClock || s.Clock.String() == t.Clock) {
				waiting += s.Waiting
				start.Value = r.Lang.N("seek.waiting", waiting)
			}
		}
		return start
	}, nil)
}

func seek(r widget.Base, t *terms.Terms) bool {
	return offer(r, "play "+t.Mode.String()+" clock="+t.Clock, t)
}

// offer does a command that offers a match. A daily one leaves the session where
// it is, so this goes on to its table, where the player can set up.
func offer(r widget.Base, line string, t *terms.Terms) bool {
	reply, ok := r.Do(line)
	if ok && t.Daily() {
		r.Do("join " + reply.Code)
	}
	return ok
}

// OpenChallenge is for whoever comes next. Seeks are rated, so an unrated one is a listed table.
func OpenChallenge(r widget.Base) {
	if !r.HasAccount() {
		return
	}
	t := &terms.Terms{Mode: usualMode(r), Clock: terms.UsualDays, MayRate: true, Rated: true}
	terms.OpenForm(r, r.Lang.T("menu.daily"), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.leave_open"), Do: func() {
			if t.Rated {
				seek(r, t)
			} else {
				r.Do(opening(r, t, true))
			}
		}}
	}, nil)
}

// ChallengeSomebody asks whom to challenge.
func ChallengeSomebody(r widget.Base) {
	r.AskName(r.Lang.T("menu.challenge"), func(name string) error {
		found, err := r.FindName(name)
		if err == nil {
			Challenge(r, found)
		}
		return err
	})
}

// Challenge starts on a daily match for somebody who cannot play now.
func Challenge(r widget.Base, who protocol.Person) {
	t := &terms.Terms{Mode: engine.Duel, Clock: terms.UsualClock, MayRate: !r.Status.Guest && !who.Guest, OnlyLive: who.Guest}
	if !r.Online(who.Name) && t.MayRate {
		t.Clock = terms.UsualDays
	}
	terms.OpenForm(r, r.Lang.T("choose.challenge", "Name", who.Name), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.send"), Do: func() {
			if offer(r, "challenge "+who.Name+" "+t.String(), t) && !t.Daily() {
				r.Say(r.Lang.T("invite.sent", "Name", who.Name))
			}
		}}
	}, nil)
}
