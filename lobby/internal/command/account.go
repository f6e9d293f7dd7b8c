package command

import (
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var accountCommands = []command{
	{"name NEWNAME", plainStep(rename)},
	{"set KEY [VALUE]", plainStep(set)},
	{"formation save|drop FORMATION", plainStep(keepFormation)},
	{"link [CODE] [replace]", step(link)},
	{"unlink FINGERPRINT", plainStep(unlink)},
	{"delete account", plainStep(deleteAccount)},
}

func rename(_ *world.World, s *world.Session, args []string) error {
	if p := s.Player; p.ID.Guest() && len(p.LiveMatches()) > len(p.SoloMatches()) { // the others know a guest only by their name
		return refuse.MatchRunning
	}
	return s.Player.Rename(args[0])
}

func set(w *world.World, s *world.Session, args []string) error {
	return editPreferences(w, s.Player, func(a *account.Account) error { return a.Set(args[0], optional(args, 1)) })
}

func keepFormation(w *world.World, s *world.Session, args []string) error {
	formation, err := engine.ParseFormation(args[1])
	if err != nil {
		return err
	}
	return editPreferences(w, s.Player, func(a *account.Account) error { return a.KeepFormation(formation, args[0] == "save") })
}

func editPreferences(w *world.World, p *world.Player, edit func(*account.Account) error) error {
	err := p.EditAccount(edit)
	if err == nil && p.ID.HasAccount() {
		w.Store.SavePreferences(&p.Account)
	}
	return err
}

func deleteAccount(w *world.World, s *world.Session, _ []string) error {
	if err := checkMayLeaveAccount(w, s.Player); err != nil {
		return err
	}
	return s.Player.Delete()
}

// checkMayLeaveAccount refuses a guest, and an account that a live table needs.
func checkMayLeaveAccount(w *world.World, p *world.Player) error {
	switch {
	case p.ID.Guest():
		return refuse.Guest
	case w.Store.CountLiveMatches(p.ID) > len(p.SoloMatches()):
		return refuse.MatchRunning
	}
	return p.CheckFree()
}

func checkRoomForKey(w *world.World, p *world.Player) error {
	if len(w.Store.Keys(p.ID)) >= account.MaxKeys {
		return refuse.ListFull.About(strconv.Itoa(account.MaxKeys))
	}
	return nil
}

// link makes a one-time code, or uses one.
func link(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	switch {
	case s.Player.ID.Guest():
		return protocol.Reply{}, refuse.Guest
	case len(args) == 0:
		return protocol.Reply{Code: s.NewLink()}, checkRoomForKey(w, s.Player)
	}
	return protocol.Reply{}, useLink(w, s, args[0], len(args) == 2)
}

// useLink moves the session's key to the account that made the code. The key's old account is deleted
// if that was its last key.
func useLink(w *world.World, s *world.Session, secret string, replace bool) error {
	from := s.Player
	if err := w.SecretGuesses.Check(s.Network()); err != nil {
		return err
	}
	if err := checkMayLeaveAccount(w, from); err != nil {
		return err
	}
	k, valid := w.TakeLink(secret)
	makerKey := w.Store.Key(k.MadeBy)
	switch {
	case valid && k.Account == from.ID:
		return refuse.SameAccount
	case !valid || makerKey.Account != k.Account:
		w.SecretGuesses.Wrong(s.Network())
		return refuse.BadLink
	}
	to, lastKey := w.Player(k.Account), len(w.Store.Keys(from.ID)) == 1
	if err := checkRoomForKey(w, to); err != nil {
		return err
	}
	if lastKey && !replace && w.Store.HasMatches(from.ID) {
		return refuse.AccountInUse.About(from.Name)
	}
	// The new key is locked out of the same matches as the key that made the code.
	w.Store.SaveKey(store.Key{Fingerprint: s.Key, Account: to.ID, Added: w.Now, LockedOutThroughMatch: makerKey.LockedOutThroughMatch})
	from.FreeLiveSeat()
	s.Become(to)
	if err := s.CheckSanction(account.Ban); err != nil {
		s.End(err)
	}
	if lastKey {
		return from.Delete()
	}
	endSessionsWith(from, s.Key)
	return nil
}

func unlink(w *world.World, s *world.Session, args []string) error {
	switch fingerprint := args[0]; {
	case s.Player.ID.Guest():
		return refuse.Guest
	case fingerprint == s.Key:
		return refuse.CurrentKey
	case w.Store.Key(fingerprint).Account != s.Player.ID:
		return refuse.UnknownKey
	}
	w.Store.DeleteKey(args[0])
	endSessionsWith(s.Player, args[0])
	return nil
}

func endSessionsWith(p *world.Player, fingerprint string) {
	for _, s := range p.Sessions {
		if s.Key == fingerprint {
			s.End(refuse.KeyRemoved)
		}
	}
}
