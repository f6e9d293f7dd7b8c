// Package replay is the screen that steps through a finished match, with a graph
// of the chances and the key moments that a review has found.
package replay

import (
	"context"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const playOnKey = "p"

// The indexes of what can be clicked.
const (
	firstMoment = stage.FirstFree
	firstPlay   = firstMoment + mostMoments // a column of the graph
)

// replay steps through a finished match.
type replay struct {
	*ui.App
	stage   *stage.Stage
	code    string
	record  record.Record
	own     engine.Seat // the viewer's in that match, or NoSeat
	as      engine.Seat // whose view is shown; NoSeat reveals everything
	stops   []int       // the plays after which there is something new to see
	clashes []int       // those of them that are clashes
	at      int         // the play that is shown
	moment  *moment     // if the board stands before a key moment
	caption string

	graph   graph
	reviews reviews
	work    context.Context // of working those two out
	cancel  context.CancelFunc
}

// New returns the screen that steps through a match that was won or drawn.
func New(app *ui.App, code string, played record.Record) term.Model {
	r := &replay{App: app, code: code, record: played, own: engine.NoSeat, as: engine.NoSeat}
	r.work, r.cancel = context.WithCancel(app.Context)
	if seat := slices.Index(played.Players[:], app.Status.Name); seat >= 0 {
		r.own = engine.Seat(seat)
	}
	i, seen := 0, 0
	for play, m := range played.Replay() {
		v := m.View(engine.NoSeat)
		if len(v.Events) > seen && v.Phase != engine.PhaseSetup {
			r.stops = append(r.stops, i)
			if play.Action.Verb == engine.Move && v.Events[seen].Kind == engine.EventClash {
				r.clashes = append(r.clashes, i)
			}
		}
		i, seen = i+1, len(v.Events)
	}
	start := engine.NewMatch(played.Mode)
	v := start.View(r.viewer())
	names := played.Players
	for seat, name := range names {
		names[seat], _, _ = strings.Cut(name, " ") // a record has a computer player's level after its name
	}
	r.stage = stage.New(app, &v, names)
	r.seek(after(r.stops, -1, 0))
	return r
}

// Close stops the work on the graph and the reviews.
func (r *replay) Close() { r.cancel() }

// seek shows the match after a play, in the view that was chosen.
func (r *replay) seek(to int) {
	r.moment = nil
	r.show(to, r.as)
}

// show plays the record up to a play, and shows the match there as a seat saw it.
func (r *replay) show(to int, as engine.Seat) {
	r.at = to
	m, truths := engine.NewMatch(r.record.Mode), map[int]string{}
	var before engine.View
	for i, play := range r.record.Plays[:min(to+1, len(r.record.Plays))] {
		if i == to || play.Action.Verb == engine.Settle {
			before = m.View(engine.NoSeat)
		}
		if m.Apply(play.Seat, play.Action) != nil {
			break
		}
		if play.Action.Verb == engine.Settle && (as == engine.NoSeat || as == play.Seat) {
			truths[len(before.Events)] = r.truth(play.Action.Item, before.Clash.Winner().Item)
		}
	}
	v := m.Revealed(engine.NoSeat)
	if as != engine.NoSeat {
		v = m.View(as)
	}
	r.stage.Jump(&v)
	r.stage.Scene.Facing, r.stage.Scene.Favoured = board.Face(v.Mode, r.viewer()), r.viewer()
	r.stage.Scene.Picked, r.stage.Scene.Cursor, r.stage.Scene.Marked = engine.NoStone, engine.NoStone, 0
	if r.stage.Scene.Fight, r.stage.Truths = 0, truths; slices.Contains(r.clashes, to) {
		r.stage.Scene.Fight = stage.Fighters(v.Events[known.LastClash(&v)].Clash)
	}
	r.caption = r.tell(len(before.Events))
}

// tell words the play whose events start at an index.
func (r *replay) tell(first int) string {
	events := r.stage.View().Events
	if first >= len(events) || events[first].Kind == engine.EventSetup {
		return r.Lang.T("replay.start")
	}
	e, truth := events[first], ""
	if e.MaySwap && r.stage.Truths[first] != "" {
		e.MaySwap, truth = false, " "+r.stage.Truths[first]
	}
	told := r.stage.Narrator.Tell(e) + truth
	if last := len(events) - 1; last > first && events[last].Kind == engine.EventEnd {
		told += " " + r.stage.Narrator.Tell(events[last])
	}
	return told
}

// truth says what really happened in a settle.
func (r *replay) truth(swap, winner engine.Item) string {
	if swap == engine.NoItem || swap == winner {
		return r.Lang.T("replay.bluff")
	}
	return r.Lang.T("replay.swapped", "Item", r.Lang.Object(swap))
}

// Update asks for the graph and the reviews in the background, so that no key waits for them.
func (r *replay) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		r.press(msg)
	case chancesResult:
		r.takeChances(msg)
	case reviewResult:
		r.takeReview(msg)
	}
	return tea.Batch(r.requestChances(), r.requestReview())
}

