package live

import (
	"cmp"
	"strconv"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

func (m *live) Draw(c *draw.Canvas) {
	t, v := m.table, m.view()
	danger := m.markDanger(c.Now)
	layout := m.stage.Draw(c, m.heading(c), m.roster.players(c))
	switch {
	case m.typing.isOpen():
		m.typing.draw(c, &layout)
	case m.stage.LookingBack():
		m.history.draw(c, &layout)
	case m.controls.Hidden(c.Now):
		layout.Raise(c, 1)
	case m.absence.claim.claimant != "":
		m.controls.DrawPrompt(c, &layout)
		m.absence.drawClaim(c, &layout)
	case ui.DrawOffered(t):
		m.controls.DrawPrompt(c, &layout)
		m.drawOffer(c, &layout)
	case m.offersPhone():
		m.controls.DrawPrompt(c, &layout)
		m.drawPhoneOffer(c, &layout)
	default:
		m.controls.DrawPrompt(c, &layout)
		m.drawCover(c, &layout)
	}
	if danger != "" {
		layout.Say(c, danger, draw.Warning)
	}
	if m.stage.DrawNotice(c, &layout); m.typing.isChat() {
		m.drawTalk(c, layout)
	} else {
		m.controls.DrawClue(c, &layout)
		m.drawLineup(c, &layout)
		m.drawTournamentTitle(c, &layout)
		m.stage.DrawSide(c, layout)
	}
	m.controls.DrawOver(c, layout)
	if m.menu.isOpen() {
		m.menu.draw(c, layout)
	}
	var room [12]ui.Hint
	ui.Keys(c, m.allHints(c, room[:0])...)
	if v.Waiting.Has(v.You) && !m.stage.Revealing(c.Now) || len(m.otherTurns.waiting) > 0 {
		c.Title = m.Lang.T("match.title")
	}
}

func (m *live) heading(c *draw.Canvas) stage.Heading {
	t, rated := m.table, ""
	if t.Rated {
		rated = m.Lang.T("match.rated")
	}
	details := [...]string{m.Lang.Mode(t.Mode), m.clock, rated, t.Code}
	if m.daily() { // its clock is long to spell, and so is the first to be left out
		details[1], details[2] = rated, m.clock
	}
	title := "frame.title"
	if t.Tournament != "" {
		title = "tournament.match_title"
	}
	return m.tournamentHeading(c, stage.Heading{Title: m.Lang.T(title), Note: m.note(c), Details: details})
}

// note is the most pressing of a pause, a deadline, a draw drawing near, what goes on elsewhere, and the audience.
func (m *live) note(c *draw.Canvas) string {
	t, v := m.table, m.view()
	switch left := engine.QuietMovesPerPlayer*v.Alive.Len() - v.Quiet; {
	case m.stage.Revealing(c.Now):
		return m.watchers
	case v.Phase == engine.PhaseOver:
	case t.Time.Paused:
		return m.Lang.T("match.paused")
	case !t.Time.Deadline.IsZero() && v.Waiting.Has(v.You) && !m.daily():
		return m.Lang.T("match.deadline", "Time", c.Countdown(t.Time.Deadline))
	case left <= 10:
		return m.Lang.T("match.quiet", "Moves", strconv.Itoa(left))
	}
	switch {
	case m.Status.Seek != nil:
		return m.Lang.T("match.seeking")
	case len(m.otherTurns.waiting) > 0:
		return m.Lang.N("daily.waiting", len(m.otherTurns.waiting))
	}
	return cmp.Or(m.lineupNote(), m.watchers)
}

func (m *live) allHints(c *draw.Canvas, hints []ui.Hint) []ui.Hint {
	l, v := m.Lang, m.view()
	back := ui.H(term.Esc, l.T("hint.back"))
	switch {
	case m.typing.isOpen():
		return append(hints, ui.H(term.Enter, l.T("hint.send")), back)
	case m.menu.isOpen():
		return append(hints, ui.H(ui.UpDown, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.confirm")), back)
	case m.stage.LookingBack():
		return m.history.hints(hints)
	case m.controls.Hidden(c.Now):
		return append(hints, ui.H(term.Esc, l.T("daily.skip")))
	case m.editor.Exchanging() && m.stage.Awaits(engine.PhaseSetup):
		return m.editor.Hints(hints)
	}
	hints = m.lineupHints(m.controls.Hints(hints))
	if key := m.languageKey(); key != "" && m.lineup().Place() == 0 { // the keys of the queue need its room
		hints = append(hints, ui.H(key, l.Next().Name()))
	}
	hints = append(hints, m.onwardHint(), m.seekHint(), ui.H("?", l.T("hint.rules")))
	switch {
	case m.table.Alone && v.Waiting.Has(v.You):
		hints = append(hints, ui.H("h", l.T("hint.hint")))
		if v.Phase == engine.PhaseMove && m.mayTakeBack() {
			hints = append(hints, ui.H("u", l.T("review.take_back.short")))
		}
	case m.Status.Silenced && m.mayEmote():
		hints = append(hints, ui.H("i", l.T("hint.wink")), ui.H("g", l.T("hint.giggle")))
	case !m.Status.Silenced && !m.table.Alone:
		hints = append(hints, ui.H("t", l.T("hint.talk")))
	}
	if m.controls.HasPremove() && m.controls.Dialog == nil {
		back.Does = l.T("hint.cancel_premove")
	}
	if m.controls.CanGoBack() {
		return append(hints, back)
	}
	if v.Phase == engine.PhaseMove {
		hints = append(hints, ui.H("n", l.T("hint.note")), ui.H("k", l.T("hint.keys")))
	}
	return append(hints, ui.H(term.Esc, l.T("hint.menu")))
}
