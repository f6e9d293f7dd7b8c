package match

import (
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// Practice is the board, the panel and the controls of a match that is at no
// table, for a screen that holds the match itself.
type Practice struct {
	TextStyle draw.Style // of the text that Draw is given
	controls  controls
}

// Button is one answer to a question.
type Button struct {
	Label string
	Do    func()
}

// NewPractice shows a view. What the viewer plays goes to send, which is to
// follow it with Advance or Jump, and with Prompt or Ask.
func NewPractice(app *ui.App, v *engine.View, names [engine.MaxSeats]string, send func(engine.Action)) *Practice {
	p := &Practice{controls: controls{send: send}}
	p.controls.open(app, v, names)
	return p
}

// Jump shows a view of the same mode and seat that does not follow from the last.
func (p *Practice) Jump(v *engine.View) { p.controls.jump(v) }

// Advance shows the next view of the same match, with an animation.
func (p *Practice) Advance(v *engine.View) { p.controls.advance(v) }

// Still returns when the animation ends.
func (p *Practice) Still() time.Time { return p.controls.show.end(time.Now()) }

// Skip ends the animation, and reports whether one was running.
func (p *Practice) Skip() bool { return p.controls.show.skip() }

// Prompt asks what the view wants of the viewer. The cursor and the buttons start on the action, if it is one.
func (p *Practice) Prompt(start engine.Action) {
	p.controls.advice = start
	p.controls.prompt()
}

// Ask puts a question of the screen's own in place of the prompt.
func (p *Practice) Ask(text string, buttons ...Button) {
	scene := &p.controls.scene
	p.controls.ask, scene.Cursor, scene.Picked, scene.Marked = question{text: text}, engine.NoStone, engine.NoStone, 0
	for _, b := range buttons {
		p.controls.ask.add(b.Label, b.Do)
	}
}

// Key reports whether the key was for the question or the board.
func (p *Practice) Key(k term.Key) bool { return p.controls.key(k) }

// Point shows a figure as taken in hand, and puts the cursor on a stone. Either may be NoStone.
func (p *Practice) Point(picked, cursor engine.Stone) {
	p.controls.scene.Picked, p.controls.scene.Cursor = picked, cursor
}

// Choose is Key for a screen that wants one of some stones. It returns the one
// that was clicked or entered, or else NoStone.
func (p *Practice) Choose(k term.Key, among board.Stones) engine.Stone {
	stone, clicked := ui.Clicked(k, 0, engine.StoneCount)
	switch arrow, isArrow := arrows[k.Name]; {
	case isArrow:
		p.controls.roam(among, arrow)
	case clicked && among.Has(engine.Stone(stone)):
		return engine.Stone(stone)
	case k.Name == term.Enter || k.Name == term.Space:
		return p.controls.scene.Cursor
	}
	return engine.NoStone
}

// CanGoBack reports whether Esc takes back a choice.
func (p *Practice) CanGoBack() bool { return p.controls.question().back != nil }

// Hints names the keys of the question or the board.
func (p *Practice) Hints() []ui.Hint { return p.controls.hints(nil) }

// Draw paints all but the keys line. The panel ends with a text and a task, which
// wait for an animation that they might give away. The text loses its last
// paragraphs if there is no room for them.
func (p *Practice) Draw(c *draw.Canvas, h Heading, text, task string) {
	s := &p.controls
	plan := s.draw(c, h)
	s.drawPrompt(c, &plan)
	s.drawNotice(c, &plan)
	room := plan.rest
	if !plan.stacked {
		room.H += plan.players.H
	}
	for strings.Contains(text, "\n") && draw.Height(text, room.W)+draw.Height(task, room.W) > room.H {
		text = text[:strings.LastIndex(text, "\n")]
	}
	s.drawText(c, plan, text, p.TextStyle, task)
	s.drawOver(c, plan)
}
