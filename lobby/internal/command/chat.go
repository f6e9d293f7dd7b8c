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
	{"mute NAME", outcomeStep(mutePlayer)},
	{"unmute NAME", outcomeStep(unignore)},
	{"block NAME", outcomeStep(blockPlayer)},
	{"unblock NAME", outcomeStep(unignore)},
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

func mutePlayer(w *world.World, s *world.Session, args []string) (protocol.Outcome, error) {
	return ignore(w, s, args[0], false)
}

func blockPlayer(w *world.World, s *world.Session, args []string) (protocol.Outcome, error) {
	return ignore(w, s, args[0], true)
}

// ignore mutes or blocks somebody. That is stored between accounts, and otherwise lasts as long as the visit.
func ignore(w *world.World, s *world.Session, name string, block bool) (protocol.Outcome, error) {
	p := s.Player
	other, network, err := findSpeaker(w, s, name)
	if err != nil {
		return protocol.Outcome{}, err
	}
	if err := p.EditAccount(func(a *account.Account) error { return a.Ignore(other, block, w.Now) }); err != nil {
		return protocol.Outcome{}, err
	}
	if p.ID.HasAccount() && other.ID.HasAccount() {
		w.Store.SaveIgnore(p.ID, other.ID, p.Ignored[other.ID])
		w.Store.DeleteItemsFrom(p.ID, other.ID, protocol.ItemChat)
	}
	outcome := protocol.Outcome{Kind: "muted", Name: other.Name}
	if p.Blocks(other.ID) { // also after a mute, which does not undo a block
		outcome.Kind = "blocked"
	}
	if !block {
		return outcome, nil
	}
	p.MuteLaterGuestsFrom(network, other.ID)
	return outcome, p.EndTiesWith(other.ID)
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
func unignore(w *world.World, s *world.Session, args []string) (protocol.Outcome, error) {
	p := s.Player
	listed := slices.Sorted(maps.Keys(p.Ignored))
	i := slices.IndexFunc(listed, func(id person.ID) bool { return words.Skeleton(p.IgnoredName(id)) == words.Skeleton(args[0]) })
	if i < 0 {
		found, err := w.FindPlayer(args[0])
		if err != nil {
			return protocol.Outcome{}, err
		}
		return protocol.Outcome{Kind: "not_muted", Name: found.Name}, nil
	}
	other := listed[i]
	outcome := protocol.Outcome{Kind: "unmuted", Name: p.IgnoredName(other)}
	if p.Blocks(other) {
		outcome.Kind = "unblocked"
	}
	if p.ID.HasAccount() && other.HasAccount() {
		w.Store.DeleteIgnore(p.ID, other)
	}
	w.Conduct.UnmuteLaterGuests(p.ID, other)
	for _, t := range p.Tables() { // its queue may have passed over one of the two
		w.Change(t)
	}
	return outcome, p.EditAccount(func(a *account.Account) error { a.Unignore(other); return nil })
}
