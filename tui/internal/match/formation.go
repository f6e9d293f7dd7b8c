package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// showFormation stands the offered formation on the home stones.
func (m *live) showFormation() {
	v := *m.table.View
	for place, stone := range v.Mode.Home(v.You) {
		v.Figures[v.You.Figure(place)] = engine.Figure{Stone: stone, Item: m.table.Offered[place]}
	}
	m.scene.View = &v
}

func (m *live) askFormation() {
	l := m.Lang
	m.exchanging, m.scene.Cursor, m.scene.Picked = false, engine.NoStone, engine.NoStone
	m.ask = question{text: l.T("setup.ask")}
	m.ask.add(l.T("setup.play"), func() { m.send(engine.Action{Verb: engine.Setup, Formation: m.table.Offered}) })
	m.ask.add(l.T("setup.shuffle"), m.Act("draft"))
	m.ask.add(l.T("setup.exchange"), m.exchange)
	if !m.Status.Guest {
		m.ask.add(l.T("setup.saved"), m.askSaved)
	}
}

func (m *live) exchange() {
	v := m.view()
	m.exchanging, m.scene.Picked = true, engine.NoStone
	if m.scene.Cursor == engine.NoStone {
		m.scene.Cursor = v.Mode.Home(v.You)[0]
	}
	m.ask = question{text: m.Lang.T("setup.first"), back: m.askFormation}
}

// formationKey reports whether the key was for exchanging two figures.
func (m *live) formationKey(k term.Key) bool {
	v, s := m.view(), &m.scene
	var home board.Stones
	for _, stone := range v.Mode.Home(v.You) {
		home = home.With(stone)
	}
	clicked, isClick := ui.Clicked(k, 0, engine.StoneCount)
	arrow, isArrow := arrows[k.Name]
	switch {
	case isClick && home.Has(engine.Stone(clicked)):
		if !m.exchanging {
			m.exchange()
		}
		s.Cursor = engine.Stone(clicked)
		m.takeFigure()
	case !m.exchanging:
		return isClick
	case isArrow:
		s.Cursor = s.Facing.Toward(s.Cursor, home, arrow[0], arrow[1])
	case k.Name == term.Enter || k.Name == term.Space:
		m.takeFigure()
	default:
		return isClick || m.Layout.Step(k) >= 0
	}
	return true
}

func (m *live) takeFigure() {
	v, s := m.view(), &m.scene
	if s.Picked == engine.NoStone {
		s.Picked, m.ask = s.Cursor, question{text: m.Lang.T("setup.second"), back: m.exchange}
		return
	}
	f, a, b := m.table.Offered, v.At(s.Picked)%engine.FiguresPerSeat, v.At(s.Cursor)%engine.FiguresPerSeat
	f[a], f[b] = f[b], f[a]
	m.Do("draft " + f.String())
	m.exchange()
}

// askSaved goes through the account's formations, and saves or drops the one on the board.
func (m *live) askSaved() {
	l := m.Lang
	m.ask = question{text: l.N("setup.have", len(m.Status.Formations)), back: m.askFormation}
	then := func(command, told string) func() {
		return func() {
			if _, ok := m.Do(command + m.table.Offered.String()); ok {
				m.askFormation()
				m.Say(told)
			}
		}
	}
	if saved := m.Status.Formations; len(saved) > 0 {
		m.ask.add(l.T("setup.next"), func() {
			m.Do("draft " + saved[(slices.Index(saved, m.table.Offered)+1)%len(saved)].String())
		})
		m.ask.add(l.T("setup.use"), m.askFormation)
	}
	m.ask.add(l.T("setup.save"), then("formation save ", l.T("setup.kept")))
	if len(m.Status.Formations) > 0 {
		m.ask.add(l.T("setup.drop"), then("formation drop ", l.T("setup.dropped")))
	}
}
