// Package lineup describes who plays next at a table: its queue, its teams and its
// score. The screens and the text mode share these sentences.
package lineup

import (
	"slices"
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

// QueueKey joins the queue or leaves it, on every screen of a table.
const QueueKey = "p"

// Table is a table as one viewer finds it.
type Table struct {
	*protocol.Table
	Lang   *lang.Lang
	Viewer string
}

// Running reports whether a match is being played.
func (t Table) Running() bool { return t.View != nil && t.View.Phase != engine.PhaseOver }

// Lasts reports whether the table can go on to other matches, with other people.
func (t Table) Lasts() bool {
	return !t.Clock.Daily() && t.Tournament == "" && (t.Lineup.Host != "" || len(t.people(anybody)) > 0)
}

// Shared reports whether the next match may be more than a rematch.
func (t Table) Shared() bool {
	return t.Lasts() && (len(t.Lineup.Queue) > 0 || t.Lineup.NewPartners || t.Reseated())
}

// Reseated reports whether somebody sits where they did not play the finished match.
func (t Table) Reseated() bool {
	if t.View == nil || t.Running() || !t.Lasts() {
		return false
	}
	for seat := range t.Mode.Seats().All() {
		if chair := t.Chairs[seat]; chair.Taken && chair.Name != t.Players[seat].Name {
			return true
		}
	}
	return false
}

// MayQueue reports whether the viewer watches a table that has a queue.
func (t Table) MayQueue() bool { return t.You == engine.NoSeat && t.Lasts() }

// Place returns the viewer's place in the queue, counted from 1, or 0 if they are not in it.
func (t Table) Place() int { return slices.Index(t.Lineup.Queue, t.Viewer) + 1 }

// Teams returns the seats of each side.
func (t Table) Teams() (teams []engine.Seats) {
	for seat := range t.Mode.Seats().All() {
		if side := t.Mode.Side(seat); side.First() == seat {
			teams = append(teams, side)
		}
	}
	return teams
}

func anybody(protocol.Chair) bool { return true }

// people names the wanted ones among those who sit at the table, without the computer players.
func (t Table) people(wanted func(protocol.Chair) bool) (names []string) {
	for seat := range t.Mode.Seats().All() {
		if chair := t.Chairs[seat]; chair.Taken && chair.Computer == 0 && wanted(chair) {
			names = append(names, chair.Name)
		}
	}
	return names
}

// Free counts the seats that nobody has.
func (t Table) Free() (n int) {
	for seat := range t.Mode.Seats().All() {
		if !t.Chairs[seat].Taken {
			n++
		}
	}
	return n
}

// Narrator calls the seats by who sits in them now.
func (t Table) Narrator() lang.Narrator {
	n := lang.Narrator{Lang: t.Lang, You: t.You}
	for seat := range t.Mode.Seats().All() {
		n.Names[seat] = t.Chairs[seat].Name
	}
	return n
}

// Sitter names who has a seat.
func (t Table) Sitter(seat engine.Seat) string {
	if !t.Chairs[seat].Taken {
		return t.Lang.T("table.free")
	}
	return t.Lang.Player(t.Chairs[seat].Name)
}

// TeamsText says who is to play whom.
func (t Table) TeamsText() string {
	var sides []string
	for _, team := range t.Teams() {
		var names []string
		for seat := range team.All() {
			names = append(names, t.Sitter(seat))
		}
		sides = append(sides, t.Lang.List(names))
	}
	return strings.Join(sides, " "+t.Lang.T("lineup.against")+" ")
}

// Awaited says what the next match waits for. It is empty if it waits for nobody.
func (t Table) Awaited() string {
	if t.Free() > 0 {
		return t.Lang.N("table.wants", t.Free())
	}
	names := t.people(func(c protocol.Chair) bool { return !c.Ready && !c.InLesson })
	if i := slices.Index(names, t.Viewer); i >= 0 {
		names = slices.Insert(slices.Delete(names, i, i+1), 0, t.Lang.T("lineup.awaited_you"))
	}
	for _, name := range t.people(func(c protocol.Chair) bool { return c.InLesson }) {
		names = append(names, name+" ("+t.Lang.T("table.in_lesson")+")")
	}
	if len(names) > 0 {
		return t.Lang.T("lineup.awaited", "Names", t.Lang.List(names))
	}
	return ""
}

// OthersReady reports whether every seat but the viewer's is ready.
func (t Table) OthersReady() bool {
	for seat := range t.Mode.Seats().Without(t.You).All() {
		if !t.Chairs[seat].Ready {
			return false
		}
	}
	return true
}

// WaitsForViewer reports whether only the viewer is not ready, and keeps a person waiting.
func (t Table) WaitsForViewer() bool {
	return t.You != engine.NoSeat && !t.Chairs[t.You].Ready && t.OthersReady() &&
		len(t.people(func(c protocol.Chair) bool { return c.Ready })) > 0
}

// Audience counts those who watch, without the viewer. It is empty if there are none.
func (t Table) Audience() string {
	others := t.Watchers
	if t.You == engine.NoSeat {
		others--
	}
	if others <= 0 {
		return ""
	}
	return t.Lang.N("lobby.watching", others)
}

// Queue names those who wait for a seat. It is empty if nobody does.
func (t Table) Queue() string {
	if len(t.Lineup.Queue) == 0 {
		return ""
	}
	return t.Lang.T("lineup.queue", "Names", strings.Join(t.Lineup.Queue, ", "))
}

// OwnPlace is short enough for a header, and empty for a viewer who is not in the queue.
func (t Table) OwnPlace() string {
	if t.Place() == 0 {
		return ""
	}
	return t.Lang.T("lineup.place", "Place", strconv.Itoa(t.Place()))
}

// RotationText says what happens to the seats after each match.
func (t Table) RotationText() string {
	text := t.Lang.T("lineup.about_" + string(t.Lineup.Rotation))
	if t.Lineup.NewPartners && t.Mode == engine.Pairs {
		text += " " + t.Lang.T("lineup.mixed")
	}
	return text
}

// Score spells somebody's wins out of their matches.
func (t Table) Score(s protocol.TableScore) string {
	return t.Lang.T("lineup.score_of", "Wins", strconv.Itoa(s.Wins), "Played", strconv.Itoa(s.Played))
}
