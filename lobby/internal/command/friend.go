package command

import (
	"slices"
	"strconv"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var friendCommands = []command{
	{"follow NAME", outcomeStep(follow)},
	{"unfollow NAME", outcomeStep(unfollow)},
	{"friends", lookUp(func(c *Client, _ []string) (protocol.Friends, error) { return c.Viewer.Friends() })},
	{"recent", lookUp(func(c *Client, _ []string) (protocol.Recent, error) { return c.Viewer.Recent() })},
	{"results", lookUp(func(c *Client, _ []string) (protocol.Results, error) { return c.Viewer.Results() })},
	{"score NAME", lookUp(func(c *Client, args []string) (protocol.Score, error) { return c.Viewer.Score(args[0]) })},
	{"names START", lookUp(func(c *Client, args []string) (protocol.Names, error) { return c.Viewer.Names(args[0]) })},
}

func follow(w *world.World, s *world.Session, args []string) (protocol.Outcome, error) {
	friend, err := findFriend(w, s, args[0])
	if err != nil {
		return protocol.Outcome{}, err
	}
	followed := w.Store.Followed(s.Player.ID)
	if len(followed) >= account.MaxFollowed && !slices.ContainsFunc(followed, func(f person.Named) bool { return f.ID == friend.ID }) {
		return protocol.Outcome{}, refuse.ListFull.About(strconv.Itoa(account.MaxFollowed))
	}
	w.Change(s.Player)
	w.Store.Follow(s.Player.ID, friend.ID)
	return protocol.Outcome{Kind: "followed", Name: friend.Name}, nil
}

func unfollow(w *world.World, s *world.Session, args []string) (protocol.Outcome, error) {
	friend, err := findFriend(w, s, args[0])
	if err != nil {
		return protocol.Outcome{}, err
	}
	w.Change(s.Player)
	w.Store.Unfollow(s.Player.ID, friend.ID)
	return protocol.Outcome{Kind: "unfollowed", Name: friend.Name}, nil
}

// findFriend returns another account, for a player who has one too.
func findFriend(w *world.World, s *world.Session, name string) (*world.Player, error) {
	other, err := w.FindPlayer(name)
	switch {
	case s.Player.ID.Guest():
		return nil, refuse.Guest
	case err != nil:
		return nil, err
	case other.ID.Guest():
		return nil, refuse.OtherIsGuest.About(other.Name)
	case other == s.Player:
		return nil, refuse.Yourself
	}
	return other, nil
}
