package menus

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/widget"
)

// choose opens a page on which to choose the terms. more adds rows, and may be nil.
func (r base) choose(title string, t *terms, start func() widget.Entry, more func() []widget.Entry) {
	r.Open(func() widget.Content {
		last, rows := start(), r.termRows(t)
		if last.Loud = true; more != nil {
			rows = append(rows, more()...)
		}
		typed := r.Row("choose.type_clock", func() { r.typeClock(t) })
		typed.Quiet = true
		return widget.Content{
			Title:   title,
			Picture: func(c *draw.Canvas, area draw.Rect) { homes(c, area, t.mode, t.mode.Seats()) },
			Entries: append(rows, typed, last),
			Submit:  last.Do,
			Submits: last.Hint,
		}
	})
}

func (r base) levelEntry() widget.Entry {
	return widget.Entry{Label: r.Lang.T("choose.level"), Value: r.Lang.Level(r.level()), About: r.Lang.T("choose.about_" + r.level().String()), Turn: r.turnLevel}
}

// online reports whether the lobby lists somebody as here.
func (r base) online(name string) bool {
	return slices.ContainsFunc(r.Session.Room().People, func(p protocol.Person) bool { return p.Name == name })
}

// usualMode is a duel, or two on two while the player's partner is here.
func (r base) usualMode() engine.Mode {
	if r.online(r.Status.Partner) {
		return engine.Pairs
	}
	return engine.Duel
}

func (r base) againstComputer() {
	t := &terms{mode: r.usualMode(), clock: noClock}
	r.choose(r.Lang.T("menu.computer"), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.play"), Do: r.Act("open " + t.String() + " bots=" + r.level().String())}
	}, func() []widget.Entry { return []widget.Entry{r.levelEntry()} })
}

func (r base) newTable() { r.openTable(false) }

func (r base) openTable(listed bool) {
	t := &terms{mode: r.usualMode(), clock: usualClock, mayRate: !r.Status.Guest}
	r.choose(r.Lang.T("menu.table"), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.open"), Do: r.Act(r.opening(t, listed))}
	}, func() []widget.Entry {
		who := widget.Entry{Label: r.Lang.T("choose.who"), Value: r.Lang.T("choose.by_code"), About: r.Lang.T("choose.who.about"), Turn: func(int) { listed = !listed }}
		if listed {
			who.Value = r.Lang.T("choose.listed")
		}
		return []widget.Entry{who}
	})
}

// opening is the command that opens a table.
func (r base) opening(t *terms, listed bool) string {
	line := "open " + t.String() + " lang=" + r.Lang.Code
	if listed {
		line += " listed"
	}
	return line
}

// quickPairing starts on the terms that somebody is waiting for.
func (r base) quickPairing() {
	t := &terms{mode: r.usualMode(), clock: usualClock, seek: true}
	if waiting := r.Session.Room().Seeking; len(waiting) > 0 && t.mode == engine.Duel {
		t.mode, t.clock = waiting[0].Mode, waiting[0].Clock.String()
	}
	r.choose(r.Lang.T("menu.seek"), t, func() widget.Entry {
		start := widget.Entry{Label: r.Lang.T("choose.seek"), Do: func() { r.seek(t) }}
		waiting := 0
		for _, s := range r.Session.Room().Seeking {
			if s.Mode == t.mode && !t.daily() && (s.AnyClock || s.Clock.String() == t.clock) {
				waiting += s.Waiting
				start.Value = r.Lang.N("seek.waiting", waiting)
			}
		}
		return start
	}, nil)
}

func (r base) seek(t *terms) bool {
	return r.offer("play "+t.mode.String()+" clock="+t.clock, t)
}

// offer does a command that offers a match. A daily one leaves the session where
// it is, so this goes on to its table, where the player can set up.
func (r base) offer(line string, t *terms) bool {
	reply, ok := r.Do(line)
	if ok && t.daily() {
		r.Do("join " + reply.Code)
	}
	return ok
}

// openChallenge is for whoever comes next. Seeks are rated, so an unrated one is a listed table.
func (r base) openChallenge() {
	if !r.hasAccount() {
		return
	}
	t := &terms{mode: r.usualMode(), clock: usualDays, mayRate: true, rated: true}
	r.choose(r.Lang.T("menu.daily"), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.leave_open"), Do: func() {
			if t.rated {
				r.seek(t)
			} else {
				r.Do(r.opening(t, true))
			}
		}}
	}, nil)
}

func (r base) challengeSomebody() {
	r.AskName(r.Lang.T("menu.challenge"), func(name string) error {
		found, err := r.FindName(name)
		if err == nil {
			r.challenge(found)
		}
		return err
	})
}

// challenge starts on a daily match for somebody who cannot play now.
func (r base) challenge(who protocol.Person) {
	t := &terms{mode: engine.Duel, clock: usualClock, mayRate: !r.Status.Guest && !who.Guest, onlyLive: who.Guest}
	if !r.online(who.Name) && t.mayRate {
		t.clock = usualDays
	}
	r.choose(r.Lang.T("choose.challenge", "Name", who.Name), t, func() widget.Entry {
		return widget.Entry{Label: r.Lang.T("choose.send"), Do: func() {
			if r.offer("challenge "+who.Name+" "+t.String(), t) && !t.daily() {
				r.Say(r.Lang.T("invite.sent", "Name", who.Name))
			}
		}}
	}, nil)
}
