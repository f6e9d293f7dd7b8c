package match

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// arranger adds to the controls the choosing of a formation.
type arranger struct {
	controls
	formation  engine.Formation
	draft      func(engine.Formation) // is to be followed by showFormation
	exchanging bool                   // two of its figures
}

func randomFormation() engine.Formation {
	return bot.Formation(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}

// showFormation stands a formation on the home stones.
func (a *arranger) showFormation(f engine.Formation) {
	v := *a.view()
	for place, stone := range v.Mode.Home(v.You) {
		v.Figures[v.You.Figure(place)] = engine.Figure{Stone: stone, Item: f[place]}
	}
	a.formation, a.scene.View = f, &v
}

func (a *arranger) askFormation() {
	l := a.Lang
	a.exchanging, a.scene.Cursor, a.scene.Picked = false, engine.NoStone, engine.NoStone
	a.ask = question{text: l.T("setup.ask")}
	a.ask.add(l.T("setup.play"), func() { a.send(engine.Action{Verb: engine.Setup, Formation: a.formation}) })
	a.ask.add(l.T("setup.shuffle"), func() { a.draft(randomFormation()) })
	a.ask.add(l.T("setup.exchange"), a.exchange)
	if !a.Status.Guest {
		a.ask.add(l.T("setup.saved"), a.askSaved)
	}
}

func (a *arranger) exchange() {
	v := a.view()
	a.exchanging, a.scene.Picked = true, engine.NoStone
	if a.scene.Cursor == engine.NoStone {
		a.scene.Cursor = v.Mode.Home(v.You)[0]
	}
	a.ask = question{text: a.Lang.T("setup.first"), back: a.askFormation}
}

// formationKey reports whether the key was for exchanging two figures.
func (a *arranger) formationKey(k term.Key) bool {
	v, s := a.view(), &a.scene
	var home board.Stones
	for _, stone := range v.Mode.Home(v.You) {
		home = home.With(stone)
	}
	clicked, isClick := ui.Clicked(k, 0, engine.StoneCount)
	arrow, isArrow := arrows[k.Name]
	switch {
	case isClick && home.Has(engine.Stone(clicked)):
		if !a.exchanging {
			a.exchange()
		}
		s.Cursor = engine.Stone(clicked)
		a.takeFigure()
	case !a.exchanging:
		return isClick
	case isArrow:
		s.Cursor = s.Facing.Toward(s.Cursor, home, arrow[0], arrow[1])
	case k.Name == term.Enter || k.Name == term.Space:
		a.takeFigure()
	default:
		return isClick || a.Layout.Step(k) >= 0
	}
	return true
}

func (a *arranger) takeFigure() {
	v, s := a.view(), &a.scene
	if s.Picked == engine.NoStone {
		s.Picked, a.ask = s.Cursor, question{text: a.Lang.T("setup.second"), back: a.exchange}
		return
	}
	f, i, j := a.formation, v.At(s.Picked)%engine.FiguresPerSeat, v.At(s.Cursor)%engine.FiguresPerSeat
	f[i], f[j] = f[j], f[i]
	a.draft(f)
	a.exchange()
}

func (a *arranger) exchangeHints(hints []ui.Hint) []ui.Hint {
	l := a.Lang
	return append(hints, ui.H(ui.Arrows, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.take")), ui.H(term.Esc, l.T("hint.done")))
}

// askSaved goes through the account's formations, and saves or drops the one on the board.
func (a *arranger) askSaved() {
	l := a.Lang
	a.ask = question{text: l.N("setup.have", len(a.Status.Formations)), back: a.askFormation}
	then := func(command, told string) func() {
		return func() {
			if _, ok := a.Do(command + a.formation.String()); ok {
				a.askFormation()
				a.Say(told)
			}
		}
	}
	if saved := a.Status.Formations; len(saved) > 0 {
		a.ask.add(l.T("setup.next"), func() {
			a.draft(saved[(slices.Index(saved, a.formation)+1)%len(saved)])
		})
		a.ask.add(l.T("setup.use"), a.askFormation)
	}
	a.ask.add(l.T("setup.save"), then("formation save ", l.T("setup.kept")))
	if len(a.Status.Formations) > 0 {
		a.ask.add(l.T("setup.drop"), then("formation drop ", l.T("setup.dropped")))
	}
}
