// Package replay is the screen that steps through a finished match.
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
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// replay steps through a finished match.
type replay struct {
	*ui.App
	stage *stage.Stage
	backgroundJob
	code    string
	record  record.Record
	home    engine.Seat // whose chances the graph shows
	as      engine.Seat // whose view is shown; NoSeat reveals everything
	stops   []int       // the plays after which there is something new to see
	clashes []int       // those of them that are clashes
	at      int         // the play that is shown
	caption string
	graph   graph
}

// New returns the screen that steps through a match that was won or drawn.
func New(app *ui.App, code string, played record.Record) term.Model {
	seat := slices.Index(played.Players[:], app.Status.Name)
	if seat < 0 {
		return NewFor(app, code, played, engine.NoSeat)
	}
	return NewFor(app, code, played, engine.Seat(seat))
}

// NewFor is New with the board and the graph turned to a seat.
func NewFor(app *ui.App, code string, played record.Record, home engine.Seat) term.Model {
	if home == engine.NoSeat {
		home = engine.Red
	}
	r := &replay{App: app, code: code, record: played, home: home, as: engine.NoSeat}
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
	v := start.View(home)
	names := played.Players
	for seat, name := range names {
		names[seat], _, _ = strings.Cut(name, " ") // a record has a computer player's level after its name
	}
	r.stage = stage.New(app, &v, names)
	r.seek(after(r.stops, -1, 0))
	return r
}

// seek plays the record up to a play and shows the match there.
func (r *replay) seek(to int) {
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
		if play.Action.Verb == engine.Settle && (r.as == engine.NoSeat || r.as == play.Seat) {
			truths[len(before.Events)] = r.truth(play.Action.Item, before.Clash.Winner().Item)
		}
	}
	v := m.Revealed(engine.NoSeat)
	if r.as != engine.NoSeat {
		v = m.View(r.as)
	}
	r.stage.Jump(&v)
	r.stage.Scene.Facing = board.Face(v.Mode, r.home)
	if r.as != engine.NoSeat {
		r.stage.Scene.Facing = board.Face(v.Mode, r.as)
	}
	if r.stage.Scene.Fight, r.stage.Truths = 0, truths; slices.Contains(r.clashes, to) {
		r.stage.Scene.Fight = stage.Fighters(v.Events[stage.LastClash(&v)].Clash)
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

// chancesResult brings a replay its chances.
type chancesResult struct {
	replay  *replay
	chances [][engine.MaxSeats]float64
	err     error
}

func (r *replay) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		r.press(msg)
	case chancesResult:
		if msg.replay == r {
			r.takeChances(msg)
		}
	case term.Wake:
		return r.start(r.Context, func(ctx context.Context) tea.Msg {
			chances, err := r.Session.Chances(ctx, &r.record)
			return chancesResult{r, chances, err}
		})
	}
	return nil
}

func (r *replay) press(k term.Key) {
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
	case term.Tab, "s":
		r.seek(after(r.graph.swings, r.at, after(r.graph.swings, -1, r.at)))
	case term.Enter:
		if r.as = (r.as + 1) % (engine.NoSeat + 1); !r.record.Mode.Seats().Has(r.as) {
			r.as = engine.NoSeat
		}
		r.seek(r.at)
	case "p":
		practise(r.App, r.code, r.at+1, r.viewer())
	case "r":
		r.Push(Review(r.App, r.stage, r.code, r.viewer()))
	case term.Click:
		if play, ok := ui.Clicked(k, stage.FirstFree, len(r.record.Plays)); ok {
			r.seek(after(r.stops, play-1, play))
		}
	}
}

// viewer returns the seat whose view is shown, or else the player's own.
func (r *replay) viewer() engine.Seat {
	if r.as == engine.NoSeat {
		return r.home
	}
	return r.as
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

func (r *replay) Draw(c *draw.Canvas) {
	l, eyes := r.Lang, r.Lang.T("replay.revealed")
	if r.as != engine.NoSeat {
		eyes = l.T("replay.as", "Seat", l.Seat(r.as))
	}
	layout := r.stage.Draw(c, stage.Heading{Title: l.T("replay.title"), Note: r.step(r.at) + "/" + r.step(len(r.record.Plays)), Details: [4]string{eyes, l.Mode(r.record.Mode)}}, panel.Players{})
	(&stage.Question{Text: r.caption}).Draw(c, &layout)
	r.stage.DrawNotice(c, &layout)
	if layout.Stacked {
		r.drawGraph(c, layout.Rest)
	} else if layout.Rest.H > 2 {
		box := layout.Rest
		if box.H >= graphHeight+stage.FewMoves {
			box.H = graphHeight
		}
		r.drawGraph(c, panel.Frame(c, box, ""))
		r.stage.DrawMoves(c, r.stage.DrawCard(c, layout.Rest.Below(box.H)), true)
	}
	ui.Keys(c, ui.H(ui.LeftRight, l.T("replay.step")), ui.H(ui.UpDown, l.T("replay.clash")), ui.H(term.Enter, l.T("replay.eyes")),
		ui.H("r", l.T("review.open")), ui.H("p", l.T("review.play_on")), ui.H(term.Tab, l.T("replay.swing")), ui.H(term.Esc, l.T("hint.back")))
}