func (r *replay) press(k term.Key) {
	if r.stage.PanelKey(k) {
		return
	}
	switch k.Name {
	case term.Esc, "q":
		r.Pop()
	case term.Right, term.Space, term.WheelDown:
		r.seek(after(r.stops, r.at, r.at))
	case term.Left, term.WheelUp:
		r.seek(previous(r.stops, r.at, r.at))
	case term.Down, term.PageDown:
		r.seek(after(r.clashes, r.at, len(r.record.Plays)-1))
	case term.Up, term.PageUp:
		r.seek(previous(r.clashes, r.at, after(r.stops, -1, 0)))
	case term.Home:
		r.seek(after(r.stops, -1, 0))
	case term.End:
		r.seek(len(r.record.Plays) - 1)
	case term.Tab:
		r.nextMoment()
	case term.BackTab:
		r.previousMoment()
	case term.Enter:
		r.changeView()
	case playOnKey:
		r.playOn()
	case term.Click:
		if i, ok := ui.Clicked(k, firstMoment, len(r.reviews.listed)); ok {
			r.showMoment(r.reviews.listed[i])
		} else if play, ok := ui.Clicked(k, firstPlay, len(r.record.Plays)); ok {
			r.seek(after(r.stops, play-1, play))
		}
	}
}

// changeView goes round the seats and the view that reveals everything. From a key
// moment, which is always shown as its player saw it, it leads to the latter.
func (r *replay) changeView() {
	if r.as = (r.as + 1) % (engine.NoSeat + 1); r.moment != nil || !r.record.Mode.Seats().Has(r.as) {
		r.as = engine.NoSeat
	}
	r.listMoments()
	r.seek(r.at)
}

// playOn starts a match against the computer from the position on the board.
func (r *replay) playOn() {
	seat := r.viewer()
	if r.moment != nil {
		seat = r.moment.seat
	}
	if r.Confirmed() { // it gives up the viewer's place at a table
		r.Do("playon " + r.code + " " + strconv.Itoa(r.at+1) + " " + seat.String())
	}
}

// viewer returns the seat to which the board and the graph are turned.
func (r *replay) viewer() engine.Seat {
	switch {
	case r.as != engine.NoSeat:
		return r.as
	case r.own != engine.NoSeat:
		return r.own
	}
	return engine.Red
}

// after returns the first of the plays that comes after at, or else otherwise.
func after(plays []int, at, otherwise int) int {
	if i, _ := slices.BinarySearch(plays, at+1); i < len(plays) {
		return plays[i]
	}
	return otherwise
}

func previous(plays []int, at, otherwise int) int {
	if i, _ := slices.BinarySearch(plays, at); i > 0 {
		return plays[i-1]
	}
	return otherwise
}

// step numbers a play as the list of moves does.
func (r *replay) step(play int) string {
	moves := 0
	for _, p := range r.record.Plays[:min(play+1, len(r.record.Plays))] {
		if p.Action.Verb == engine.Move {
			moves++
		}
	}
	return strconv.Itoa(moves)
}
