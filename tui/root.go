package tui

import (
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/screen/home"
	"tsuefa/tui/internal/screen/live"
	"tsuefa/tui/internal/screen/table"
	"tsuefa/tui/internal/screen/tournament"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// The smallest window that the screens are made for.
const (
	minWidth  = 40
	minHeight = 20
)

// root keeps at the bottom of the stack the screen of wherever the session is.
type root struct {
	*ui.App
	place place
	rules term.Model // while they are open
	token string     // the last one printed

	newAccount string // its name, if the session was told that its key is new

	board, table term.Model // the screens of the place

	meanwhile *protocol.Table // where the session played while its seek stood
}

// place is the menu, a tournament's page, a table that is gathering, or a match.
type place struct {
	code       string
	started    bool
	seat       engine.Seat
	tournament string
}

func (r *root) Update(msg tea.Msg) (cmd tea.Cmd) {
	if k, pressed := msg.(term.Key); pressed {
		cmd = r.press(k)
	}
	defer r.Refocus(r.Focus())
	switch msg.(type) {
	case term.Key:
	case term.Wake:
		cmd = r.wake()
	default:
		cmd = r.Broadcast(msg)
	}
	r.follow()
	for r.Changed() { // by a command or a new screen, which is not kept waiting for the next signal
		cmd = tea.Batch(cmd, r.Broadcast(term.Wake{}))
		r.follow()
	}
	return cmd
}

func (r *root) wake() (cmd tea.Cmd) {
	select {
	case <-r.Session.Done():
		r.Screen.Quit()
		return nil
	default:
	}
	news := r.Session.News()
	r.Refresh()
	r.follow()
	var warnings []string
	for _, n := range news {
		if n.Notice != nil {
			warnings = r.announce(n.Notice, warnings)
		}
		cmd = tea.Batch(cmd, r.Broadcast(n))
	}
	return cmd
}

// announce shows a notice. An arriving admin gets several at once, and none may replace a
// warning. So a warning, and each notice after it, is added to those that are on the screen.
func (r *root) announce(n *protocol.Notice, warnings []string) []string {
	switch text := r.Lang.Notice(n.Code, n.Detail, n.Message); {
	case n.Code == "new_key":
		r.newAccount = n.Detail
		r.SayUntilKey(text + " " + r.Lang.T("account.link.brief"))
	case n.Code == "notify_offer": // the home screen and a daily match's board ask
		r.KeepPhoneOffer()
	case n.Code == "handed_back" || n.Code == "reclaimed":
		r.Say(lineup.Table{Table: r.Status.Table, Lang: r.Lang}.SeatBack(n))
	case n.Code == "your_seat":
		if text = (lineup.Table{Table: r.Status.Table, Lang: r.Lang, Viewer: r.Status.Name}).YourSeat(n.Detail); text != "" {
			r.Say(text)
		}
	case !r.worthSaying(n):
	case warnings != nil || n.Code == "backup_failing" || n.Code == "disk_nearly_full":
		warnings = append(warnings, text)
		r.Warn(strings.Join(warnings, "\n"))
	default:
		r.Say(text)
	}
	if n.Code == "seated" {
		r.Bell()
	}
	return warnings
}

func (r *root) worthSaying(n *protocol.Notice) bool {
	t := r.Status.Table
	if s := r.Status.Standing; lang.TellsEnd(n, s) || n.Code == "won_by_forfeit" && s != nil && s.Result != nil && t.View.Result == engine.Aborted { // the board says more
		return false
	}
	switch n.Code {
	case "fill": // it names commands, and the screen of the wait has a row for it
		return false
	case "adjourned": // at another table, that one is the news
		return t == nil
	case "seeking": // stale for whoever has just been seated with people
		return t == nil || t.Alone || t.Clock.Daily()
	case "your_turn", "deadline", "draw_offered", "daily_over", "daily_challenge", "friend_online", "tournament_moved": // these can wait for a live match to end
		return !playing(t) || t.Alone || t.Clock.Daily()
	}
	return true
}

// playing reports whether the viewer is still in a running match at the table, which may be nil.
func playing(t *protocol.Table) bool {
	return t != nil && t.View != nil && t.View.Phase != engine.PhaseOver && t.View.Alive.Has(t.View.You)
}

func (r *root) press(k term.Key) (cmd tea.Cmd) {
	if k.Name == term.CtrlC {
		r.Screen.Quit()
		return nil
	}
	r.Press(k, func(k term.Key, typing bool) {
		if r.Top() != r.rules && (k.Name == term.F1 || k.Name == "?" && !typing) {
			r.ShowRules()
		} else {
			cmd = r.Top().Update(k)
		}
	})
	return cmd
}

// follow changes the screens when the session has changed places.
func (r *root) follow() {
	if token := r.Status.Token; token != "" && token != r.token {
		r.token = token
		r.Screen.Print(r.Lang.T("frame.token") + "\n  " + r.Server.Command("resume "+token))
	}
	var now place
	if t := r.Status.Table; t != nil {
		if now.code = t.Code; t.View != nil {
			now.started, now.seat = true, t.View.You
			if now.code == r.place.code && r.place.started && t.View.Phase == engine.PhaseOver {
				now.seat = r.place.seat // whoever makes way keeps the result as it was for them
			}
		}
	} else {
		now.tournament = r.Status.Tournament
	}
	r.noteSeek()
	if now == r.place && r.Top() != nil {
		return
	}
	result := live.LastResult(r.board)
	r.place, r.rules, r.board, r.table = now, nil, nil, table.New(r.App)
	r.Reset(nil)
	switch {
	case now.started:
		r.ClearNotice()
		r.board = live.New(r.App)
		r.Push(r.board)
		if result != "" && now.seat == engine.NoSeat { // the others did not wait for them to read it
			r.Say(result)
		}
		r.tellOfSeek()
	case now.code != "":
		r.Push(r.table)
	case now.tournament != "":
		r.Push(tournament.Page(r.App))
	default:
		r.Push(home.New(r.App))
	}
}

func (r *root) Draw(c *draw.Canvas) {
	if all := c.Bounds(); all.W < minWidth || all.H < minHeight {
		c.Paragraph(all, r.Lang.T("frame.small"), draw.Plain)
		return
	}
	r.Top().Draw(c)
	r.FinishFrame(c)
}

// farewell says on the main screen why the session ended, unless the player ended it.
func (r *root) farewell(err error) {
	if r.newAccount != "" && r.newAccount == r.Status.Name { // else they have linked the key, or made the account their own
		r.Screen.Print(r.Server.NewKey(r.Lang, r.newAccount))
	}
	select {
	case <-r.Session.Done():
		if why := r.Session.Err(); why != nil {
			r.Screen.Print(r.Lang.Error(why))
		}
	default:
	}
	switch t := r.Status.Table; {
	case errors.Is(err, term.ErrFlood):
		r.Screen.Print(r.Lang.T("frame.flood"))
	case err != nil:
		r.Screen.Print(r.Lang.Error(err))
	case t != nil && t.Clock.Daily() && t.You != engine.NoSeat && (t.View == nil || t.View.Phase != engine.PhaseOver):
		r.Screen.Print(r.Lang.T("daily.farewell") + "\n  " + r.Server.Command("join "+t.Code))
	case playing(t):
		r.Screen.Print(r.Lang.T("frame.seat_kept"))
	}
}
