package stage

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// FormationEditor lets the viewer shuffle, exchange, save and play a formation.
type FormationEditor struct {
	Formation engine.Formation // the one on the board

	app        *ui.App
	stage      *Stage
	controls   *Controls
	exchanging bool
}

// NewFormationEditor returns an editor that asks and sends through the controls.
// Each change goes to the lobby, and the screen then calls Show with what the table offers.
func NewFormationEditor(ctl *Controls) *FormationEditor {
	return &FormationEditor{app: ctl.app, stage: ctl.stage, controls: ctl}
}

// Draft has the table offer the formation.
func (e *FormationEditor) Draft(f engine.Formation) { e.app.Do("draft " + f.String()) }

// Exchanging reports whether the viewer is choosing two figures to exchange.
func (e *FormationEditor) Exchanging() bool { return e.exchanging }

// Show stands a formation on the home stones.
func (e *FormationEditor) Show(f engine.Formation) {
	v := *e.stage.View()
	for place, stone := range v.Mode.Home(v.You) {
		v.Figures[v.You.Figure(place)] = engine.Figure{Stone: stone, Item: f[place]}
	}
	e.Formation, e.stage.Scene.View = f, &v
}

// Ask offers to play the formation, or to change it.
func (e *FormationEditor) Ask() {
	l := e.app.Lang
	e.exchanging, e.stage.Scene.Cursor, e.stage.Scene.Picked = false, engine.NoStone, engine.NoStone
	e.controls.Question = Question{Text: l.T("setup.ask")}
	e.controls.Question.Add(l.T("setup.play"), func() { e.controls.send(engine.Action{Verb: engine.Setup, Formation: e.Formation}) })
	e.controls.Question.Add(l.T("setup.shuffle"), func() { e.app.Do("draft") })
	e.controls.Question.Add(l.T("setup.exchange"), e.exchange)
	if !e.app.Status.Guest {
		e.controls.Question.Add(l.T("setup.saved"), e.askSaved)
	}
}

func (e *FormationEditor) exchange() {
	v := e.stage.View()
	e.exchanging, e.stage.Scene.Picked = true, engine.NoStone
	if e.stage.Scene.Cursor == engine.NoStone {
		e.stage.Scene.Cursor = v.Mode.Home(v.You)[0]
	}
	e.controls.Question = Question{Text: e.app.Lang.T("setup.first"), Back: e.Ask}
}

// Key reports whether the key was for exchanging two figures.
func (e *FormationEditor) Key(k term.Key) bool {
	v, s := e.stage.View(), &e.stage.Scene
	var home board.Stones
	for _, stone := range v.Mode.Home(v.You) {
		home = home.With(stone)
	}
	clicked, isClick := ui.Clicked(k, 0, engine.StoneCount)
	arrow, isArrow := arrows[k.Name]
	switch {
	case isClick && home.Has(engine.Stone(clicked)):
		if !e.exchanging {
			e.exchange()
		}
		s.Cursor = engine.Stone(clicked)
		e.takeFigure()
	case !e.exchanging:
		return isClick
	case isArrow:
		s.Cursor = s.Facing.Toward(s.Cursor, home, arrow[0], arrow[1])
	case k.Name == term.Enter || k.Name == term.Space:
		e.takeFigure()
	default:
		return isClick || e.app.Layout.Step(k) >= 0
	}
	return true
}

func (e *FormationEditor) takeFigure() {
	v, s := e.stage.View(), &e.stage.Scene
	if s.Picked == engine.NoStone {
		s.Picked, e.controls.Question = s.Cursor, Question{Text: e.app.Lang.T("setup.second"), Back: e.exchange}
		return
	}
	f, i, j := e.Formation, v.At(s.Picked)%engine.FiguresPerSeat, v.At(s.Cursor)%engine.FiguresPerSeat
	f[i], f[j] = f[j], f[i]
	e.Draft(f)
	e.exchange()
}

// Hints names the keys of an exchange.
func (e *FormationEditor) Hints(hints []ui.Hint) []ui.Hint {
	l := e.app.Lang
	return append(hints, ui.H(ui.Arrows, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.take")), ui.H(term.Esc, l.T("hint.done")))
}

// askSaved goes through the account's formations, and saves or drops the one on the board.
func (e *FormationEditor) askSaved() {
	l := e.app.Lang
	e.controls.Question = Question{Text: l.N("setup.have", len(e.app.Status.Formations)), Back: e.Ask}
	then := func(command, told string) func() {
		return func() {
			if _, ok := e.app.Do(command + e.Formation.String()); ok {
				e.Ask()
				e.app.Say(told)
			}
		}
	}
	if saved := e.app.Status.Formations; len(saved) > 0 {
		e.controls.Question.Add(l.T("setup.next"), func() {
			e.Draft(saved[(slices.Index(saved, e.Formation)+1)%len(saved)])
		})
		e.controls.Question.Add(l.T("setup.use"), e.Ask)
	}
	e.controls.Question.Add(l.T("setup.save"), then("formation save ", l.T("setup.kept")))
	if len(e.app.Status.Formations) > 0 {
		e.controls.Question.Add(l.T("setup.drop"), then("formation drop ", l.T("setup.dropped")))
	}
}
