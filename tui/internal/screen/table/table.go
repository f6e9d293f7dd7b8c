// Package table has the screen where the players of a match gather.
package table

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// table is where the players gather. Its list has the invitation, then the seats,
// then what else can be done.
type table struct {
	widget.Base
	at      *protocol.Table
	line    string // the invitation
	list    widget.Entries
	signs   widget.Entries // of a throw for a colour
	chat    widget.ChatPane
	talking bool
	shown   bool // since it was last opened
}

const (
	invitationRow = 0
	firstSeatRow  = 1
)

var signs = []engine.Item{engine.Rock, engine.Paper, engine.Scissors}

// New returns the screen of the session's table, where the players gather.
// It also opens over the board of the table's match.
func New(app *ui.App) term.Model {
	r := widget.Base{App: app}
	return &table{Base: r, chat: widget.ChatPane{Base: r}}
}

func (t *table) Typing() *ui.Field { return t.chat.Typing(t.talking) }

func (t *table) Asking() string {
	if t.at != nil && t.throwing() {
		return "throw"
	}
	return t.list.Asking()
}

func (t *table) Update(msg tea.Msg) tea.Cmd {
	if k, pressed := msg.(term.Key); pressed && t.at != nil {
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
	wasThrowing, wasFull := !arriving && t.throwing(), !arriving && t.free() == 0
	before := t.lineup()
	t.at, t.line = t.Status.Table, t.Server.Command("join "+t.Status.Table.Invitation)
	if t.throwing() && !wasThrowing { // the throw does not wait, so nothing may lie over it
		t.Reset(t)
		t.talking = false
	}
	t.chat.Refresh()
	t.list.Set(t.rows())
	t.signs.Set(t.throws())
	if filled := !wasFull && t.free() == 0; arriving && !t.mustInvite() || filled && t.list.Index == invitationRow {
		t.toReady()
		if !arriving {
			t.Bell() // whoever sent the invitation may be in another window by now
		}
	}
	if !arriving && ((before.You == engine.NoSeat) != (t.at.You == engine.NoSeat) || before.Mode != t.at.Mode) {
		t.toReady()
	}
	if you := t.at.You; arriving && t.daily() && you != engine.NoSeat && !t.at.Chairs[you].Ready {
		t.setUp()
	}
	if !arriving && before.Running() && !t.lineup().Running() && t.Top() == t { // the result is under it
		t.Pop()
	}
}

// mustInvite reports whether the viewer has opened a table that nobody finds without its invitation.
func (t *table) mustInvite() bool {
	found := t.daily() && (t.at.Listed || t.openSeats() == 0)
	return t.hosting() && t.at.View == nil && t.at.Played == 0 && !found
}

// toReady puts the cursor on the first row under the seats.
func (t *table) toReady() { t.list.Index = firstSeatRow + t.at.Mode.Seats().Len() }

// Close lets the screen open afresh over the same board.
func (t *table) Close() { t.shown, t.talking = false, false }

func (t *table) key(k term.Key) {
	switch {
	case t.throwing():
		t.signs.Press(k)
	case t.talking && (k.Name == term.Esc || k.Name == term.Tab || k.Name == term.Enter && t.Chat().Text() == ""):
		t.talking = false
	case t.talking && k.Name != term.Click:
		t.chat.Press(k)
	case k.Name == term.Esc && t.at.View != nil:
		t.Pop()
	case k.Name == term.Esc:
		t.leave()
	case k.Name == widget.InvitationKey:
		t.Common(k)
	default:
		t.talking = false
		t.list.Press(k)
	}
}

// leave asks first where others would be left behind.
func (t *table) leave() {
	for seat := range t.at.Mode.Seats().Without(t.at.You).All() {
		if chair := t.at.Chairs[seat]; chair.Taken && chair.Computer == 0 && t.at.You != engine.NoSeat && !t.daily() {
			t.Confirm(t.Lang.T("table.leave"), t.Lang.T("table.leave.about"), t.Act("leave"))
			return
		}
	}
	t.Do("leave")
}

func (t *table) throwing() bool { return t.at.Dispute != nil && t.at.Dispute.Waiting.Has(t.at.You) }

func (t *table) throws() (rows []widget.Entry) {
	for i, sign := range signs {
		rows = append(rows, widget.Entry{Key: strconv.Itoa(i + 1), Label: t.Lang.Item(sign), Do: t.Act("throw " + sign.String())})
	}
	return rows
}

func (t *table) free() int { return t.lineup().Free() }

// hosting holds at a live table also for a host who only watches.
func (t *table) hosting() bool {
	return t.at.You != engine.NoSeat && t.at.You == t.at.Host || t.Status.Host && !t.daily()
}

func (t *table) rows() []widget.Entry {
	l, at := t.Lang, t.at
	rows := []widget.Entry{{ID: "invitation", Key: widget.CopyKey, About: l.T("table.invitation.about"), Do: func() { t.Copy(t.line) }}}
	for seat := range at.Mode.Seats().All() {
		rows = append(rows, widget.Entry{ID: seat.String(), About: l.T("table.seat.about"), Do: func() { t.seat(seat) }})
	}
	if at.You != engine.NoSeat && t.daily() {
		return append(rows, t.dailyRows()...)
	}
	running := t.lineup().Running()
	if at.You == engine.NoSeat {
		rows = append(rows, t.watcherRows()...)
	} else if !running {
		rows = append(rows, t.readyRow())
	}
	if t.hosting() && t.openSeats() > 0 && !running {
		rows = append(rows, t.fillRow())
	}
	if at.You != engine.NoSeat && !at.Chairs[at.You].Guest && !running {
		rows = append(rows, t.rateRow())
	}
	rows = append(rows, t.lineupRows()...)
	rows = append(rows, widget.Entry{Key: ui.TalkKey, Label: l.T("table.talk"), Do: func() { t.talking = true }})
	if len(t.chat.Speakers()) > 0 && at.Watchers > 0 {
		rows = append(rows, widget.Entry{Label: l.T("table.speakers"), About: l.T("lobby.person.about"), Do: t.speakers})
	}
	if t.hosting() && !running {
		rows = append(rows, widget.Entry{Label: l.T("table.close"), Do: func() { t.Confirm(l.T("table.close"), l.T("table.close.about"), t.Act("close")) }})
	}
	return rows
}

func (t *table) readyRow() widget.Entry {
	l := t.Lang
	if t.at.Chairs[t.at.You].Ready {
		return widget.Entry{ID: "ready", Key: "r", Label: l.T("table.unready"), Do: t.Act("unready")}
	}
	return widget.Entry{ID: "ready", Key: "r", Label: l.T("table.be_ready"), Loud: true, Do: t.Act("ready")}
}

func (t *table) fillRow() widget.Entry {
	l := t.Lang
	return widget.Entry{Key: "f", Label: l.T("table.fill"), Value: l.Level(terms.Level(t.Base)), About: l.T("table.fill.about"), Turn: terms.TurnLevel(t.Base), Do: func() {
		if _, ok := t.Do("fill " + terms.Level(t.Base).String()); ok {
			t.toReady() // which is all that is left to do
		}
	}}
}

func (t *table) rateRow() widget.Entry {
	agrees, line := t.at.Chairs[t.at.You].Agrees, "rate yes"
	if agrees {
		line = "rate no"
	}
	return widget.Entry{Label: t.Lang.T("table.rate"), Value: t.Lang.YesOrNo(agrees), About: t.Lang.T("table.rate.about"), Turn: func(int) { t.Do(line) }}
}

// speakers leads to those who talk from no seat, so that they can be muted or reported.
func (t *table) speakers() {
	page := widget.Content{Title: t.Lang.T("table.speakers")}
	for _, name := range t.chat.Speakers() {
		page.Entries = append(page.Entries, widget.Entry{Label: name, Do: func() { t.ShowPerson(name) }})
	}
	t.Open(func() widget.Content { return page })
}
