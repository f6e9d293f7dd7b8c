package newmatch

import (
	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

// Each form keeps its last terms in a setting of its own.

// withFriends opens a table that only its invitation leads to.
func withFriends(r widget.Base) {
	t := &terms.Terms{Mode: engine.Pairs, Clock: terms.UsualClock, MayRate: !r.Status.Guest}
	t.Restore(r.Status.Settings["last_friends"])
	terms.OpenForm(r, r.Lang.T("menu.table"), t, func() widget.Entry {
		return r.Row("choose.open", func() {
			r.Do("set last_friends " + t.Setting())
			openTable(r, t)
		})
	}, func() []widget.Entry {
		return append(partnerRows(r, t),
			r.Row("menu.challenge", func() { challengeSomebody(r, *t) }),
			r.Row("menu.code", func() { enterCode(r) }))
	})
}

func openTable(r widget.Base, t *terms.Terms) { r.Do("open " + t.String() + " lang=" + r.Lang.Code) }

func lastWithAnybody(r widget.Base) *terms.Terms {
	t := &terms.Terms{Mode: engine.Duel, Clock: terms.UsualClock, WithAnybody: true}
	t.Restore(r.Status.Settings["last_anybody"])
	return t
}

// withAnybody starts on two on two while the player's partner is here, and else on the terms that somebody is waiting for.
func withAnybody(r widget.Base) {
	t := lastWithAnybody(r)
	if waiting := r.Session.Room().Seeking; r.Online(r.Status.Partner) {
		t.Mode = engine.Pairs
	} else if len(waiting) > 0 && countWaiting(r, t) == 0 {
		t.Mode, t.Clock, t.Listed = waiting[0].Mode, waiting[0].Clock.String(), false
	}
	openAnybodyForm(r, t)
}

// LeaveChallenge opens the form for a match with anybody, on a daily clock.
func LeaveChallenge(r widget.Base) {
	t := lastWithAnybody(r)
	if !t.Daily() {
		t.Clock, t.Listed = terms.UsualDays, false
	}
	if r.RequireAccount() {
		openAnybodyForm(r, t)
	}
}

func openAnybodyForm(r widget.Base, t *terms.Terms) {
	terms.OpenForm(r, r.Lang.T("menu.seek"), t, func() widget.Entry {
		start := widget.Entry{ID: "start", Label: r.Lang.T("choose.seek"), Do: func() {
			if r.Do("set last_anybody " + t.Setting()); t.Listed {
				openTable(r, t)
			} else {
				seek(r, t)
			}
		}}
		switch waiting := countWaiting(r, t); {
		case t.Listed:
			start.Label = r.Lang.T("choose.open")
		case t.Daily():
			start.Label = r.Lang.T("choose.leave_open")
		case waiting > 0:
			start.Value = r.Lang.N("seek.waiting", waiting)
		}
		return start
	}, func() []widget.Entry { return append(partnerRows(r, t), seekOrTableRow(r, t)) })
}

// seekOrTableRow chooses between a seek and a listed table.
func seekOrTableRow(r widget.Base, t *terms.Terms) widget.Entry {
	way := "choose.by_pairing"
	if t.Listed {
		way = "choose.by_table"
	} else if t.Daily() {
		way = "choose.by_challenge"
	}
	return widget.Entry{Label: r.Lang.T("choose.way"), Value: r.Lang.T(way), About: r.Lang.T(way + ".about"), Turn: func(int) {
		if t.Listed = !t.Listed; t.Clock == terms.AnyClock {
			t.Clock = terms.UsualClock
		}
	}}
}

// countWaiting counts the people in quick pairing whom a seek with these terms would meet.
func countWaiting(r widget.Base, t *terms.Terms) (people int) {
	for _, s := range r.Session.Room().Seeking {
		if s.Mode == t.Mode && !t.Daily() && (s.AnyClock || t.Clock == terms.AnyClock || s.Clock.String() == t.Clock) {
			people += s.Waiting
		}
	}
	return people
}

func againstComputer(r widget.Base) {
	t := &terms.Terms{Mode: engine.Duel, Clock: terms.NoClock}
	t.Restore(r.Status.Settings["last_computer"])
	terms.OpenForm(r, r.Lang.T("menu.computer"), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.play"), Do: func() {
			r.Do("set last_computer " + t.Setting())
			r.Do("open " + t.String() + " bots=" + terms.Level(r).String())
		}}
	}, func() []widget.Entry {
		l, level := r.Lang, terms.Level(r)
		return append(partnerRows(r, t), widget.Entry{Label: l.T("choose.level"), Value: l.Level(level), About: l.T("choose.about_" + level.String()), Turn: terms.TurnLevel(r)})
	})
}

// partnerRows names the partner who comes along to a two on two, and leads to their page.
func partnerRows(r widget.Base, t *terms.Terms) []widget.Entry {
	name := r.Status.Partner
	if name == "" || t.Mode != engine.Pairs {
		return nil
	}
	row := r.Row("pair.partner", func() { r.ShowPerson(name) })
	if row.Value = name; !r.Online(name) {
		row.About = r.Lang.T("pair.away")
	}
	return []widget.Entry{row}
}

func seek(r widget.Base, t *terms.Terms) bool {
	return sendOffer(r, "play "+t.Mode.String()+" clock="+t.Clock, t)
}

// sendOffer does a command that offers a match. A daily one leaves the session where
// it is, so this goes on to its table, where the player can set up.
func sendOffer(r widget.Base, line string, t *terms.Terms) bool {
	reply, ok := r.Do(line)
	if ok && t.Daily() {
		r.Do("join " + reply.Code)
	}
	return ok
}

func challengeSomebody(r widget.Base, chosen terms.Terms) {
	r.AskName(r.Lang.T("menu.challenge"), func(name string) error {
		found, err := r.FindName(name)
		if err == nil {
			challenge(r, found, &chosen)
		}
		return err
	})
}

// Challenge opens the form for a challenge to one player.
func Challenge(r widget.Base, who protocol.Person) {
	challenge(r, who, &terms.Terms{Clock: terms.UsualClock})
}

// challenge starts on a duel, which is a daily one for somebody who cannot play now.
func challenge(r widget.Base, who protocol.Person, t *terms.Terms) {
	t.Mode, t.MayRate, t.OnlyLive = engine.Duel, !r.Status.Guest && !who.Guest, who.Guest
	if t.OnlyLive && t.Daily() {
		t.Clock = terms.UsualClock
	} else if t.MayRate && !t.Daily() && !r.Online(who.Name) {
		t.Clock = terms.UsualDays
	}
	terms.OpenForm(r, r.Lang.T("choose.challenge", "Name", who.Name), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.send"), Do: func() {
			if sendOffer(r, "challenge "+who.Name+" "+t.String(), t) && !t.Daily() {
				r.Say(r.Lang.T("invite.sent", "Name", who.Name))
			}
		}}
	}, func() []widget.Entry { return partnerRows(r, t) })
}
