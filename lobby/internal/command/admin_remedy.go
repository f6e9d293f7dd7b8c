package command

import (
	"errors"
	"regexp"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var fingerprintForm = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

func abortMatch(w *world.World, s *world.Session, args []string) error {
	var running *store.Match
	t, err := world.FindByCode(s, args[0], func(code string) (*world.Table, error) {
		running = w.Store.MatchToAbort(code)
		return w.Table(code)
	})
	switch {
	case errors.Is(err, refuse.Storage) && running != nil:
		return abortDamaged(w, running)
	case errors.Is(err, refuse.Storage):
		return refuse.Finished
	case err != nil:
		return err
	case t.Match == nil:
		return refuse.NotStarted
	case running == nil: // the code is that of the table's first match, and a later one may be running
		return refuse.Finished
	}
	return t.Play((*match.Match).Abort)
}

// abortDamaged frees the players, and any tournament, of a match that cannot be loaded.
func abortDamaged(w *world.World, m *store.Match) error {
	m.Result, m.Ended = engine.Aborted, w.Now
	w.Store.FinishMatch(m, 0)
	w.Store.DeleteTable(m.Code)
	for _, id := range m.Players() {
		w.Tell(id, world.Message{Item: protocol.ItemResult, Code: m.Code})
	}
	return w.ReportResult(m.Tournament, m.Code, tournament.Result{Result: m.Result})
}

func voidMatch(w *world.World, s *world.Session, args []string) error {
	row, err := world.FindByCode(s, args[0], w.StoredMatch)
	if err != nil {
		return err
	}
	if err := w.Void(row); err != nil {
		return err
	}
	for _, id := range row.Players() {
		w.Tell(id, world.Message{Notice: notice.Voided.About(row.Code).On(row.Code), From: s.Player.ID})
	}
	return nil
}

// voidAll takes a step for each few matches, so that play goes on beside it, and answers when all are void.
// The first step stores which they are. So if the disk then fails, or the server stops, the rest follows by itself.
func voidAll(c *adminCall) (protocol.Reply, error) {
	err := c.act(func(w *world.World, s *world.Session, args []string) error {
		p, err := w.FindAccount(args[0])
		if err == nil {
			w.VoidAll(p.Named, s.Player.ID)
		}
		return err
	})
	for more := err == nil; more; {
		stepErr := c.connection.Do(func(w *world.World, _ *world.Session) error {
			err := w.VoidSome()
			more = len(w.Store.PendingVoids(1)) > 0
			return err
		})
		if stepErr != nil {
			break
		}
	}
	return protocol.Reply{}, err
}

// resetRating resets an account's rating in one mode, or in all modes if none is named.
func resetRating(w *world.World, s *world.Session, args []string) error {
	p, err := w.FindAccount(args[0])
	if err != nil {
		return err
	}
	modes := engine.Modes()
	if len(args) > 1 {
		only, err := engine.ParseMode(args[1])
		if err != nil {
			return err
		}
		modes = []engine.Mode{only}
	}
	for _, mode := range modes {
		w.Store.ResetRating(p.ID, mode)
	}
	w.RatingChanged(p.ID)
	w.Tell(p.ID, world.Message{Notice: notice.RatingReset, From: s.Player.ID})
	return nil
}

// addKey lets a player who has lost their key back into their account. An admin must not be able to
// use it to see a seat's secrets. So the key opens no running match, formations that were sent early
// are dropped, and each of the account's keys is told.
func addKey(w *world.World, _ *world.Session, args []string) error {
	fingerprint := args[1]
	if !fingerprintForm.MatchString(fingerprint) {
		return refuse.BadFingerprint.About(fingerprint)
	}
	to, err := w.FindAccount(args[0])
	if err != nil {
		return err
	}
	from := w.Player(w.Store.Key(fingerprint).Account) // whoever has connected with their new key has a new account
	if from == to {
		return refuse.HasKey.About(to.Name)
	}
	if err := checkRoomForKey(w, to); err != nil {
		return err
	}
	key := store.Key{Fingerprint: fingerprint, Account: to.ID, Added: w.Now, ByAdmin: true}
	for _, running := range w.Store.RunningMatches(to.ID) {
		key.LockedOutThroughMatch = running.ID
	}
	if from != nil {
		if err := takeKeyFrom(w, from, fingerprint, len(args) == 3); err != nil {
			return err
		}
	}
	for _, k := range append(w.Store.Keys(to.ID), key) {
		k.Unannounced = fingerprint
		w.Store.SaveKey(k)
	}
	dropEarlyFormations(w, to.ID)
	w.Tell(to.ID, world.Message{Notice: notice.KeyAdded.About(fingerprint), Item: protocol.ItemKey, Code: fingerprint})
	return nil
}

// takeKeyFrom removes a key from an account, and deletes the account if that was its last key.
func takeKeyFrom(w *world.World, p *world.Player, fingerprint string, replace bool) error {
	lastKey := len(w.Store.Keys(p.ID)) == 1
	w.LoadLiveTables(p)
	switch {
	case w.Store.CountLiveMatches(p.ID) > len(p.SoloMatches()):
		return refuse.Unavailable.About(p.Name)
	case !replace && (!lastKey || w.Store.HasMatches(p.ID)):
		return refuse.KeyInUse.About(p.Name)
	}
	w.Store.DeleteKey(fingerprint)
	endSessionsWith(p, fingerprint)
	if lastKey {
		return p.Delete()
	}
	return nil
}

func dropEarlyFormations(w *world.World, id person.ID) {
	for t := range w.LoadDailyTables(id) {
		next := t.Table
		c := &next.Chairs[next.SeatOf(id)]
		c.Formation, c.Draft = engine.Formation{}, engine.Formation{}
		t.SetSeating(next)
	}
}
