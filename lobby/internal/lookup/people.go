package lookup

import (
	"cmp"
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

const (
	maxNames     = 10
	trendLength  = 40
	maxWinsShown = 100
)

// Friends lists whom the player follows, the online ones first.
func (v *Viewer) Friends() (protocol.Friends, error) {
	friends, err := v.withPresence((*store.Store).Followed)
	slices.SortStableFunc(friends, func(a, b protocol.Friend) int { return lists.TrueFirst(a.Online, b.Online) })
	return friends, err
}

// Recent lists the accounts that the player has last played with or against.
func (v *Viewer) Recent() (protocol.Recent, error) {
	return v.withPresence(func(s *store.Store, id person.ID) []person.Named {
		return s.RecentPlayers(id, v.source.World.WallClock())
	})
}

// withPresence leaves out whom the player has blocked, and never shows as online somebody who blocks them.
func (v *Viewer) withPresence(list func(*store.Store, person.ID) []person.Named) (friends []protocol.Friend, err error) {
	var accounts []person.Named
	if err = v.source.Read(func(s *store.Store) error { accounts = v.notBlocked(list(s, v.player())); return nil }); len(accounts) == 0 {
		return nil, err
	}
	err = v.connection.Do(func(w *world.World, s *world.Session) error {
		friends = lists.Map(accounts, func(a person.Named) protocol.Friend {
			p := w.Connected(a.ID)
			online := p != nil && p.Online() && !p.Blocks(s.Player.ID)
			return protocol.Friend{Name: a.Name, Online: online, Playing: online && p.IsPlaying()}
		})
		return nil
	})
	return friends, err
}

func (v *Viewer) notBlocked(accounts []person.Named) []person.Named {
	listener := v.listener()
	return slices.DeleteFunc(accounts, func(a person.Named) bool { return listener.Blocks(a.ID) })
}

// Names lists a few names that start so: of friends and recent players first,
// then of people who are online, then of any account.
func (v *Viewer) Names(start string) (names protocol.Names, err error) {
	friends, errFriends := v.Friends()
	recent, errRecent := v.Recent()
	candidates := lists.Map(slices.Concat([]protocol.Friend(friends), recent), func(f protocol.Friend) string { return f.Name })
	for _, online := range v.Room().People {
		candidates = append(candidates, online.Name)
	}
	err = v.source.Read(func(s *store.Store) error {
		for _, a := range v.notBlocked(s.AccountsWithPrefix(start, maxNames+len(v.listener().Ignored))) {
			candidates = append(candidates, a.Name)
		}
		return nil
	})
	own := v.connection.Snapshot().Status.Name
	for _, name := range candidates {
		if len(names) < maxNames && name != own && !slices.Contains(names, name) && strings.HasPrefix(words.Skeleton(name), words.Skeleton(start)) {
			names = append(names, name)
		}
	}
	return names, cmp.Or(errFriends, errRecent, err)
}

// Profile returns what anybody may know of the account with a name. An empty name means the player's own.
func (v *Viewer) Profile(name string) (profile protocol.Profile, err error) {
	err = v.Browse(func(s *store.Store) error {
		a, err := v.findAccount(s, name)
		if err != nil {
			return err
		}
		profile = protocol.Profile{Name: a.Name, Bot: a.Bot, Since: a.Created, TournamentsWon: v.shownTournaments(s.TournamentsWon(a.ID, maxWinsShown))}
		profile.Beaten = s.BeatenLevels(a.ID)
		for _, mode := range engine.Modes() {
			standing := a.Standings[mode]
			profile.Modes[mode] = protocol.Standing{
				Rating: show.Rating(a, mode), Rated: standing.Rated, Wins: standing.Wins, Draws: standing.Draws, Losses: standing.Losses,
				Trend: s.Trend(a.ID, mode, trendLength),
			}
		}
		return nil
	})
	return profile, err
}

// Score returns how the player has done against the account with a name, and as its partner.
// A match that a third player won is not counted.
func (v *Viewer) Score(name string) (score protocol.Score, err error) {
	err = v.Browse(func(s *store.Store) error {
		other, err := v.findAccount(s, name)
		if err != nil {
			return err
		}
		score.Name = other.Name
		for _, m := range s.Meetings(v.player(), other.ID) {
			switch {
			case m.Mode.Side(m.Seat).Has(m.OtherSeat):
				count(&score.With, m)
			case m.Won || m.OtherWon || m.Drawn:
				count(&score.Against, m)
			}
		}
		return nil
	})
	return score, err
}

func count(tally *protocol.Tally, m store.Meetings) {
	switch {
	case m.Won:
		tally.Wins += m.Count
	case m.Drawn:
		tally.Draws += m.Count
	default:
		tally.Losses += m.Count
	}
}
