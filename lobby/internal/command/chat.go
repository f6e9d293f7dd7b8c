package command

import (
	"maps"
	"net/netip"
	"slices"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var chatCommands = []command{
	{"say TEXT", plainStep(say)},
	{"emote wink|giggle", plainStep(emote)},
	{"mute NAME", plainStep(func(w *world.World, s *world.Session, args []string) error { return ignore(w, s, args[0], false) })},
	{"unmute NAME", plainStep(unignore)},
	{"block NAME", plainStep(func(w *world.World, s *world.Session, args []string) error { return ignore(w, s, args[0], true) })},
	{"unblock NAME", plainStep(unignore)},
}

func say(_ *world.World, s *world.Session, args []string) error {
	text, err := chat.Clean(args[0])
	if err != nil {
		return err
	}
	if err := s.CheckMayChat(); err != nil {
		return err
	}
	if err := s.TakeChatAllowance(); err != nil {
		return err
	}
	s.Say(text)
	return nil
}

func emote(_ *world.World, s *world.Session, args []string) error {
	t, err := s.OwnTable()
	if err != nil {
		return err
	}
	if at := s.Player.SilencedAt(); at != nil && at != t { // elsewhere, the opponents would not see it
		return refuse.Silenced
	}
	if err := s.CheckSanction(account.Mute); err != nil {
		return err
	}
	if err := s.TakeChatAllowance(); err != nil {
		return err
	}
	s.Emote(args[0])
	return nil
}

// ignore mutes or blocks somebody. That is stored between accounts, and otherwise lasts as long as the visit.
func ignore(w *world.World, s *world.Session, name string, block bool) error {
	p := s.Player
	other, network, err := findSpeaker(w, s, name)
	if err != nil {
		return err
	}
	if err := p.EditAccount(func(a *account.Account) error { return a.Ignore(other, block, w.Now) }); err != nil {
		return err
	}
	if p.ID.Stored() && other.ID.Stored() {
		w.Store.SaveIgnore(p.ID, other.ID, p.Ignored[other.ID])
		w.Store.DeleteItemsFrom(p.ID, other.ID, protocol.ItemChat)
	}
	if !block {
		return nil
	}
	p.MuteLaterGuestsFrom(network, other.ID)
	return p.EndTiesWith(other.ID)
}

// findSpeaker finds a player by name, including a guest who has written in the chat and then left. For a guest it
// also returns the network that they came from.
func findSpeaker(w *world.World, s *world.Session, name string) (who person.Named, network netip.Prefix, err error) {
	p, err := w.FindPlayer(name)
	if err == nil {
		return p.Named, p.Arrival.Network, nil
	}
	for line := range slices.Concat(w.LobbyChat(), s.ChatAround()).By(name) {
		if line.Author.Guest() {
			who, network, err = person.Named{ID: line.Author, Name: line.From}, line.Arrival.Network, nil
		}
	}
	return who, network, err
}

// unignore undoes a mute or a block. It searches the player's own list first, because a guest in it may have left.
func unignore(w *world.World, s *world.Session, args []string) error {
	p := s.Player
	listed := slices.Sorted(maps.Keys(p.Ignored))
	i := slices.IndexFunc(listed, func(id person.ID) bool { return words.Skeleton(p.IgnoredName(id)) == words.Skeleton(args[0]) })
	if i < 0 {
		_, err := w.FindPlayer(args[0])
		return err
	}
	other := listed[i]
	if p.ID.Stored() && other.Stored() {
		w.Store.DeleteIgnore(p.ID, other)
	}
	w.Conduct.UnmuteLaterGuests(p.ID, other)
	for _, t := range p.Tables() { // its queue may have passed over one of the two
		w.Change(t)
	}
	return p.EditAccount(func(a *account.Account) error { a.Unignore(other); return nil })
}
