package menus

import (
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/widget"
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

func (r base) termRows(t *terms) []widget.Entry {
	l := r.Lang
	pace := widget.Entry{Label: l.T("choose.pace"), Value: l.T("choose.live"), About: l.T("choose.live.about"), Turn: func(int) {
		if r.hasAccount() {
			t.clock = usualDays
		}
	}}
	clock, clocks := widget.Entry{ID: "clock", Label: l.T("choose.clock"), Value: r.Lang.BriefClock(t.clock), About: l.T("choose.clock.about")}, liveClocks
	if t.daily() {
		pace.Value, pace.About, pace.Turn = l.T("choose.daily"), l.T("choose.daily.about"), func(int) { t.clock = usualClock }
		clock.Label, clock.About, clocks = l.T("choose.days"), l.T("choose.days.about"), dailyClocks
	} else if t.seek {
		clocks = append([]string{anyClock}, clocks...)
	}
	clock.Turn = func(step int) { t.clock = widget.Turned(clocks, t.clock, step) }
	rows := []widget.Entry{{Label: l.T("choose.mode"), Value: l.Mode(t.mode), About: l.T("choose.about_" + t.mode.String()),
		Turn: func(step int) { t.mode = widget.Turned(engine.Modes(), t.mode, step) }}, pace, clock}
	if t.onlyLive {
		rows = slices.Delete(rows, 1, 2)
	}
	if t.mayRate {
		rows = append(rows, widget.Entry{Label: l.T("table.rate"), Value: r.Lang.YesOrNo(t.rated), About: l.T("choose.rated.about"), Turn: func(int) { t.rated = !t.rated }})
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
	r.Ask(r.Lang.T("choose.clock"), r.Lang.T("choose.type_clock.about"), widget.LongestClock, func(word string) error {
		clock, err := protocol.ParseClock(word)
		if err == nil && clock.Daily() && t.onlyLive {
			return &engine.Refusal{Code: "live_only"}
		}
		if err == nil && (!clock.Daily() || r.hasAccount()) {
			t.clock = clock.String()
		}
		return err
	})
}
