package tournament

import (
	"slices"
	"strconv"

	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/internal/words"
)

// Limits on one tournament.
const (
	maxEntrants  = 2000
	maxComputers = 8
)

// Enter adds a player, or a pair, or takes them back after a pause. Whoever has
// played stays with the partner that they had; before that, a new entry replaces the old.
func (t *Tournament) Enter(players []Player, now uptime.Time) (c Change, err error) {
	if !t.State.Open() {
		return c, refuse.TournamentOver
	}
	for i, p := range players {
		e, entered := t.EntrantOf(p.ID)
		switch {
		case !entered:
		case i == 0 && slices.ContainsFunc(e.Players, Player.Deleted):
			return Change{}, refuse.Unavailable.About(words.Anonymous)
		case !e.HasPlace():
			return Change{}, refuse.Barred.About(p.Name)
		case i == 0 && (len(players) == 1 || t.hasPlayed(e.Number)):
			return t.resume(e, players, now)
		case t.hasPlayed(e.Number):
			return Change{}, refuse.PartnerEntered.About(p.Name)
		case slices.Contains(c.Dropped, e.Number):
			return Change{}, nil // these two have entered together already
		default:
			c.Dropped = append(c.Dropped, e.Number)
		}
	}
	switch {
	case t.Rated && slices.ContainsFunc(players, func(p Player) bool { return !p.ID.HasAccount() }):
		return Change{}, refuse.NotRateable
	case !t.TakesEntries():
		return Change{}, refuse.TournamentBegun
	case len(t.Entrants)-len(c.Dropped) >= maxEntrants:
		return Change{}, refuse.TournamentFull.About(strconv.Itoa(maxEntrants))
	}
	c.Entrants = []Entrant{{Number: t.nextNumber(), Players: players, Status: Active, Since: now}}
	return c, nil
}

// TakesEntries reports whether it is not too late to enter.
func (h *Header) TakesEntries() bool {
	return h.State == Waiting || h.State == Running && h.Format == Arena
}

// resume ends a pause, on behalf of some players.
func (t *Tournament) resume(e Entrant, by []Player, now uptime.Time) (Change, error) {
	if e.Status == Active {
		return Change{}, nil
	}
	e.Players = slices.Clone(e.Players)
	for i, p := range e.Players {
		if p.Withdrew && !slices.ContainsFunc(by, func(asker Player) bool { return asker.ID == p.ID }) {
			return Change{}, refuse.PartnerWithdrew.About(p.Name)
		}
		e.Players[i].Withdrew = false
	}
	e.Status, e.Since = Active, now
	return Change{Entrants: []Entrant{e}}, nil
}

// AddComputer enters a computer player.
func (t *Tournament) AddComputer(level bot.Level, now uptime.Time) (Change, error) {
	if t.computerCount() >= maxComputers {
		return Change{}, refuse.ListFull.About(strconv.Itoa(maxComputers))
	}
	return t.Enter(t.newComputers(level, 1)[0].Players, now)
}

func (t *Tournament) computerCount() (n int) {
	for _, e := range t.Entrants {
		if e.Computer() && e.Status != Removed {
			n++
		}
	}
	return n
}

// newComputers returns entrants with names such as hard#2, which no person can have.
func (t *Tournament) newComputers(level bot.Level, count int) (added []Entrant) {
	for n := 1; len(added) < count; n++ {
		name := level.String() + "#" + strconv.Itoa(n)
		if _, taken := t.EntrantNamed(name); !taken {
			number := t.nextNumber() + pairing.Entrant(len(added))
			added = append(added, Entrant{Number: number, Players: []Player{{Name: name, Computer: level}}, Status: Active})
		}
	}
	return added
}

// Withdraw stops a person's entrant from being paired. It keeps its points, and may come back.
func (t *Tournament) Withdraw(id person.ID) (Change, error) {
	e, entered := t.EntrantOf(id)
	switch {
	case !t.State.Open():
		return Change{}, refuse.TournamentOver
	case !entered || e.Status == Removed:
		return Change{}, refuse.NotEntered
	case !t.hasPlayed(e.Number):
		return Change{Dropped: []pairing.Entrant{e.Number}}, nil
	}
	e.Status, e.Players = Paused, slices.Clone(e.Players)
	for i, p := range e.Players {
		e.Players[i].Withdrew = p.Withdrew || p.ID == id
	}
	return Change{Entrants: []Entrant{e}}, nil
}

// EndPair is called when an entrant's two players are no longer a pair. If the entrant has played, it keeps its
// points, and neither of the two can bring it back alone. With pause it also forfeits a game that has not started, so
// that the two are not seated together again.
func (t *Tournament) EndPair(e Entrant, pause bool, now uptime.Time) (c Change) {
	if !t.hasPlayed(e.Number) {
		return Change{Dropped: []pairing.Entrant{e.Number}}
	}
	e = e.allWithdrawn()
	if pause {
		e.Status = Paused
		c.Games = t.forfeits(e.Number, false, now)
	}
	c.Entrants = []Entrant{e}
	return c
}

// allWithdrawn returns the entrant with all its players withdrawn.
func (e Entrant) allWithdrawn() Entrant {
	e.Players = slices.Clone(e.Players)
	for i := range e.Players {
		e.Players[i].Withdrew = true
	}
	return e
}

// EntrantNamed finds an entrant by the name of one of its players. Guests may
// have had the same name, so one who is still in comes first.
func (t *Tournament) EntrantNamed(name string) (found Entrant, ok bool) {
	skeleton := words.Skeleton(name)
	for _, e := range t.Entrants {
		named := slices.ContainsFunc(e.Players, func(p Player) bool { return words.Skeleton(p.Name) == skeleton })
		if named && (!ok || found.Status != Active && e.Status != Removed) {
			found, ok = e, true
		}
	}
	return found, ok
}

// Rename shows a person's new name. An empty one says that their account is deleted.
func (t *Tournament) Rename(id person.ID, name string) (c Change) {
	rename := func(p *Player) {
		if p.ID == id {
			p.Name = name
			if name == "" {
				p.ID = 0
			}
		}
	}
	if t.Organiser.ID == id {
		c.Header = new(t.Header)
		rename(&c.Header.Organiser)
		if name == "" {
			c.Header.Title = "" // it is their text
		}
	}
	e, entered := t.EntrantOf(id)
	if !entered {
		return c
	}
	e.Players = slices.Clone(e.Players)
	for i := range e.Players {
		rename(&e.Players[i])
	}
	c.Entrants = []Entrant{e}
	return c
}

func (t *Tournament) hasPlayed(e pairing.Entrant) bool {
	return slices.ContainsFunc(t.Games, func(g Game) bool { return g.Has(e) })
}
