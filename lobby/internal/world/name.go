package world

import (
	"cmp"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/words"
)

// Tables, matches and offers hold a player's ID, and ask for the name when they are shown.
// An account has its name for good. A guest has theirs while they are in memory, or a table waits for them.

// Name returns a player's name, or "anonymous" for one who is gone.
func (w *World) Name(id person.ID) string { return w.nameOr(id, words.Anonymous) }

func (w *World) nameOr(id person.ID, otherwise string) string {
	if p := w.players[id]; p != nil {
		return p.Name
	}
	return cmp.Or(w.Store.Name(id), otherwise)
}

// FindPlayer returns who has a name, or one that looks like it.
func (w *World) FindPlayer(name string) (*Player, error) {
	if guest := w.guestNames[words.Skeleton(name)]; guest != nil {
		return guest, nil
	}
	return w.FindAccount(name)
}

// FindAccount is FindPlayer without the guests.
func (w *World) FindAccount(name string) (*Player, error) {
	found, _ := w.Store.AccountByName(name)
	if p := w.Player(found.ID); p != nil {
		return p, nil
	}
	return nil, refuse.UnknownName.About(name)
}

// holderOf returns who has a name, or nobody.
func (w *World) holderOf(name string) person.ID {
	if guest := w.guestNames[words.Skeleton(name)]; guest != nil {
		return guest.ID
	}
	if found, ok := w.Store.AccountByName(name); ok {
		return found.ID
	}
	for _, hash := range w.Store.GuestsNamed(name) { // whose table is not in memory, as after a restart
		if id := person.OfGuest(hash); w.players[id] == nil && len(w.Store.LiveTablesOf(id, hash)) > 0 {
			return id
		}
	}
	return 0
}

func (w *World) nameTaken(name string) bool { return w.holderOf(name) != 0 || w.Store.IsWithheld(name) }

// freeName returns a name for a new player. That is their SSH user name, unless it is taken or is not a valid name.
func (w *World) freeName(user string) string {
	if w.Store.IsWithheld(words.Clean(user)) { // it stays withheld with a number after it
		user = ""
	}
	for attempt := 0; ; attempt++ {
		if name := words.Suggest(user, attempt, w.Rand); !w.nameTaken(name) {
			return name
		}
	}
}

// Rename gives the player another name.
func (p *Player) Rename(wanted string) error {
	w, name := p.world, words.Compose(wanted)
	switch holder := w.holderOf(name); {
	case !words.IsName(name):
		return refuse.BadName
	case words.Reserved(name) || w.Store.IsWithheld(name) || holder != 0 && holder != p.ID:
		return refuse.NameTaken.About(name)
	}
	w.Change(p)
	p.releaseName()
	p.Name = name
	if p.ID.Guest() {
		p.reserveName()
		w.Store.RenameGuest(&p.Account)
	} else {
		w.Store.Rename(p.ID, name)
	}
	w.ChangePlayer(p.Partner)
	w.showEverywhere(p.ID)
	w.versions.results++
	return w.renameEntrant(p.ID, name)
}

// RegainName gives a guest who is back their name, or another if somebody has taken it meanwhile.
func (p *Player) RegainName() error {
	if p.world.holderOf(p.Name) == p.ID {
		return nil
	}
	return p.Rename(p.world.freeName(p.Name))
}

// RenameIfFree is Rename for a guest who is given a name that may have been taken.
func (p *Player) RenameIfFree(name string) error {
	if p.world.nameTaken(name) {
		return nil
	}
	return p.Rename(name)
}

// TakeNameOf gives a guest the name of the absent guest whose seat they get, unless that one is connected.
func (p *Player) TakeNameOf(absent *Player) error {
	w, skeleton := p.world, words.Skeleton(absent.Name)
	if len(absent.Sessions) > 0 || w.guestNames[skeleton] != absent || w.Store.IsWithheld(absent.Name) {
		return p.RenameIfFree(absent.Name)
	}
	// The name passes directly. Once free, it would go back to a guest who had the seat earlier still.
	undo.Put(w.Undo, w.guestNames, skeleton, p)
	return p.Rename(absent.Name)
}

func (p *Player) reserveName() { undo.Put(p.world.Undo, p.world.guestNames, words.Skeleton(p.Name), p) }

// releaseName frees the name of a guest who has gone.
func (p *Player) releaseName() {
	if w := p.world; p.ID.Guest() && w.guestNames[words.Skeleton(p.Name)] == p {
		undo.Delete(w.Undo, w.guestNames, words.Skeleton(p.Name))
	}
}

// IgnoredName returns the name of somebody whom the player ignores, also of a guest who has gone.
func (p *Player) IgnoredName(id person.ID) string { return p.world.nameOr(id, p.Ignored[id].GuestName) }
