package lobby

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

const (
	maxNames         = 10
	tellArrivalEvery = 10 * time.Minute // at most, for one friend whose connection comes and goes
)

var friendCommands = []command{
	{"follow NAME", plain((*Session).follow)},
	{"unfollow NAME", plain((*Session).unfollow)},
	{"friends", lookUp((*Session).Friends)},
	{"recent", lookUp((*Session).Recent)},
	{"results", lookUp((*Session).Results)},
	{"score NAME", func(s *Session, args []string) (Reply, error) {
		score, err := s.Score(args[0])
		return Reply{Answer: score}, err
	}},
	{"names START", func(s *Session, args []string) (Reply, error) {
		names, err := s.Names(args[0])
		return Reply{Answer: names}, err
	}},
}

func (s *Session) follow(args []string) error { return s.editFollowed(args[0], s.lobby.store.Follow) }

func (s *Session) unfollow(args []string) error {
	return s.editFollowed(args[0], s.lobby.store.Unfollow)
}

func (s *Session) editFollowed(name string, write func(id, other person.ID) error) error {
	other, err := s.lobby.accounts.Find(name)
	switch {
	case s.player.ID.Guest():
		return refuse.Guest
	case other.ID.Guest():
		return refuse.OtherIsGuest.About(other.Name)
	case err != nil:
		return err
	case other.ID == s.player.ID:
		return refuse.Yourself
	}
	if err = write(s.player.ID, other.ID); err == nil {
		s.lobby.update(s.player.revise)
	}
	return err
}

// Friends lists whom the player follows.
func (s *Session) Friends() (Friends, error) {
	friends, err := s.withPresence(s.lobby.store.Followed)
	slices.SortStableFunc(friends, func(a, b Friend) int { return trueFirst(a.Online, b.Online) })
	return friends, err
}

// Recent lists the accounts that the player has last played with or against.
func (s *Session) Recent() (Recent, error) { return s.withPresence(s.lobby.store.RecentPlayers) }

func (s *Session) withPresence(list func(person.ID) ([]store.Named, error)) ([]Friend, error) {
	l, id := s.lobby, s.account().ID
	accounts, err := list(id)
	friends := make([]Friend, len(accounts))
	l.update(func() {
		for i, a := range accounts {
			friends[i].Name = a.Name
			if p := l.players[a.ID]; p != nil && p.online && !p.Info().Blocks(id) {
				friends[i].Online, friends[i].Playing = true, p.isPlaying()
			}
		}
	})
	return friends, l.work.Refusal(err)
}

// Names lists a few names that start so: of friends and recent players first,
// then of people who are online, then of any account.
func (s *Session) Names(start string) (Names, error) {
	friends, errFriends := s.Friends()
	recent, errRecent := s.Recent()
	stored, err := s.lobby.store.NamesFrom(start, maxNames)
	names, own := Names{}, s.account().Info().Name
	add := func(name string) {
		if len(names) < maxNames && name != own && !slices.Contains(names, name) && strings.HasPrefix(words.Skeleton(name), words.Skeleton(start)) {
			names = append(names, name)
		}
	}
	for _, friend := range slices.Concat([]Friend(friends), recent) {
		add(friend.Name)
	}
	for _, online := range s.Room().People {
		add(online.Name)
	}
	for _, name := range stored {
		add(name)
	}
	return names, s.lobby.work.Refusal(cmp.Or(errFriends, errRecent, err))
}

// tellFollowers follows an account's coming online, or going.
func (l *Lobby) tellFollowers(p *player, arrived bool) {
	followers, _ := l.store.Followers(p.ID) // at worst they are not told
	if len(followers) == 0 {
		return
	}
	l.update(func() {
		for _, id := range followers {
			follower := l.players[id]
			if follower == nil || p.Info().Blocks(id) {
				continue
			}
			if follower.revise(); arrived && time.Since(follower.heardOf[p.ID]) > tellArrivalEvery {
				if follower.heardOf == nil {
					follower.heardOf = map[person.ID]time.Time{}
				}
				follower.heardOf[p.ID] = time.Now()
				follower.tellFromAnother(notice.FriendOnline.By(p.name()))
			}
		}
	})
}
