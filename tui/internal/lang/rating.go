package lang

import (
	"strconv"

	"tsuefa/lobby/protocol"
)

// RatingNote says why a finished match did not count, or not in full. It is empty if it did.
func (l *Lang) RatingNote(players []protocol.Player) string {
	var capped []string
	for _, p := range players {
		switch p.Note {
		case protocol.Unplayed:
			return l.T("rating.unplayed")
		case protocol.Capped:
			capped = append(capped, p.Name)
		}
	}
	if len(capped) == 0 {
		return ""
	}
	return l.T("rating.capped", "Names", l.List(capped))
}

// withRatingNote adds the RatingNote, or that the match is void, to a sentence about a match.
func (l *Lang) withRatingNote(sentence string, m *protocol.Played) string {
	if m.Void {
		return sentence + " " + l.T("lookup.void")
	}
	if note := l.RatingNote(m.Players); note != "" {
		return sentence + " " + note
	}
	return sentence
}

// Progress says how near somebody is to a rank.
func (l *Lang) Progress(leader protocol.Leader) string {
	part := func(has, needs int) string { return strconv.Itoa(min(has, needs)) + "/" + strconv.Itoa(needs) }
	return l.T("leaders.progress", "Matches", part(leader.Matches, protocol.RankMatches), "Opponents", part(leader.Opponents, protocol.RankOpponents))
}

// LeaderRating spells a leader's rating.
func LeaderRating(leader protocol.Leader) string {
	return Rating(protocol.Rating{Points: leader.Points, Provisional: leader.Matches < protocol.RankMatches})
}

// Rating spells a rating, with a question mark while it is provisional.
func Rating(r protocol.Rating) string {
	if r.Provisional {
		return strconv.Itoa(r.Points) + "?"
	}
	return strconv.Itoa(r.Points)
}

// Signed spells a change: "+12", "-7".
func Signed(n int) string {
	if n > 0 {
		return "+" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}
