package replay

import (
	"context"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// review shows the moments that decided a match, each as the player saw it then.
type review struct {
	*ui.App
	stage *stage.Stage
	backgroundJob
	code  string
	seat  engine.Seat
	found *protocol.Review // nil while it is being worked out
	at    int
	text  string // until there is a moment to show
	ask   stage.Question
}

// reviewed brings a review its moments.
type reviewed struct {
	screen *review
	found  *protocol.Review
	err    error
}

// Review returns the review of the finished match that a stage shows.
func Review(app *ui.App, from *stage.Stage, code string, seat engine.Seat) term.Model {
	r := &review{App: app, code: code, seat: seat, text: app.Lang.T("review.thinking")}
	r.stage = stage.New(app, from.View(), from.Narrator.Names)
	r.stage.Scene.Facing = board.Face(from.View().Mode, seat)
	return r
}

// practise starts a match against the computer from after that many plays of a finished one.
func practise(app *ui.App, code string, plays int, seat engine.Seat) {
	app.Do("playon " + code + " " + strconv.Itoa(plays) + " " + seat.String())
}

func (r *review) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		if !r.ask.Key(msg, r.stage.Scene.Letters) && msg.Name == term.Esc {
			r.Pop()
		}
	case reviewed:
		if msg.screen == r {
			r.take(msg)
		}
	case term.Wake:
		return r.start(r.Context, func(ctx context.Context) tea.Msg {
			found, err := r.Session.Review(ctx, r.code, r.seat)
			return reviewed{r, found, err}
		})
	}
	return nil
}

func (r *review) take(msg reviewed) {
	switch {
	case msg.err != nil:
		r.text = r.Lang.Error(msg.err)
	case len(msg.found.Moments) == 0:
		r.text = r.Lang.T("review.none")
	default:
		r.found = msg.found
		r.turnTo(0)
	}
}

// turnTo shows a moment, with the better move in hand, or the cursor on the figure that the luck was about.
func (r *review) turnTo(at int) {
	l, m := r.Lang, r.found.Moments[at]
	match := engine.NewMatch(r.found.Record.Mode)
	for _, play := range r.found.Record.Plays[:m.Play] {
		_ = match.Apply(play.Seat, play.Action) // the lobby has played them
	}
	r.stage.Jump(new(match.View(r.seat)))
	from, to := engine.NoStone, m.Reason.Stone
	switch clash := r.stage.View().Clash; {
	case m.Better.Verb == engine.Move:
		from, to = m.Better.From, m.Better.To
	case m.Better.Verb == engine.Settle && m.Better.Advance:
		from, to = clash.Winner().Stone, clash.Loser().Stone
	case m.Better.Verb == engine.Settle:
		to = clash.Winner().Stone
	}
	r.stage.Scene.Picked, r.stage.Scene.Cursor, r.stage.Scene.Marked = from, to, 0
	if from != engine.NoStone {
		r.stage.Scene.Marked = r.stage.Scene.Marked.With(to)
	}
	r.at, r.ask = at, stage.Question{Text: l.MoveOf(&r.found.Record, m.Play)}
	if count := len(r.found.Moments); count > 1 {
		r.ask.Add(l.T("review.next"), func() { r.turnTo((at + 1) % count) })
	}
	r.ask.Add(l.T("review.try"), func() { practise(r.App, r.code, m.Play, r.seat) })
	r.ask.Add(l.T("match.replay"), func() {
		replay := NewFor(r.App, r.code, r.found.Record, r.seat).(*replay)
		replay.seek(m.Play)
		r.Push(replay)
	})
}

func (r *review) Draw(c *draw.Canvas) {
	l, heading, back := r.Lang, stage.Heading{Title: r.Lang.T("review.title")}, ui.H(term.Esc, r.Lang.T("hint.back"))
	hints := []ui.Hint{back}
	if r.found != nil {
		heading.Note = strconv.Itoa(r.at+1) + "/" + strconv.Itoa(len(r.found.Moments))
		heading.Details[0] = l.T("replay.as", "Seat", l.Seat(r.seat))
		hints = []ui.Hint{ui.H(ui.LeftRight, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.confirm")), back}
	}
	layout := r.stage.Draw(c, heading, panel.Players{})
	r.ask.Draw(c, &layout)
	r.stage.DrawNotice(c, &layout)
	text, task := r.text, ""
	if r.found != nil {
		verdict, why, chances := l.Moment(r.found.Moments[r.at])
		if text, task = verdict, why; !layout.Stacked {
			text, task = verdict+"\n\n"+why+"\n\n"+chances, ""
		}
	}
	r.stage.DrawText(c, layout, text, draw.Plain, task)
	ui.Keys(c, hints...)
}
