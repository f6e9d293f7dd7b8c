package ui

import (
	"strings"
	"time"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
)

// A Typist is a screen with a text field. If the field goes other than by the
// player's own key, the app holds it open over whatever has come, so that the
// rest of the sentence plays nothing.
type Typist interface {
	// Typing returns the field that the keys go to now, or nil.
	Typing() *Field
}

// An Asker is a screen on which questions come and go. One that comes by itself
// takes no key that was on its way to the one before, just as a new screen does not.
type Asker interface {
	// Asking names what Enter would answer now. Any change of the name is a new question.
	Asking() string
}

// A Form is a screen on which Enter plays nothing, and may open a text field. So
// it is not taken for the start of a paste when text comes right behind it.
type Form interface{ Form() }

// ReactionTime is how long something that came by itself must have been on the player's
// screen before a key answers it. An earlier key was meant for what was there before.
const ReactionTime = 600 * time.Millisecond

// busyTime is how long more keys are expected after one that was a step towards something.
const busyTime = 2 * time.Second

// Focus is where the keys go.
type Focus struct {
	screen   term.Model
	question string
	field    *Field
	table    string // whose chat is at hand; empty for the lobby's
}

// keyboard is what the app knows of where the player's keys are aimed.
type keyboard struct {
	fields    map[string]*Field
	held      Focus // a field that has lost its screen
	escaped   Focus // a field that the last key, an Esc, has closed
	sent      bool  // the last key sent a command, and so was the end of something
	pressing  bool  // this update is for a key
	lastKey   time.Time
	ignoreFor time.Duration // keys, from when the client has got the marked frame
	stray     strayText
}

// Field returns the session's field for a purpose. It outlives screens, and so do
// its unsent line and its history.
func (a *App) Field(purpose string, limit int) *Field {
	if a.fields[purpose] == nil {
		a.fields[purpose] = new(Field)
	}
	a.fields[purpose].Limit = limit
	return a.fields[purpose]
}

// Focus returns where the keys go now.
func (a *App) Focus() Focus {
	f := Focus{screen: a.Top(), table: a.chatTable}
	if asker, ok := f.screen.(Asker); ok {
		f.question = asker.Asking()
	}
	if typist, ok := f.screen.(Typist); ok {
		f.field = typist.Typing()
	}
	return f
}

func (a *App) typing() bool { return a.held.field != nil || a.Focus().field != nil }

// Refocus ends an update, given the focus as any key of the player's had left it.
func (a *App) Refocus(before Focus) {
	a.followChat()
	now := a.Focus()
	switch {
	case now == before || a.held.field != nil:
	case before.field != nil && now.field == before.field && now.table == before.table:
	case before.field != nil:
		a.held = before
	case !a.pressing && a.keyMayBeOnItsWay(before, now):
		a.ignoreKeys(ReactionTime)
	}
	a.Screen.Typing, a.pressing = a.typing(), false
}

// keyMayBeOnItsWay reports whether the player had a reason to press a key when the focus changed by itself.
func (a *App) keyMayBeOnItsWay(before, now Focus) bool {
	return before.screen != nil && now.screen != before.screen || before.question != "" || !a.sent && time.Since(a.lastKey) < busyTime
}

// Interrupt drops the keys of the next moments. It is for taking a player from
// the middle of play, where even a key that sent a command has more behind it.
func (a *App) Interrupt() { a.ignoreKeys(busyTime) }

// AwaitReaction drops the keys that come before the player can have seen the next frame.
// It is for a question that they did not ask for, even if a key of theirs has led to it.
func (a *App) AwaitReaction() { a.ignoreKeys(ReactionTime) }

func (a *App) ignoreKeys(d time.Duration) {
	a.ignoreFor = max(d, a.ignoreFor-a.Screen.SinceMarkedFrame())
	a.Screen.MarkFrame()
}

