package stage

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/premove"
)

// moves lists those that the cursor offers: the legal ones, or those that may be entered ahead.
func (ctl *Controls) moves() []engine.Action {
	if v := ctl.stage.View(); v.Waiting.Has(v.You) || !ctl.Premoves {
		return v.Legal
	}
	return premove.Moves(ctl.stage.View())
}

// CanPremove reports whether the action is a move that may be entered ahead.
func (ctl *Controls) CanPremove(a engine.Action) bool {
	return premove.Possible(ctl.stage.View()) && slices.Contains(ctl.moves(), a)
}

// EnterPremove keeps such a move for the viewer's turn.
func (ctl *Controls) EnterPremove(a engine.Action) {
	entered, _ := premove.Enter(ctl.stage.View(), a)
	ctl.setPremove(entered)
	ctl.prompt()
}

// HasPremove reports whether a move waits for the viewer's turn.
func (ctl *Controls) HasPremove() bool { return ctl.premove.Waits() }

func (ctl *Controls) setPremove(p premove.Premove) {
	ctl.premove, ctl.stage.Scene.Planned = p, board.Step{From: p.Action.From, To: p.Action.To}
}

func (ctl *Controls) askPremove() {
	a := ctl.premove.Action
	ctl.Question = Question{Text: ctl.app.Lang.T("premove.entered", "From", a.From.String(), "To", a.To.String()), Back: func() {
		ctl.setPremove(premove.Premove{})
		ctl.prompt()
		ctl.stage.Scene.Cursor = a.From
	}}
}

// DuePremove returns the move that was entered ahead, if its turn has come. One that
// the latest view has taken back is dropped, with the reason.
func (ctl *Controls) DuePremove() (a engine.Action, due bool) {
	p, v := ctl.premove, ctl.stage.View()
	if !p.Waits() {
		return a, false
	}
	outcome := p.In(v)
	if outcome == premove.Waits {
		return a, false
	}
	ctl.setPremove(premove.Premove{})
	if outcome != premove.Due && v.Phase != engine.PhaseOver && v.Alive.Has(v.You) {
		ctl.app.Say(ctl.app.Lang.T(string(outcome)))
	}
	return p.Action, outcome == premove.Due
}

// PromptKeepingFigure is Prompt after another player's step, which leaves the viewer's figure in their hand.
// After a clash, or a change on the stone at the cursor, it is put down, because the next Enter would surprise.
func (ctl *Controls) PromptKeepingFigure(before *engine.View) {
	v, picked, cursor := ctl.stage.View(), ctl.stage.Scene.Picked, ctl.stage.Scene.Cursor
	ctl.Prompt()
	if picked == engine.NoStone || before.Waiting.Has(v.You) || !ctl.movable().Has(picked) {
		return
	}
	clashed := slices.ContainsFunc(v.Events[len(before.Events):], known.IsClash)
	if ctl.stage.Scene.Cursor = picked; v.At(cursor) == before.At(cursor) && !clashed {
		ctl.pick(picked)
		ctl.stage.Scene.Cursor = cursor
	}
}
