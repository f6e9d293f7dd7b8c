package menus

import (
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby"
)

// Clocks, as the commands spell them.
const (
	noClock    = "none"
	anyClock   = "any"
	usualClock = "5+3"
	usualDays  = "3d"
	mostDays   = 14
)

var (
	liveClocks  = []string{noClock, "3+2", usualClock, "10+5", "15+10"}
	dailyClocks = func() (all []string) {
		for days := range mostDays {
			all = append(all, strconv.Itoa(days+1)+"d")
		}
		return all
	}()
)

// terms is the kind of match that is being chosen.
type terms struct {
	mode  engine.Mode
	clock string
	rated bool

	mayRate  bool
	onlyLive bool // the opponent is a guest, or the table is a live one
	seek     bool // may take any clock
}

func (t *terms) daily() bool { return slices.Contains(dailyClocks, t.clock) }

// String spells the terms for a command.
func (t *terms) String() string {
	text := t.mode.String() + " clock=" + t.clock
	if t.rated && t.mayRate {
		text += " rated"
	}
	return text
}

func (r base) termRows(t *terms) []entry {
	l := r.Lang
	pace := entry{label: l.T("choose.pace"), value: l.T("choose.live"), about: l.T("choose.live.about"), turn: func(int) {
		if r.hasAccount() {
			t.clock = usualDays
		}
	}}
	clock, clocks := entry{id: "clock", label: l.T("choose.clock"), value: r.Lang.BriefClock(t.clock), about: l.T("choose.clock.about")}, liveClocks
	if t.daily() {
		pace.value, pace.about, pace.turn = l.T("choose.daily"), l.T("choose.daily.about"), func(int) { t.clock = usualClock }
		clock.label, clock.about, clocks = l.T("choose.days"), l.T("choose.days.about"), dailyClocks
	} else if t.seek {
		clocks = append([]string{anyClock}, clocks...)
	}
	clock.turn = func(step int) { t.clock = turned(clocks, t.clock, step) }
	rows := []entry{{label: l.T("choose.mode"), value: l.Mode(t.mode), about: l.T("choose.about_" + t.mode.String()),
		turn: func(step int) { t.mode = turned(engine.Modes(), t.mode, step) }}, pace, clock}
	if t.onlyLive {
		rows = slices.Delete(rows, 1, 2)
	}
	if t.mayRate {
		rows = append(rows, entry{label: l.T("table.rate"), value: r.Lang.YesOrNo(t.rated), about: l.T("choose.rated.about"), turn: func(int) { t.rated = !t.rated }})
	}
	return rows
}

// hasAccount tells a guest how to get one.
func (r base) hasAccount() bool {
	if r.Status.Guest {
		r.Warn(r.Lang.T("choose.needs_key"))
	}
	return !r.Status.Guest
}

// typeClock takes any clock that the commands do.
func (r base) typeClock(t *terms) {
	r.ask(r.Lang.T("choose.clock"), r.Lang.T("choose.type_clock.about"), longestClock, func(word string) error {
		clock, err := lobby.ParseClock(word)
		if err == nil && clock.Daily() && t.onlyLive {
			return &engine.Refusal{Code: "live_only"}
		}
		if err == nil && (!clock.Daily() || r.hasAccount()) {
			t.clock = clock.String()
		}
		return err
	})
}
