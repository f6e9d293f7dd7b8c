package profile

import (
	"cmp"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

const firstTab = 1000

// leaders is the leaderboards, one mode at a time.
type leaders struct {
	widget.Base
	mode engine.Mode
	best map[int]protocol.Leader // by row: people, then bots, then those on the way
	list widget.Entries
}

// OpenLeaders opens the leaderboards.
func OpenLeaders(r widget.Base) {
	b := &leaders{Base: r}
	b.show(engine.Duel)
	r.Push(b)
}

func (b *leaders) show(mode engine.Mode) {
	ranked, errRanked := b.Session.Leaders(mode)
	onTheWay, errOnTheWay := b.Session.OnTheWay(mode)
	if err := cmp.Or(errRanked, errOnTheWay); err != nil {
		b.Fail(err)
	}
	var rows []widget.Entry
	l := b.Lang
	b.mode, b.best = mode, map[int]protocol.Leader{}
	for i, leader := range append(ranked, onTheWay...) {
		switch {
		case i == len(ranked):
			rows = append(rows, widget.Entry{Label: l.T("leaders.on_the_way")})
		case leader.Bot && leader.Rank == 1:
			rows = append(rows, widget.Entry{Label: l.T("leaders.bots")})
		}
		b.best[len(rows)] = leader
		rows = append(rows, widget.Entry{Label: leader.Name, Do: func() { Open(b.Base, leader.Name) }})
	}
	b.list.Set(rows)
	b.skipHeading(1)
}

// skipHeading keeps the cursor off the rows that only name a section.
func (b *leaders) skipHeading(step int) {
	if count := len(b.list.Rows); count > 0 && b.list.Current().Do == nil {
		b.list.Index = (b.list.Index + step + count) % count
	}
}

func (b *leaders) Update(msg tea.Msg) tea.Cmd {
	k, pressed := b.Common(msg)
	switch tab, clicked := ui.Clicked(k, firstTab, len(engine.Modes())); {
	case !pressed:
	case clicked:
		b.show(engine.Modes()[tab])
	case k.Name == term.Right:
		b.show(widget.Turned(engine.Modes(), b.mode, 1))
	case k.Name == term.Left:
		b.show(widget.Turned(engine.Modes(), b.mode, -1))
	default:
		from := b.list.Index
		b.list.Press(k)
		if k.Name == term.Up || k.Name == term.BackTab || b.list.Index > 0 && b.list.Index < from {
			b.skipHeading(-1)
		} else {
			b.skipHeading(1)
		}
	}
	return nil
}

func (b *leaders) Draw(c *draw.Canvas) {
	const usualRows = 16
	l := b.Lang
	in := b.DrawCard(c, widget.Body(c, widget.CardWidth), l.T("leaders.title"), max(len(b.list.Rows)+2, usualRows))
	widget.Tabs(c, in, firstTab, int(b.mode), l.Mode(engine.Duel), l.Mode(engine.FFA3), l.Mode(engine.FFA4), l.Mode(engine.Pairs))
	in = in.Below(2)
	b.list.Draw(c, in, len(b.list.Rows), func(i int, r draw.Rect, s draw.Style) {
		if s != draw.Plain {
			widget.Highlight(c, r)
		}
		if leader, ok := b.best[i]; ok {
			b.drawLeader(c, r, s, leader)
			return
		}
		c.Fill(r, '─', draw.Style{Fg: draw.Line, Bg: draw.Panel})
		c.Text(r, b.list.Rows[i].Label+" ", draw.Quiet)
	})
	if len(b.best) == 0 {
		c.Paragraph(in.After(2), l.T("leaders.empty")+" "+l.T("leaders.needs"), draw.Quiet)
	}
	about := l.T("leaders.about")
	if leader, ok := b.best[b.list.Index]; ok && leader.Rank == 0 {
		about = l.T("leaders.needs")
	}
	b.DrawFooter(c, about, append(b.list.Hints(b.Base), ui.H(ui.LeftRight, l.T("key.mode")))...)
}

func (b *leaders) drawLeader(c *draw.Canvas, r draw.Rect, s draw.Style, leader protocol.Leader) {
	if leader.Name == b.Status.Name && s == draw.Plain {
		s = draw.Success
	}
	rank, detail := strconv.Itoa(leader.Rank), b.Lang.N("leaders.matches", leader.Matches)
	if leader.Rank == 0 {
		rank, detail = "", b.Lang.Progress(leader)
	}
	c.Right(widget.Column(&r, 2), rank, draw.Quiet)
	name := c.Pen(widget.Column(&r, widget.LongestName+1)).Put(leader.Name, s)
	if leader.Bot && leader.Rank == 0 {
		name.Put(" "+b.Lang.T("player.bot"), draw.Quiet)
	}
	c.Text(widget.Column(&r, 5), lang.LeaderRating(leader), draw.Strong)
	if r.W >= draw.Width(detail) {
		c.Right(r, detail, draw.Quiet)
	}
}
