package plain

import (
	"errors"
	"slices"
	"time"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

// waitingLine is a match that waits for the player, or an item that they have not seen.
type waitingLine struct {
	text   string // starts with the code
	advice string // the id of the message that says how to deal with it
	turn   string // the match's code, or "" for an item
	item   itemID
}

// itemID differs between any two items, also when one has replaced the other.
type itemID struct {
	kind         protocol.ItemKind
	code, notice string
	at           int64
}

func waitingLines(l *lang.Lang, s *lobby.Session) (lines []waitingLine, err error) {
	matches, errMatches := s.Matches()
	inbox, errInbox := s.Inbox()
	now := time.Now()
	for _, m := range matches {
		reminder := func(i protocol.Item) bool { return i.Kind == protocol.ItemDeadline && i.Code == m.Code }
		if m.YourTurn && !slices.ContainsFunc(inbox, reminder) { // which says the same
			lines = append(lines, waitingLine{text: m.Code + " " + l.OwnMatch(m, now), advice: "text.how_turn", turn: m.Code})
		}
	}
	for _, i := range inbox {
		lines = append(lines, waitingLine{text: i.Code + " " + l.InboxItem(i, now), advice: adviceFor(i.Kind), item: itemID{i.Kind, i.Code, i.Notice, i.At.UnixMilli()}})
	}
	return lines, errors.Join(errMatches, errInbox)
}

func adviceFor(kind protocol.ItemKind) string {
	switch kind {
	case protocol.ItemChallenge, protocol.ItemPair:
		return "text.how_offer"
	case protocol.ItemDeadline, protocol.ItemDraw:
		return "text.how_turn"
	case protocol.ItemTournament:
		return "inbox.how_tournament"
	}
	return "text.how_news"
}

// InboxReader lists what waits for a player, and from then on what is new. It marks nothing as seen.
type InboxReader struct {
	Session *lobby.Session

	revision int
	read     map[itemID]bool // nil before the first call
}

// Next returns a line for each turn and item that the last call did not have. Each starts with its code.
func (r *InboxReader) Next(l *lang.Lang) (texts []string, err error) {
	var newTurns []string
	for _, news := range r.Session.News() {
		if n := news.Notice; n != nil && n.Code == "your_turn" {
			newTurns = append(newTurns, n.Subject)
		}
	}
	first, revision := r.read == nil, r.Session.Status().Revision
	if !first && revision == r.revision && newTurns == nil {
		return nil, nil
	}
	lines, err := waitingLines(l, r.Session)
	read := map[itemID]bool{}
	for _, line := range lines {
		read[line.item] = true
		if first || slices.Contains(newTurns, line.turn) || line.turn == "" && !r.read[line.item] {
			texts = append(texts, line.text)
		}
	}
	r.read, r.revision = read, revision
	return texts, err
}
