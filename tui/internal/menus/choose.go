package menus

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

const (
	noClock    = "none"
	usualClock = "5+3"
)

var clocks = []string{noClock, "3+2", usualClock, "10+5"}

// terms is the kind of match that is being chosen.
type terms struct {
	mode  engine.Mode
	clock string
}

func (t *terms) String() string { return t.mode.String() + " clock=" + t.clock }

// choose opens a page on which to choose the terms, with more rows above and below.
func (r base) choose(title string, t *terms, start func() entry, more func() []entry) {
	r.open(func() content {
		l := r.Lang
		first, rows := start(), []entry{
			{label: l.T("choose.mode"), value: l.Mode(t.mode), about: l.T("choose.about_" + t.mode.String()),
				turn: func(step int) { t.mode = turned(engine.Modes(), t.mode, step) }},
			{label: l.T("choose.clock"), value: l.Clock(t.clock), about: l.T("choose.clock.about"),
				turn: func(step int) { t.clock = turned(clocks, t.clock, step) }},
		}
		if first.loud = true; more != nil {
			rows = append(rows, more()...)
		}
		return content{
			title:   title,
			picture: func(c *draw.Canvas, area draw.Rect) { homes(c, area, t.mode, t.mode.Seats()) },
			entries: append(rows, first),
			submit:  first.do,
		}
	})
}

func (r base) levelEntry() entry {
	return entry{label: r.Lang.T("choose.level"), value: r.Lang.Level(r.level()), about: r.Lang.T("choose.about_" + r.level().String()), turn: r.turnLevel}
}

// usualMode is a duel, or two on two for those who have a partner.
func (r base) usualMode() engine.Mode {
	if r.Status.Partner != "" {
		return engine.Pairs
	}
	return engine.Duel
}

func (r base) againstComputer() {
	t := &terms{r.usualMode(), noClock}
	r.choose(r.Lang.T("menu.computer"), t, func() entry {
		return entry{label: r.Lang.T("choose.play"), do: r.Act("open " + t.String() + " bots=" + r.level().String())}
	}, func() []entry { return []entry{r.levelEntry()} })
}

func (r base) newTable() { r.openTable(false) }

func (r base) openTable(listed bool) {
	t := &terms{r.usualMode(), usualClock}
	r.choose(r.Lang.T("menu.table"), t, func() entry {
		line := "open " + t.String() + " lang=" + r.Lang.Code
		if listed {
			line += " listed"
		}
		return entry{label: r.Lang.T("choose.open"), do: r.Act(line)}
	}, func() []entry {
		who := entry{label: r.Lang.T("choose.who"), value: r.Lang.T("choose.by_code"), about: r.Lang.T("choose.who.about"), turn: func(int) { listed = !listed }}
		if listed {
			who.value = r.Lang.T("choose.listed")
		}
		return []entry{who}
	})
}

func (r base) quickPairing() {
	t := &terms{r.usualMode(), usualClock}
	if waiting := r.Session.Room().Seeking; len(waiting) > 0 && r.Status.Partner == "" {
		t = &terms{waiting[0].Mode, waiting[0].Clock.String()}
	}
	r.choose(r.Lang.T("menu.seek"), t, func() entry {
		start := entry{label: r.Lang.T("choose.seek"), do: r.Act("play " + t.String())}
		for _, s := range r.Session.Room().Seeking {
			if s.Mode == t.mode && s.Clock.String() == t.clock {
				start.value = r.Lang.N("seek.waiting", s.Waiting)
			}
		}
		return start
	}, nil)
}

func (r base) challenge(name string) {
	t := &terms{engine.Duel, usualClock}
	r.choose(r.Lang.T("people.challenge"), t, func() entry {
		return entry{label: r.Lang.T("choose.challenge", "Name", name), do: func() {
			if r.finish("challenge " + name + " " + t.String()) {
				r.Say(r.Lang.T("invite.sent", "Name", name))
			}
		}}
	}, nil)
}
