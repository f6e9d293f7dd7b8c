// Package table has the screen where the players of a match gather.
package table

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// table is where the players gather. Its list has the invitation, then the seats,
// then what else can be done.
type table struct {
	widget.Base
	state          *protocol.Table
	invitationLine string // the invitation
	list           widget.Entries
	signs          widget.Entries // of a throw for a colour
	chat           widget.ChatPane
	talking        bool
	shown          bool // since it was last opened
	lesson         lessonState
}

const (
	invitationRow = 0
	firstSeatRow  = 1
)

const scoreKey = "s"

var signs = []engine.Item{engine.Rock, engine.Paper, engine.Scissors}

// New returns the screen of the session's table, where the players gather.
// It also opens over the board of the table's match.
func New(app *ui.App) term.Model {
	r := widget.Base{App: app}
	return &table{Base: r, chat: widget.ChatPane{Base: r}}
}

func (t *table) Typing() *ui.Field { return t.chat.Typing(t.talking) }

func (t *table) Asking() string {
	if t.state != nil && t.throwing() {
		return "throw"
	}
	return t.list.Asking()
}

func (t *table) Update(msg tea.Msg) tea.Cmd {
	if k, pressed := msg.(term.Key); pressed && t.state != nil {
		t.key(k)
		return nil
	}
	if news, ok := msg.(protocol.News); ok {
		t.ClearChallengeNotice(news)
	}
	if t.Status.Table != nil {
		t.refresh()
	}
	return nil
}

func (t *table) refresh() {
	arriving := !t.shown
	t.shown = true
	wasThrowing, wasFull := !arriving && t.throwing(), !arriving && t.freeSeats() == 0
	before := t.lineup()
	t.state, t.invitationLine = t.Status.Table, t.Server.Command("join "+t.Status.Table.Invitation)
	if t.throwing() && !wasThrowing { // the throw does not wait, so nothing may lie over it
		t.Reset(t)
		t.talking = false
	}
	t.followLesson()
	t.chat.Refresh()
	t.list.Set(t.rows())
	t.signs.Set(t.signRows())
	if filled := !wasFull && t.freeSeats() == 0; arriving && !t.mustInvite() || filled && t.list.Index == invitationRow {
		t.moveCursorToReady()
		if !arriving {
			t.Bell() // whoever sent the invitation may be in another window by now
		}
	}
	if !arriving && ((before.You == engine.NoSeat) != (t.state.You == engine.NoSeat) || before.Mode != t.state.Mode) {
		t.moveCursorToReady()
	}
	if you := t.state.You; arriving && t.daily() && you != engine.NoSeat && !t.state.Chairs[you].Ready {
		t.openFormation()
	}
	if !arriving && before.Running() && !t.lineup().Running() && t.Top() == t { // the board with the result is under this screen
		t.Pop()
	}
}

// mustInvite reports whether the viewer has opened a table that nobody finds without its invitation.
func (t *table) mustInvite() bool {
	found := t.daily() && (t.state.Listed || t.openSeats() == 0)
	return t.hosting() && t.state.View == nil && t.state.Played == 0 && !found
}

// moveCursorToReady puts the cursor on the first row under the seats.
func (t *table) moveCursorToReady() {
	t.list.Index = min(firstSeatRow+t.state.Mode.Seats().Len(), len(t.list.Rows)-1)
}

// actions are the rows under the seats.
func (t *table) actions() []widget.Entry {
	return t.list.Rows[firstSeatRow+t.state.Mode.Seats().Len():]
}

// Close lets the screen open afresh over the same board.
func (t *table) Close() {
	if t.lesson != noLesson { // the match has started, and keys that were meant for the lesson must not play in it
		t.Interrupt()
	}
	t.shown, t.talking, t.lesson = false, false, noLesson
}

func (t *table) key(k term.Key) {
	switch {
	case t.throwing():
		t.signs.Press(k)
	case t.talking && (k.Name == term.Esc || k.Name == term.Tab || k.Name == term.Enter && t.Chat().Text() == ""):
		t.talking = false
	case t.talking && k.Name != term.Click:
		t.chat.Press(k)
	case k.Name == term.Esc && t.state.View != nil:
		t.Pop()
	case k.Name == term.Esc:
		t.leave()
	case k.Name == widget.InvitationKey:
		t.Common(k)
	case k.Name == ui.TalkKey:
		t.talking = true
	case k.Name == widget.LanguageKey:
		t.SwitchLanguage()
	case k.Name == scoreKey && t.hasScore():
		t.openScores()
	case k.Name == lineup.QueueKey && t.lineup().Place() > 0:
		t.Do("stand")
	case t.choosePartner(k):
	default:
		t.talking = false
		t.list.Press(k)
	}
}

