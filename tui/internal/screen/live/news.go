package live

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/panel"
)

func (m *live) hear(n protocol.News) {
	switch {
	case n.Line != nil && !n.Line.InLobby:
		m.hearTalk(spoken(*n.Line, len(m.view().Events)))
	case n.Notice != nil:
		m.hearNotice(n.Notice)
	case n.Emote != nil && n.Emote.Seat != engine.NoSeat:
		m.hearEmote(n.Emote)
	}
}

// hearNotice rings for some notices, and replaces their words with some that suit this screen.
func (m *live) hearNotice(n *protocol.Notice) {
	switch {
	case n.Code == "seated" || n.Code == "made_way": // briefly, to leave room for the teams
		m.Say(m.Lang.T("lineup.brief_" + n.Code))
	case n.Code == "challenged":
		m.Bell()
		m.Say(m.Lang.T("match.challenged", "Name", n.Detail))
	case n.Code == "your_turn" && m.canGoOn():
		m.Bell()
		m.Say(m.Lang.T("daily.your_turn", "Key", onwardKey))
	case n.Code == "daily_challenge" && m.canGoOn():
		m.Bell()
	}
}

func (m *live) hearEmote(e *protocol.Emote) {
	narrator := m.stage.Narrator
	if m.lineup().Reseated() { // it may come from somebody who did not play the seat that they have now
		narrator = m.lineup().Narrator()
	} else {
		m.roster.emotes[e.Seat] = emote{e.Kind, time.Now().Add(emoteTime)}
	}
	m.hearTalk(panel.Talk{Text: narrator.Says(e.Seat, "match.emote."+e.Kind), Seat: e.Seat, After: len(m.view().Events)})
}
