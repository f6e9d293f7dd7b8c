package menus

import (
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/evening"
	"tsuefa/tui/internal/lang"
)

// What a live table has for more people than seats: a queue, a rotation, and a score by person.

const scoreWidth = 26

var rotations = []lobby.Rotation{lobby.RotateNone, lobby.RotateLosers, lobby.RotateAll}

func (t *table) evening() evening.Table {
	return evening.Table{Table: t.at, Lang: t.Lang, Viewer: t.Status.Name}
}

// watcherRows start where a player's "ready" is, with nothing that gives up a place.
func (t *table) watcherRows() []entry {
	l, e := t.Lang, t.evening()
	switch {
	case t.openSeats() > 0 && !e.Running():
		return []entry{{id: "ready", key: evening.QueueKey, label: l.T("table.join"), loud: true, do: t.Act("join " + e.Invitation)}}
	case !e.MayQueue():
		return nil
	case e.Place() == 0:
		return []entry{{id: "queue", key: evening.QueueKey, label: lang.Capital(l.T("evening.queue_up")), about: l.T("evening.queue_up.about"), loud: true, do: t.Act("queue")}}
	}
	return []entry{
		{id: "ready", label: l.T("evening.your_place", "Place", strconv.Itoa(e.Place())), loud: true, do: t.standings},
		{key: evening.QueueKey, label: lang.Capital(l.T("evening.unqueue")), do: t.Act("stand")},
	}
}

func (t *table) eveningRows() (rows []entry) {
	e := t.evening()
	if !e.Lasts() {
		return nil
	}
	if e.You != engine.NoSeat && !e.Running() && e.Watchers > 0 {
		rows = append(rows, t.row("evening.stand", t.Act("stand")))
	}
	if len(e.Evening.Scores)+len(e.Evening.Queue) > 0 {
		rows = append(rows, entry{label: t.Lang.T("evening.standings"), value: strings.Join(e.Evening.Queue, ", "), about: e.Custom(), do: t.standings})
	}
	if t.hosting() {
		rows = append(rows, t.row("evening.settings", t.settings))
	}
	return rows
}

// standings lists the whole score and the whole queue, which the table has no room for.
func (t *table) standings() {
	t.open(func() content {
		e := t.evening()
		page := content{title: t.Lang.T("evening.standings"), text: strings.TrimSpace(e.Custom() + " " + e.Queue())}
		for _, score := range e.Evening.Scores {
			page.head = t.Lang.T("evening.wins")
			page.entries = append(page.entries, entry{label: score.Name, value: e.Score(score), loud: score.Name == e.Viewer, do: func() { t.person(score.Name) }})
		}
		page.entries = append(page.entries, t.back())
		return page
	})
}

// rotation is what the host is choosing.
type rotation struct {
	who lobby.Rotation
	mix bool
}

func (r rotation) partners() string {
	if r.mix {
		return "mix"
	}
	return "same"
}

func (t *table) rotationRows(r *rotation, mode engine.Mode) []entry {
	l := t.Lang
	rows := []entry{{label: l.T("evening.rotation"), value: l.T("evening.who_" + string(r.who)), about: l.T("evening.about_" + string(r.who)),
		turn: func(step int) { r.who = turned(rotations, r.who, step) }}}
	if mode == engine.Pairs {
		rows = append(rows, entry{label: l.T("evening.partners"), value: l.T("evening.partners_" + r.partners()), about: l.T("evening.partners.about"),
			turn: func(int) { r.mix = !r.mix }})
	}
	return rows
}

// settings is the host's page. During a match it has only what follows that match.
func (t *table) settings() {
	title, chosen := t.Lang.T("evening.settings"), &terms{mode: t.at.Mode, clock: t.at.Clock.String(), onlyLive: true}
	before, next := chosen.String(), &rotation{t.at.Evening.Rotation, t.at.Evening.NewPartners}
	apply := entry{label: t.Lang.T("evening.apply"), hint: strings.ToLower(t.Lang.T("evening.apply")), about: t.Lang.T("evening.settings.about"), loud: true, do: func() {
		if t.finish("rotate "+string(next.who)+" "+next.partners()) && chosen.String() != before {
			t.Do("terms " + chosen.String())
		}
	}}
	rows := func() []entry { return t.rotationRows(next, chosen.mode) }
	if t.evening().Running() {
		t.open(func() content {
			return content{title: title, entries: append(rows(), apply), submit: apply.do, submits: apply.hint}
		})
		return
	}
	t.choose(title, chosen, func() entry { return apply }, rows)
}

// drawStandings shares a column between the score and the queue, and returns the rows that it took.
func (t *table) drawStandings(c *draw.Canvas, r draw.Rect) (rows int) {
	const fewestQueueRows = 3
	e := t.evening()
	if scores := e.Evening.Scores; len(scores) > 0 {
		box := r
		box.H = min(len(scores)+2, r.H-fewestQueueRows*min(len(e.Evening.Queue), 1))
		t.drawPeople(c, panel(c, box, t.Lang.T("evening.wins"), false), len(scores), func(i int) (string, string) { return scores[i].Name, e.Score(scores[i]) })
		rows = box.H
	}
	if queue := e.Evening.Queue; len(queue) > 0 {
		box := r.Below(rows)
		box.H = min(len(queue)+2, box.H)
		t.drawPeople(c, panel(c, box, t.Lang.T("evening.queue_title"), false), len(queue), func(i int) (string, string) { return queue[i], strconv.Itoa(i + 1) })
		rows += box.H
	}
	return rows
}

// drawPeople lists the first that fit, and the viewer wherever they stand.
func (t *table) drawPeople(c *draw.Canvas, r draw.Rect, count int, person func(i int) (name, value string)) {
	for i := range count {
		name, value := person(i)
		style := draw.Plain
		if name == t.Status.Name {
			style = draw.Success
		} else if i >= r.H {
			continue
		}
		row := r.Row(min(i, r.H-1))
		c.Fill(row, ' ', draw.Plain)
		c.Text(c.Right(row, value, draw.Quiet), name, style)
	}
}