// tooSoon reports whether a key was meant for what was on the screen before.
func (a *App) tooSoon(k term.Key) bool {
	switch k.Name {
	case TalkKey, MoveKey, UnshiftedMoveKey: // a text follows them, whose letters must not play
		return false
	case term.Click: // it is aimed, and so is never one of a run of keys
		return a.Screen.SinceMarkedFrame() < min(a.ignoreFor, ReactionTime)
	}
	return a.Screen.SinceMarkedFrame() < a.ignoreFor
}

// Press hands a key to deliver, unless it belongs to a text that the top screen does not have.
func (a *App) Press(k term.Key, deliver func(k term.Key, typing bool)) {
	k, now, before, escaped := a.Layout.Rename(k), time.Now(), a.Focus(), a.escaped
	a.escaped = Focus{}
	ahead := a.Screen.Ahead()
	if _, form := before.screen.(Form); form && k.Name == term.Enter && before.field == nil {
		ahead = nil // it may open a field for them
	}
	switch typing := a.typing(); {
	case k.Name == term.NotEsc:
		if escaped.field != nil {
			a.held, a.ignoreFor = escaped, 0
		}
		return
	case !typing && a.stray.catches(k, ahead, a.Layout, now):
		a.Say(a.Lang.T("typing.stray"))
		return
	case a.tooSoon(k):
		return
	}
	a.ClearNotice()
	a.sent, a.pressing, a.lastKey, a.ignoreFor = false, true, now, 0
	if a.held.field != nil {
		before = a.held
		a.typeHeld(k)
	} else {
		deliver(k, before.field != nil)
	}
	a.after(k, ahead, before, now)
}

// Confirmed is asked before a key does what cannot be taken back. A key that came in a
// burst may be part of a paste, so the player is asked for an Enter of its own. The caller
// leaves the cursor where that Enter will do the same.
func (a *App) Confirmed() bool {
	if !a.Screen.InBurst() {
		return true
	}
	a.Screen.DropBurst()
	a.Say(a.Lang.T("typing.confirm"))
	return false
}

// IfConfirmed returns do for a button that cannot be taken back. See Confirmed.
func (a *App) IfConfirmed(do func()) func() {
	return func() {
		if a.Confirmed() {
			do()
		}
	}
}

// after notes what a key has left unfinished.
func (a *App) after(k term.Key, ahead []term.Key, before Focus, now time.Time) {
	switch {
	case a.typing():
		a.stray = strayText{}
	case before.field != nil && k.Name == term.Esc:
		a.escaped = before
	case before.field != nil:
		a.stray.spill(ahead, now)
	case k.Name == TalkKey: // where there is no talk
		a.stray.expect(now)
	case opensField(k) && a.Layout.Step(k) < 0:
		a.stray.spill(ahead, now)
	case a.sent:
		a.stray.letters = ""
	}
}

func (a *App) typeHeld(k term.Key) {
	held := a.held
	switch {
	case k.Name == term.Esc || k.Name == term.Click:
	case k.Name != term.Enter:
		held.field.Key(k)
		return
	case strings.TrimSpace(held.field.Text()) == "":
	case a.sends(held):
		a.SendChat()
	default:
		a.Say(a.Lang.T("typing.kept"))
	}
	a.held = Focus{}
}

// sends reports whether a held line is chat, and would still reach those for whom it was begun.
func (a *App) sends(held Focus) bool { return held.field == a.Chat() && held.table == a.chatTable }

// drawHeld lays a held field over the prompt and the keys of any screen.
func (a *App) drawHeld(c *draw.Canvas) {
	if a.held.field == nil {
		return
	}
	row := c.Bounds().Row(c.Bounds().H - 2)
	c.Fill(row, ' ', draw.Plain)
	a.held.field.Draw(c, c.Pen(row.Inset(1, 0)).Put("› ", draw.Heading).Rect)
	c.Modal()
	c.Clickable(c.Bounds(), draw.Target{})
	if aside := H(term.Esc, a.Lang.T("typing.put_aside")); a.sends(a.held) {
		Keys(c, H(term.Enter, a.Lang.T("key.send")), aside)
	} else {
		Keys(c, aside)
	}
}
