package panel

import (
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

// Talk is something that was said at the table.
type Talk struct {
	Text  string
	Seat  engine.Seat
	After int       // how many events there had been
	At    time.Time // zero for a wink

	Divider bool // no words, but the line under what the viewer had seen before
}

// Log says which part of a match the list of moves shows.
type Log struct {
	Until    int    // the events from this one on are left out
	Current  int    // the event before this one is marked, and kept in sight; 0 for none
	Talk     []Talk // oldest first
	OnlyTalk bool
	Age      func(*draw.Canvas, time.Time) string // what to put before a line of talk
	Truths   map[int]string                       // what really happened in the settles with these indexes
	Click    int                                  // a click on event i has the index Click+i; 0 for no clicks
}

// entry is an event or a line of talk in the list of moves.
type entry struct {
	text   string
	height int // in rows
	event  int // or talkEntry, or dividerEntry
	style  draw.Style
	seat   engine.Seat // whose mark stands before it, if anybody's
	news   bool        // other entries give way to it
}

// usualEntries is the most that a window of 24 rows shows. A slice this small stays on the stack.
const usualEntries = 16

// Entries that tell of no event.
const (
	talkEntry    = -1
	dividerEntry = -2
)

// Moves tells as many of the last events as fit, with the talk among them.
func (p Panel) Moves(c *draw.Canvas, r draw.Rect, log Log) {
	for _, e := range slices.Backward(fit(p.appendEntries(make([]entry, 0, usualEntries), c, r, &log), r.H)) {
		var rows draw.Rect
		rows, r = top(r, e.height)
		if e.event >= 0 && log.Click > 0 {
			c.Clickable(rows, draw.Target{Index: log.Click + e.event})
		}
		e.draw(c, rows, e.event >= 0 && e.event+1 == log.Current)
	}
}

// NewsHeight returns the rows that Moves needs for the news of the last round.
func (p Panel) NewsHeight(c *draw.Canvas, width int, log Log) (rows int) {
	for _, e := range p.appendEntries(make([]entry, 0, usualEntries), c, draw.Rect{W: width}, &log) {
		if e.news {
			rows += e.height
		}
	}
	return rows
}

// fit keeps those of the entries that fit, in the same memory. They are newest first.
// The news get their rows before the others do.
func fit(entries []entry, rows int) (chosen []entry) {
	newsRows := 0
	for i, e := range entries {
		if !e.news {
			continue
		}
		if newsRows > 0 && newsRows+e.height > rows {
			entries = entries[:i]
			break
		}
		newsRows += e.height
	}
	spare := rows - newsRows
	chosen = entries[:0]
	for _, e := range entries {
		if !e.news {
			spare -= e.height
		}
		if e.news || spare >= 0 || newsRows == 0 && len(chosen) == 0 {
			chosen = append(chosen, e)
		}
	}
	return chosen
}

// laterEvents is how many events the list shows after the current one.
const laterEvents = 2

// appendEntries words the events and the talk from the last backward. It goes back
// through the last round of moves, and further until the room is full.
func (p Panel) appendEntries(entries []entry, c *draw.Canvas, r draw.Rect, log *Log) []entry {
	events, talk := p.View.Events, log.Talk
	end := min(log.Until, len(events))
	if log.Current > 0 {
		end = min(end, log.Current+laterEvents)
	}
	for len(talk) > 0 && talk[len(talk)-1].After > end && !log.OnlyTalk {
		talk = talk[:len(talk)-1]
	}
	round, width := roundStart(p.View, end), r.W-board.MarkWidth(c.Look)-1
	if log.Current > 0 {
		round = log.Current - 1
	}
	for rows := 0; (rows < r.H || end > round) && (end > 0 || len(talk) > 0); {
		var e entry
		if last := len(talk) - 1; last >= 0 && talk[last].After >= end {
			e, talk = p.talkEntry(c, talk[last], log, r.W), talk[:last]
			e.news = e.news && end > round && log.Current == 0
		} else {
			end--
			news := end >= round && p.isNews(end)
			if log.Current > 0 {
				news = end+1 == log.Current
			}
			if !known.Told(events[end]) || !news && rows >= r.H {
				continue
			}
			text := p.Summary(p.View, end, log.Truths[end])
			e = entry{text: text, height: draw.Height(text, width), event: end, style: draw.Quiet, seat: actor(events[end]), news: news}
			if news {
				e.style = draw.Strong
			} else if end >= round && log.Current == 0 {
				e.style = draw.Plain
			}
		}
		entries, rows = append(entries, e), rows+e.height
	}
	return entries
}

// roundStart returns where, before end, the last round of moves began. So it is never after the viewer's last turn.
func roundStart(v *engine.View, end int) int {
	for moves := v.Mode.Seats().Len(); moves > 0 && end > 0; {
		if end--; known.IsMove(v.Events[end]) {
			moves--
		}
	}
	return end
}

// isNews reports whether event i is one that nobody should miss.
func (p Panel) isNews(i int) bool {
	switch e := p.View.Events[i]; e.Kind {
	case engine.EventClash:
		return e.Clash.Outcome != engine.Tie || i == known.LastClash(p.View)
	case engine.EventOut: // a banner tells the viewer of their own, and the cause needs the room
		return e.Seat != p.View.You || p.View.Phase == engine.PhaseOver
	case engine.EventResign, engine.EventSkip:
		return true
	}
	return false
}

// actor returns the seat that the sentence about an event begins with.
func actor(e engine.Event) engine.Seat {
	switch {
	case e.Kind == engine.EventThrow && e.Seats.Len() == 1:
		return e.Seats.First()
	case e.Kind == engine.EventThrow:
		return engine.NoSeat
	case e.Kind == engine.EventClash && e.Clash.Outcome == engine.BothFall:
		return e.Clash.Defender.Figure.Seat()
	case e.Kind == engine.EventClash:
		return e.Clash.Winner().Figure.Seat()
	}
	return e.Seat
}

// talkEntry has no mark, so that a player's words cannot pass for an event. A wink is no news.
func (p Panel) talkEntry(c *draw.Canvas, t Talk, log *Log, width int) entry {
	if t.Divider {
		return entry{text: p.Lang.T("log.new"), height: 1, event: dividerEntry, style: draw.Quiet, seat: engine.NoSeat, news: true}
	}
	lines := slices.Collect(draw.Hang(log.Age(c, t.At)+t.Text, width))
	return entry{text: strings.Join(lines, "\n"), height: len(lines), event: talkEntry, style: draw.Style{Fg: draw.Accent}, seat: engine.NoSeat, news: !t.At.IsZero()}
}

func (e entry) draw(c *draw.Canvas, r draw.Rect, current bool) {
	if current && r.H > 0 {
		c.Fill(r, ' ', draw.Style{Bg: draw.Stone})
		c.Set(r.X-1, r.Y, '►', draw.Strong)
	}
	if e.event == dividerEntry {
		c.Fill(r, '─', draw.Rule)
		c.Centred(r, e.text, e.style)
		return
	}
	if e.seat != engine.NoSeat {
		board.Mark(c, c.Pen(r), e.seat)
	}
	if e.event >= 0 {
		r = r.After(board.MarkWidth(c.Look) + 1)
	}
	if e.height <= r.H {
		c.Paragraph(r, e.text, e.style)
		return
	}
	lines := slices.Collect(draw.Wrap(e.text, r.W))
	for i, line := range lines {
		if i == r.H-1 { // so that a sentence which is cut ends in dots
			line = strings.Join(lines[i:], " ")
		}
		c.Text(r.Row(i), line, e.style)
	}
}
