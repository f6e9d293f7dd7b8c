package account

import (
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"time"

	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

func TestMutingDoesNotUndoABlock(t *testing.T) {
	otter, heron := Account{Named: person.Named{ID: 1}}, person.Named{ID: 2}
	lobbytest.Is(t, errors.Join(otter.Ignore(heron, true, time.Time{}), otter.Ignore(heron, false, time.Time{})), nil)
	before := otter
	if otter.Unignore(heron.ID); !before.Blocks(heron.ID) || otter.Ignores(heron.ID) {
		t.Fatalf("ignored: %v, and after unblocking %v", before.Ignored, otter.Ignored)
	}
}

func TestASanctionCoversAnAccountsKeysAndSparesKeysAtAGuestsAddress(t *testing.T) {
	address := netip.MustParseAddr("192.0.2.1")
	ofAccount := Sanction{Account: 1, Keys: []string{"key of otter"}}
	ofGuest := Sanction{Address: netip.PrefixFrom(address, 32), GuestsOnly: true}
	lobbytest.Equal(t, "the account", ofAccount.Covers(Visitor{ID: 1, Origin: person.Origin{}}), true)
	lobbytest.Equal(t, "its key, in a new account", ofAccount.Covers(Visitor{ID: 2, Origin: person.Origin{Key: "key of otter"}}), true)
	lobbytest.Equal(t, "a guest at the address", ofGuest.Covers(Visitor{ID: -1, Origin: person.Origin{Address: address}}), true)
	lobbytest.Equal(t, "a key at the address", ofGuest.Covers(Visitor{ID: 0, Origin: person.Origin{Address: address, Key: "key of heron"}}), false)
}

func TestSettingsAreBoundedAndARefusalChangesNone(t *testing.T) {
	var a Account
	for i := range maxSettings {
		lobbytest.Is(t, a.Set(fmt.Sprint("key", i), "on"), nil)
	}
	before := a
	lobbytest.Is(t, a.Set("more", "on"), refuse.ListFull)
	lobbytest.Is(t, a.Set("key0", "two words"), refuse.BadSetting)
	lobbytest.Is(t, a.Set("key0", ""), nil)
	if len(before.Settings) != maxSettings || len(a.Settings) != maxSettings-1 {
		t.Fatalf("%d settings before one was dropped, and %d after", len(before.Settings), len(a.Settings))
	}
}
