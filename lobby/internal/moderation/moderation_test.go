package moderation

import (
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

var school = netip.MustParseAddr("192.0.2.1")

// newDesk has everybody connected from the school.
func newDesk(t *testing.T) *Desk {
	t.Parallel()
	db := lobbytest.Store(t)
	sanctions, err := account.LoadSanctions(db)
	lobbytest.Is(t, err, nil)
	return &Desk{
		Store: db, Accounts: account.NewBook(db), Sanctions: sanctions, Work: lobbytest.Work(t), KeepAddresses: true,
		OriginOf: func(person.ID) person.Origin { return person.Origin{Address: school} },
	}
}

func TestASanctionHitsNoMoreThanItHasTo(t *testing.T) {
	d := newDesk(t)
	otter := lobbytest.Account(t, d.Store, "otter")
	_, _, err := d.Accounts.NewGuest("heron")
	lobbytest.Is(t, err, nil)
	subjects := []account.Subject{{ID: otter.ID, Key: "otter"}, {Address: school}, {Key: "lynx", Address: school}}
	for target, want := range map[string]string{"otter": "[true false false]", "heron": "[false true false]", "192.0.2.0/24": "[false true true]"} {
		n, _, err := d.Impose(store.Mute, target, "1h", "spam")
		lobbytest.Is(t, err, nil)
		var hit []bool
		for _, s := range subjects {
			hit = append(hit, s.HitBy(n))
		}
		lobbytest.Equal(t, target+": the account, a guest at the school, and a key there", fmt.Sprint(hit), want)
	}
}

func TestABadSanctionIsNotStored(t *testing.T) {
	d := newDesk(t)
	for words, want := range map[[2]string]error{{"192.0.2.1", "soon"}: refuse.BadPeriod, {"192.0.2.1", "0s"}: refuse.BadPeriod, {"nobody", "1h"}: refuse.UnknownName, {"report=9", "1h"}: refuse.UnknownID} {
		_, _, err := d.Impose(store.Ban, words[0], words[1], "spam")
		lobbytest.Is(t, err, want)
	}
	lobbytest.Equal(t, "sanctions", len(d.Sanctions.Standing()), 0)
}

func TestAReportLeadsToAGuestWhoHasGone(t *testing.T) {
	d := newDesk(t)
	otter := lobbytest.Account(t, d.Store, "otter")
	said := chat.Log{{From: store.Named{ID: -1, Name: "heron"}, Text: "spam", At: time.Now(), Origin: person.Origin{Address: school}}}
	r, err := d.NewReport(otter, "HERON", "rude", said)
	lobbytest.Is(t, errors.Join(err, d.Store.AddReport(&r)), nil)
	for _, target := range []string{"heron", "report=1"} {
		n, _, err := d.Impose(store.Ban, target, "forever", "spam")
		lobbytest.Is(t, err, nil)
		lobbytest.Equal(t, target, n.Address.Addr(), school)
	}
	act := store.Act{Command: "ban report=1 forever spam"}
	d.Aim(&act, "report=1")
	lobbytest.Equal(t, "the log", act.Command, "ban heron forever spam (report=1)")
	lobbytest.Is(t, d.CloseReport("1"), nil)
	lobbytest.Is(t, d.CloseReport("1"), refuse.AlreadyClosed)
	lobbytest.Is(t, d.EraseReport("1"), nil)
	_, err = d.ShowReport([]string{"1"})
	lobbytest.Is(t, err, refuse.UnknownID)

	d.KeepAddresses = false
	r, _ = d.NewReport(otter, "heron", "rude", said)
	lobbytest.Equal(t, "an address where none is kept", r.Address.IsValid(), false)
}

func TestVoidingAllGoesOnWhereItLeftOff(t *testing.T) {
	d := newDesk(t)
	otter, heron, lynx := lobbytest.Account(t, d.Store, "otter"), lobbytest.Account(t, d.Store, "heron"), lobbytest.Account(t, d.Store, "lynx")
	lobbytest.Duel(t, d.Store, otter, heron, engine.Won)
	lobbytest.Is(t, d.Store.Void(lobbytest.Duel(t, d.Store, otter, lynx, engine.Won)), nil)
	players, err := d.VoidAll(otter.ID)
	lobbytest.Is(t, err, nil)
	lobbytest.Equal(t, "whose ratings have changed", maps.Equal(players, map[person.ID]bool{otter.ID: true, heron.ID: true}), true)
}