// leave asks first where others would be left behind. The host may also close the table.
func (t *table) leave() {
	others := false
	for seat := range t.state.Mode.Seats().Without(t.state.You).All() {
		others = others || hasPerson(t.state.Chairs[seat])
	}
	if !others || t.daily() || t.state.You == engine.NoSeat && !t.hosting() {
		t.Do("leave")
		return
	}
	t.Open(func() widget.Content {
		way := func(id, line string) widget.Entry { return t.Row(id, t.IfConfirmed(func() { t.Finish(line) })) }
		rows := []widget.Entry{{Label: t.Lang.T("form.cancel"), Do: t.Pop}, way("table.leave", "leave")}
		if t.hosting() {
			rows = append(rows, way("table.close", "close"))
		}
		return widget.Content{Title: t.Lang.T("table.leave"), Entries: rows}
	})
}

func (t *table) throwing() bool {
	return t.state.Dispute != nil && t.state.Dispute.Waiting.Has(t.state.You)
}

func (t *table) signRows() (rows []widget.Entry) {
	for i, sign := range signs {
		rows = append(rows, widget.Entry{Key: strconv.Itoa(i + 1), Label: t.Lang.Item(sign), Do: t.Act("throw " + sign.String())})
	}
	return rows
}

func (t *table) freeSeats() int { return t.lineup().Free() }

// hosting holds at a live table also for a host who only watches.
func (t *table) hosting() bool {
	return t.state.You != engine.NoSeat && t.state.You == t.state.Host || t.Status.Host && !t.daily()
}

func (t *table) rows() []widget.Entry {
	l, state := t.Lang, t.state
	rows := []widget.Entry{{ID: "invitation", Key: widget.CopyKey, About: l.T("table.invitation.about"), Do: func() { t.Copy(t.invitationLine) }}}
	for _, seat := range t.seats() {
		rows = append(rows, widget.Entry{ID: seat.String(), About: t.aboutSeat(seat), Do: func() { t.chooseSeat(seat) }})
	}
	if state.You != engine.NoSeat && t.daily() {
		return append(rows, t.dailyRows()...)
	}
	running := t.lineup().Running()
	if state.You == engine.NoSeat {
		rows = append(rows, t.watcherRows()...)
	} else if !running {
		rows = append(rows, t.readyRow())
	}
	rows = append(rows, t.lessonRows()...)
	if t.hosting() && t.openSeats() > 0 && !running {
		rows = append(rows, t.fillRow())
	}
	if state.You != engine.NoSeat && t.rateable() && !running {
		rows = append(rows, t.rateRow())
	}
	if t.hosting() && t.lineup().Lasts() {
		rows = append(rows, t.Row("lineup.settings", t.openSettings))
	}
	if len(t.seatlessSpeakers()) > 0 {
		rows = append(rows, widget.Entry{Label: l.T("table.speakers"), About: l.T("lobby.person.about"), Do: t.openSpeakers})
	}
	return rows
}

func (t *table) readyRow() widget.Entry {
	l := t.Lang
	if t.state.Chairs[t.state.You].Ready {
		return widget.Entry{ID: "ready", Key: "r", Label: l.T("table.unready"), Do: t.Act("unready")}
	}
	return widget.Entry{ID: "ready", Key: "r", Label: l.T("table.be_ready"), Loud: true, Do: t.Act("ready")}
}

func (t *table) fillRow() widget.Entry {
	l := t.Lang
	return widget.Entry{Key: "f", Label: l.T("table.fill"), Value: l.Level(terms.Level(t.Base)), About: l.T("table.fill.about"), Turn: terms.TurnLevel(t.Base), Do: func() {
		if _, ok := t.Do("fill " + terms.Level(t.Base).String()); ok {
			t.moveCursorToReady() // which is all that is left to do
		}
	}}
}

// rateable reports whether no guest and no computer player sits here.
func (t *table) rateable() bool {
	return !slices.ContainsFunc(t.state.Chairs[:], func(c protocol.Chair) bool { return c.Guest || c.Computer != 0 })
}

func (t *table) rateRow() widget.Entry {
	agrees, line := t.state.Chairs[t.state.You].Agrees, "rate yes"
	if agrees {
		line = "rate no"
	}
	return widget.Entry{Label: t.Lang.T("table.rate"), Value: t.Lang.YesOrNo(agrees), About: t.Lang.T("table.rate.about"), Turn: func(int) { t.Do(line) }}
}

func (t *table) seatlessSpeakers() []string {
	return slices.DeleteFunc(t.chat.Speakers(), func(name string) bool {
		return slices.ContainsFunc(t.state.Chairs[:], func(c protocol.Chair) bool { return c.Name == name })
	})
}

// openSpeakers leads to those who talk from no seat, so that they can be muted or reported.
func (t *table) openSpeakers() {
	page := widget.Content{Title: t.Lang.T("table.speakers")}
	for _, name := range t.seatlessSpeakers() {
		page.Entries = append(page.Entries, widget.Entry{Label: name, Do: func() { t.ShowPerson(name) }})
	}
	t.Open(func() widget.Content { return page })
}
