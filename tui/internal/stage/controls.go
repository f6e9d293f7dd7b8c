package stage

import (
	"math/rand/v2"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/premove"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// Controls turn keys into the viewer's throws, moves and settles, and into answers to the screen's questions.
type Controls struct {
	Question Question      // what the match wants now
	Dialog   *Question     // one that the player opened, such as whether to resign; it hides Question
	Odds     protocol.Odds // if set, they are shown for the figure under the cursor
	Premoves bool          // a move may be entered before the viewer's turn

	OnNote func(engine.FigureID, engine.Item) // if set, it hears of the viewer's guesses

	app         *ui.App
	stage       *Stage
	send        func(engine.Action)
	advice      engine.Action // where the cursor and the buttons start
	premove     premove.Premove
	cursorMoved bool // since the viewer's last move
}

// NewControls returns the controls of a stage. What the viewer plays goes to send.
// The screen then shows the view that follows, and calls Prompt or Ask.
func NewControls(s *Stage, send func(engine.Action)) *Controls {
	return &Controls{app: s.app, stage: s, send: send}
}

// Prompt starts afresh on what the view asks of the viewer.
func (ctl *Controls) Prompt() { ctl.PromptAt(engine.Action{}) }

// PromptAt is Prompt with the cursor and the buttons starting on an action.
func (ctl *Controls) PromptAt(advice engine.Action) {
	ctl.advice = advice
	ctl.prompt()
}

// Ask puts a question of the screen's own in place of the prompt, and takes the cursor off the board.
func (ctl *Controls) Ask(text string, options ...Option) {
	scene := &ctl.stage.Scene
	ctl.Question, scene.Cursor, scene.Picked, scene.Marked = Question{Text: text, Options: options}, engine.NoStone, engine.NoStone, 0
}

// Suggest goes as far towards a hinted action as it can without playing it. For a
// settle it stays at the half that is being asked, and returns the labels of both.
func (ctl *Controls) Suggest(advice engine.Action) (labels string) {
	switch ctl.advice = advice; advice.Verb {
	case engine.Throw:
		ctl.prompt()
	case engine.Move:
		ctl.pick(advice.From)
	case engine.Settle:
		atSwap := ctl.Question.Back != nil
		ctl.askWhere()
		where := ctl.Question
		if labels = where.Chosen(); known.CanSwap(ctl.stage.View()) {
			ctl.askSwap(advice.Advance)
			labels += ", " + ctl.Question.Chosen()
		}
		if !atSwap {
			ctl.Question = where
		}
	}
	return labels
}

// Hidden reports whether the question waits for an animation, which it would give away.
func (ctl *Controls) Hidden(now time.Time) bool { return ctl.Dialog == nil && ctl.stage.Revealing(now) }

// SkipAnimation brings the board to rest, as any key does. It reports whether the key is used
// up by that: an Esc or an Enter is, and so is any answer to a question that was hidden.
// An Enter that comes just too late to skip is used up too, as it would answer unseen.
func (ctl *Controls) SkipAnimation(k term.Key) (used bool) {
	now := time.Now()
	running, hidden := ctl.stage.animations.end(now).After(now), ctl.Hidden(now)
	justAsked := ctl.Hidden(now.Add(-ui.ReactionTime)) && len(ctl.Question.Options) > 0
	ctl.stage.animations = nil
	switch k.Name {
	case term.Esc, term.Enter, term.Space:
		return running && ctl.Dialog == nil || justAsked
	case term.Click:
		return hidden && len(ctl.Question.Options) > 0
	}
	return hidden && ctl.Question.shortcut(k, &ctl.stage.letters) >= 0
}

// CanGoBack reports whether Esc takes back a choice.
func (ctl *Controls) CanGoBack() bool { return ctl.Shown().Back != nil }

// Confirm opens a dialog about something that cannot be taken back. It starts on the
// refusal. Either answer calls dismiss, which is to close or replace the dialog.
func (ctl *Controls) Confirm(text, no, yes string, dismiss, do func()) {
	ctl.Dialog = &Question{Text: text, Back: dismiss}
	ctl.Dialog.Add(no, dismiss)
	ctl.Dialog.Add(yes, ctl.app.IfConfirmed(func() { dismiss(); do() }))
}

// CloseDialog brings back the question that the dialog hid.
func (ctl *Controls) CloseDialog() { ctl.Dialog = nil }

// Shown returns the dialog if one is open, and else the question.
func (ctl *Controls) Shown() *Question {
	if ctl.Dialog != nil {
		return ctl.Dialog
	}
	return &ctl.Question
}

func (ctl *Controls) throwing() bool {
	return ctl.stage.Awaits(engine.PhaseOpening) || ctl.stage.Awaits(engine.PhaseTiebreak)
}

func (ctl *Controls) prompt() {
	v := ctl.stage.View()
	ctl.stage.Scene.Picked, ctl.stage.Scene.Marked = engine.NoStone, 0
	switch {
	case ctl.throwing():
		ctl.askThrow()
	case ctl.stage.Awaits(engine.PhaseSettle):
		ctl.askWhere()
	case ctl.stage.Awaits(engine.PhaseMove):
		ctl.Question = Question{Text: ctl.app.Lang.T("match.choose_figure")}
		ctl.offerFigure()
	case v.Phase == engine.PhaseOver:
		ctl.Question = Question{Text: ctl.stage.Narrator.Tell(v.Events[len(v.Events)-1])}
	case ctl.premove.Waits():
		ctl.askPremove()
	case v.Sign != engine.NoItem:
		ctl.Question = Question{Text: ctl.app.Lang.T("match.thrown", "Sign", ctl.app.Lang.Item(v.Sign), "Who", ctl.stage.Narrator.All(v.Waiting))}
	default:
		ctl.Question = Question{Text: ctl.app.Lang.T("match.wait."+v.Phase.Verb().String(), "Who", ctl.stage.Narrator.All(v.Waiting))}
	}
}

func (ctl *Controls) askThrow() {
	throw := func(sign engine.Item) { ctl.send(engine.Action{Verb: engine.Throw, Item: sign}) }
	ctl.Question = Question{Text: ctl.app.Lang.T("match.throw." + ctl.stage.View().Phase.String())}
	if events := ctl.stage.View().Events; events[len(events)-1].Kind == engine.EventThrow {
		ctl.Question.Text = ctl.app.Lang.T("match.throw.again")
	}
	for sign := engine.Rock; sign <= engine.Scissors; sign++ {
		ctl.Question.Options = append(ctl.Question.Options, Option{Label: ctl.app.Lang.Item(sign), Item: sign, Do: func() { throw(sign) }})
	}
	// Enter alone throws at random, or two impatient players would tie for ever.
	ctl.Question.Add(ctl.app.Lang.T("match.at_random"), func() { throw(engine.Rock + engine.Item(rand.IntN(3))) })
	if ctl.Question.Index = 3; ctl.advice.Verb == engine.Throw {
		ctl.Question.Index = int(ctl.advice.Item - engine.Rock)
	}
	ctl.stage.Scene.Cursor = engine.NoStone
}

func (ctl *Controls) askWhere() {
	clash := ctl.stage.View().Clash
	ctl.Question = Question{Text: ctl.app.Lang.T("match.where")}
	ctl.Question.Add(ctl.app.Lang.T("match.stay", "Stone", clash.Winner().Stone.String()), func() { ctl.askSwap(false) })
	ctl.Question.Add(ctl.app.Lang.T("match.advance", "Stone", clash.Loser().Stone.String()), func() { ctl.askSwap(true) })
	if ctl.advice.Advance {
		ctl.Question.Index = 1
	}
	ctl.stage.Scene.Marked = board.Stones(0).With(clash.Loser().Stone)
	ctl.pointWhere()
}

// pointWhere keeps the cursor on the stone that the chosen button names.
func (ctl *Controls) pointWhere() {
	if clash := ctl.stage.View().Clash; ctl.stage.Awaits(engine.PhaseSettle) && ctl.Question.Back == nil {
		ctl.stage.Scene.Cursor = [...]engine.Stone{clash.Winner().Stone, clash.Loser().Stone}[ctl.Question.Index]
	}
}

// askSwap is left out only if the whole table knows that there is no choice, so
// that how long a settle takes tells nothing.
func (ctl *Controls) askSwap(advance bool) {
	if !known.CanSwap(ctl.stage.View()) {
		ctl.send(engine.Action{Verb: engine.Settle, Advance: advance})
		return
	}
	ctl.pointWhere()
	ctl.Question = Question{Text: ctl.app.Lang.T("match.swap"), Back: ctl.askWhere}
	ctl.Question.Add(ctl.app.Lang.T("match.pretend"), func() { ctl.send(engine.Action{Verb: engine.Settle, Advance: advance}) })
	for _, a := range ctl.stage.View().Legal {
		if a.Advance == advance && a.Item != engine.NoItem {
			if a.Item == ctl.advice.Item {
				ctl.Question.Index = len(ctl.Question.Options)
			}
			ctl.Question.Options = append(ctl.Question.Options, Option{Label: ctl.app.Lang.Item(a.Item), Item: a.Item, Do: func() { ctl.send(a) }})
		}
	}
}

// DrawPrompt draws the question, and beside or above it what is under the cursor.
func (ctl *Controls) DrawPrompt(c *draw.Canvas, layout *Layout) {
	if ctl.Hidden(c.Now) {
		layout.Raise(c, 1)
		return
	}
	q := ctl.Shown()
	if len(q.Options) == 0 && ctl.stage.drawKnockedOut(c, layout) {
		return
	}
	if q.Draw(c, layout); len(q.Options) == 0 && ctl.stage.Scene.Cursor != engine.NoStone {
		ctl.stage.drawDescription(c, layout, q.Text, ctl.Odds)
	}
}

// DrawClue draws the reason for the odds that DrawPrompt shows. It takes only the room that is left, so call it after any notice.
func (ctl *Controls) DrawClue(c *draw.Canvas, layout *Layout) {
	if !ctl.Hidden(c.Now) && len(ctl.Shown().Options) == 0 && !ctl.stage.LookingBack() {
		ctl.stage.drawClue(c, layout, ctl.Odds)
	}
}

// DrawOver draws what lies over the board.
func (ctl *Controls) DrawOver(c *draw.Canvas, layout Layout) {
	if !ctl.stage.drawAnimation(c, layout) && ctl.throwing() && ctl.Dialog == nil && ctl.stage.past == nil && !ctl.stage.Revealing(c.Now) {
		ctl.stage.drawHands(c, layout, &ctl.Question)
	}
}

// Hints names the keys of the question or the board.
func (ctl *Controls) Hints(hints []ui.Hint) []ui.Hint {
	l := ctl.app.Lang
	switch {
	case ctl.Hidden(time.Now()):
		return hints
	case len(ctl.Shown().Options) > 0:
		return append(hints, ui.H(ui.LeftRight, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.confirm")))
	case ctl.stage.Scene.Picked != engine.NoStone:
		return append(hints, ui.H(ui.Arrows, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.move")))
	case ctl.stage.Awaits(engine.PhaseMove):
		return append(hints, ui.H(ui.Arrows, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.take")))
	case ctl.Premoves && premove.Possible(ctl.stage.View()) && !ctl.premove.Waits():
		return append(hints, ui.H(ui.Arrows, l.T("hint.look")), ui.H(term.Enter, l.T("hint.premove")))
	}
	return append(hints, ui.H(ui.Arrows, l.T("hint.look")))
}
