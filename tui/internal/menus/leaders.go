package menus

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const firstTab = 1000

// leaders is the leaderboards, one mode at a time.
type leaders struct {
	base
	mode engine.Mode
	best []lobby.Leader
	list entries
}

func (r base) leaders() {
	b := &leaders{base: r}
	b.show(engine.Duel)
	r.Push(b)
}

func (b *leaders) show(mode engine.Mode) {
	best, err := b.Session.Leaders(mode)
	if err != nil {
		b.Fail(err)
	}
	var rows []entry
	for _, leader := range best {
		rows = append(rows, entry{label: leader.Name, do: func() { b.profile(leader.Name) }})
	}
	b.mode, b.best = mode, best
	b.list.set(rows)
}

func (b *leaders) Update(msg tea.Msg) tea.Cmd {
	k, pressed := b.common(msg)
	switch tab, clicked := ui.Clicked(k, firstTab, len(engine.Modes())); {
	case !pressed:
	case clicked:
		b.show(engine.Modes()[tab])
	case k.Name == term.Right:
		b.show(turned(engine.Modes(), b.mode, 1))
	case k.Name == term.Left:
		b.show(turned(engine.Modes(), b.mode, -1))
	default:
		b.list.key(k)
	}
	return nil
}

func (b *leaders) Draw(c *draw.Canvas) {
	const usualRows = 16
	l := b.Lang
	in := b.card(c, body(c, cardWidth), l.T("leaders.title"), max(len(b.list.rows)+2, usualRows))
	tabs(c, in, firstTab, int(b.mode), l.Mode(engine.Duel), l.Mode(engine.FFA3), l.Mode(engine.FFA4), l.Mode(engine.Pairs))
	in = in.Below(2)
	b.list.Draw(c, in, len(b.list.rows), func(i int, r draw.Rect, s draw.Style) {
		if s != draw.Plain {
			highlight(c, r)
		}
		leader := b.best[i]
		if leader.Name == b.Status.Name && s == draw.Plain {
			s = draw.Success
		}
		c.Right(column(&r, 2), strconv.Itoa(i+1), draw.Quiet)
		c.Text(column(&r, longestName+2), leader.Name, s)
		c.Right(column(&r, 5), strconv.Itoa(leader.Points), draw.Strong)
		if r.W > 12 {
			c.Right(r, l.N("leaders.matches", leader.Matches), draw.Quiet)
		}
	})
	if len(b.best) == 0 {
		c.Paragraph(in.After(2), l.T("leaders.empty"), draw.Quiet)
	}
	b.footer(c, l.T("leaders.about"), append(b.list.hints(b.base), ui.H(ui.LeftRight, l.T("key.mode")))...)
}
