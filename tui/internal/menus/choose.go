package menus

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
)

// choose opens a page on which to choose the terms. more adds rows, and may be nil.
func (r base) choose(title string, t *terms, start func() entry, more func() []entry) {
	r.open(func() content {
		last, rows := start(), r.termRows(t)
		if last.loud = true; more != nil {
			rows = append(rows, more()...)
		}
		typed := r.row("choose.type_clock", func() { r.typeClock(t) })
		typed.quiet = true
		return content{
			title:   title,
			picture: func(c *draw.Canvas, area draw.Rect) { homes(c, area, t.mode, t.mode.Seats()) },
			entries: append(rows, typed, last),
			submit:  last.do,
			submits: last.hint,
		}
	})
}

func (r base) levelEntry() entry {
	return entry{label: r.Lang.T("choose.level"), value: r.Lang.Level(r.level()), about: r.Lang.T("choose.about_" + r.level().String()), turn: r.turnLevel}
}

// online reports whether the lobby lists somebody as here.
func (r base) online(name string) bool {
	return slices.ContainsFunc(r.Session.Room().People, func(p lobby.Person) bool { return p.Name == name })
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
	r.choose(r.Lang.T("menu.computer"), t, func() entry {
		return entry{label: r.Lang.T("choose.play"), do: r.Act("open " + t.String() + " bots=" + r.level().String())}
	}, func() []entry { return []entry{r.levelEntry()} })
}

func (r base) newTable() { r.openTable(false) }

func (r base) openTable(listed bool) {
	t := &terms{mode: r.usualMode(), clock: usualClock, mayRate: !r.Status.Guest}
	r.choose(r.Lang.T("menu.table"), t, func() entry {
		return entry{label: r.Lang.T("choose.open"), do: r.Act(r.opening(t, listed))}
	}, func() []entry {
		who := entry{label: r.Lang.T("choose.who"), value: r.Lang.T("choose.by_code"), about: r.Lang.T("choose.who.about"), turn: func(int) { listed = !listed }}
		if listed {
			who.value = r.Lang.T("choose.listed")
		}
		return []entry{who}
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
	r.choose(r.Lang.T("menu.seek"), t, func() entry {
		start := entry{label: r.Lang.T("choose.seek"), do: func() { r.seek(t) }}
		waiting := 0
		for _, s := range r.Session.Room().Seeking {
			if s.Mode == t.mode && !t.daily() && (s.AnyClock || s.Clock.String() == t.clock) {
				waiting += s.Waiting
				start.value = r.Lang.N("seek.waiting", waiting)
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
	r.choose(r.Lang.T("menu.daily"), t, func() entry {
		return entry{label: r.Lang.T("choose.leave_open"), do: func() {
			if t.rated {
				r.seek(t)
			} else {
				r.Do(r.opening(t, true))
			}
		}}
	}, nil)
}

func (r base) challengeSomebody() {
	r.askName(r.Lang.T("menu.challenge"), func(name string) error {
		found, err := r.findName(name)
		if err == nil {
			r.challenge(found)
		}
		return err
	})
}

// challenge starts on a daily match for somebody who cannot play now.
func (r base) challenge(who lobby.Person) {
	t := &terms{mode: engine.Duel, clock: usualClock, mayRate: !r.Status.Guest && !who.Guest, onlyLive: who.Guest}
	if !r.online(who.Name) && t.mayRate {
		t.clock = usualDays
	}
	r.choose(r.Lang.T("choose.challenge", "Name", who.Name), t, func() entry {
		return entry{label: r.Lang.T("choose.send"), do: func() {
			if r.offer("challenge "+who.Name+" "+t.String(), t) && !t.daily() {
				r.Say(r.Lang.T("invite.sent", "Name", who.Name))
			}
		}}
	}, nil)
}
