package world

import (
	"cmp"
	"slices"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
)

// A live match against the computer alone keeps nobody else waiting, so its player may go at any time.
// It is then adjourned: the chair stays theirs, but is not their live seat until they come back to it.

// MaxSoloMatches is how many live matches against the computer alone one player may have running.
const MaxSoloMatches = 5

// MayAdjourn reports whether the table has a running live match against the computer alone.
func (t *Table) MayAdjourn() bool { return t.Running() && t.Solo() && !t.Daily() }

// Adjourned reports whether such a match has no session in its player's chair.
func (t *Table) Adjourned() bool { return len(t.seated) == 0 && t.MayAdjourn() }

// adjourn sends the sessions in the player's chair to the lobby.
func (t *Table) adjourn() {
	for _, s := range t.seated {
		s.LeaveTable()
		s.Notify(notice.Adjourned.About(t.Code).On(t.Code))
	}
}

// SoloMatches lists the player's running live matches against the computer alone, the last played first.
func (p *Player) SoloMatches() []*Table {
	tables := lists.Filter(p.LiveMatches(), (*Table).MayAdjourn)
	slices.SortFunc(tables, func(a, b *Table) int {
		return cmp.Or(cmp.Compare(b.Match.ActedAt(), a.Match.ActedAt()), cmp.Compare(b.Match.ID, a.Match.ID))
	})
	return tables
}

// limitSoloMatches is called when a match has started. If its player now has too many matches against the computer,
// it aborts the one that was played least recently. Refusing the new match would make them tidy up first.
func (t *Table) limitSoloMatches() error {
	if !t.MayAdjourn() {
		return nil
	}
	if all := t.world.Player(t.FirstPerson().Player).SoloMatches(); len(all) > MaxSoloMatches {
		return all[len(all)-1].Play((*match.Match).Abort)
	}
	return nil
}

// ReturnToSoloMatch leads a session that has no other place to its player's latest match against the computer. For an
// account, it resumes only a match that a bot was playing. A person's program may have connected only to listen for
// news, and must not restart a clock that the person has stopped.
func (s *Session) ReturnToSoloMatch() {
	p := s.Player
	t := p.Table()
	mayResume := func(t *Table) bool { return p.ID.Guest() || t.FirstPerson().Bot }
	if all := lists.Filter(p.SoloMatches(), mayResume); t == nil && len(all) > 0 {
		t = all[0]
	}
	hasPlace := s.InLiveChair() || s.Table != nil && s.Table.keepsPlaceFor(p.ID)
	if !hasPlace && t != nil && !s.LockedOutOf(t) {
		s.GoTo(t, true)
	}
}

// callOffBotsSoloMatch aborts a bot's match against the computer, before the server seats the bot elsewhere.
// Adjourning it would not do, because a bot waits for the last view of its match.
func (p *Player) callOffBotsSoloMatch() error {
	if t := p.Table(); t != nil && t.MayAdjourn() && t.Chairs[t.SeatOf(p.ID)].Bot {
		return t.Play((*match.Match).Abort)
	}
	return nil
}
