package account

import (
	"errors"
	"fmt"
	"net/netip"
	"sync"
	"testing"
	"time"

	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

func newBook(t *testing.T) *Book {
	t.Parallel()
	db, err := store.Open(t.TempDir(), store.Hooks{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return NewBook(db)
}

func signIn(t *testing.T, b *Book, name string) *Account {
	t.Helper()
	a, err := b.SignIn("key of "+name, name, "")
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func is(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func TestAnAccountIsInMemoryOnceAndOnlyWhileHeld(t *testing.T) {
	b := newBook(t)
	first, second := signIn(t, b, "otter"), signIn(t, b, "otter")
	is(t, first.Set("language", "ru"), nil)
	if first.Release(); first != second || b.Len() != 1 {
		t.Fatalf("%d in memory", b.Len())
	}
	if second.Release(); b.Len() != 0 || b.InMemory("otter") != 0 {
		t.Fatalf("%d in memory after the last release", b.Len())
	}
	if got := signIn(t, b, "otter").Info().Settings["language"]; got != "ru" {
		t.Fatalf("the setting is %q", got)
	}
}

func TestOnlyOneGetsANameThatGuestsAndAccountsWantAtOnce(t *testing.T) {
	b := newBook(t)
	var all []*Account
	for i := range 6 {
		guest, _, err := b.NewGuest("lynx")
		is(t, err, nil)
		all = append(all, guest, signIn(t, b, fmt.Sprint("wren", i)))
	}
	var renaming sync.WaitGroup
	for i, a := range all {
		renaming.Go(func() { _ = a.Rename([]string{"Opex", "Орех"}[i/2%2]) }) // Latin and Cyrillic
	}
	renaming.Wait()
	holders := 0
	for _, a := range all {
		if a.called("opex") {
			holders++
		}
	}
	if holders != 1 {
		t.Fatalf("%d have the name", holders)
	}
}

func TestAGuestComesBackUnderAFreeName(t *testing.T) {
	b := newBook(t)
	guest, _, err := b.NewGuest("otter")
	is(t, err, nil)
	guest.Release()
	signIn(t, b, "otter").Release()
	back, err := b.Guest(guest.TokenHash, "otter")
	if is(t, err, nil); back.ID != guest.ID || back.Info().Name != "otter2" {
		t.Fatalf("%d is back as %d, %s", guest.ID, back.ID, back.Info().Name)
	}
}

func TestMutingDoesNotUndoABlock(t *testing.T) {
	b := newBook(t)
	otter, heron := signIn(t, b, "otter"), store.Named{ID: signIn(t, b, "heron").ID, Name: "heron"}
	for _, blocked := range []bool{true, false} {
		_, err := otter.Ignore(heron, blocked)
		is(t, err, nil)
	}
	inMemory := otter.Info().Blocks(heron.ID)
	if otter.Release(); !inMemory || !signIn(t, b, "otter").Info().Blocks(heron.ID) {
		t.Fatal("the block is gone")
	}
}

func TestALinkWorksOnceAndNotAfterItsKeyHasGone(t *testing.T) {
	b := newBook(t)
	otter, laptop, phone := signIn(t, b, "otter"), signIn(t, b, "laptop"), signIn(t, b, "phone")
	secret, err := otter.NewLink("key of otter")
	is(t, err, nil)
	_, err = otter.UseLink(secret, "key of otter", false)
	is(t, err, refuse.SameAccount)
	linked, err := laptop.UseLink(secret, "key of laptop", false)
	if is(t, err, nil); !linked.Deleted || signIn(t, b, "laptop") != otter {
		t.Fatalf("%+v", linked)
	}
	is(t, laptop.Set("language", "ru"), refuse.Deleted)
	_, err = phone.UseLink(secret, "key of phone", false)
	is(t, err, refuse.BadLink)

	secret, _ = otter.NewLink("key of laptop")
	is(t, b.store.RemoveKey(otter.ID, "key of laptop", "key of otter"), nil)
	_, err = phone.UseLink(secret, "key of phone", false)
	is(t, err, refuse.BadLink)
}

func TestASanctionOutlivesItsAccountAndSparesKeysAtAGuestsAddress(t *testing.T) {
	b := newBook(t)
	otter, address := signIn(t, b, "otter"), netip.MustParseAddr("192.0.2.1")
	sanctions, err := LoadSanctions(b.store)
	is(t, err, nil)
	for _, n := range []store.Sanction{
		{Kind: store.Ban, Account: otter.ID},
		{Kind: store.Mute, Address: netip.PrefixFrom(address, 32), GuestsOnly: true, Until: time.Now().Add(time.Hour)},
	} {
		_, err := sanctions.Impose(&n)
		is(t, err, nil)
	}
	_, err = otter.Delete()
	is(t, err, nil)
	sanctions, _ = LoadSanctions(b.store)
	is(t, sanctions.Check(store.Ban, Subject{Key: "key of otter"}), refuse.Banned)
	is(t, sanctions.Check(store.Mute, Subject{Address: address}), refuse.Muted)
	is(t, sanctions.Check(store.Mute, Subject{Address: address, Key: "key of heron"}), nil)
	is(t, sanctions.Lift("1"), nil)
	is(t, sanctions.Check(store.Ban, Subject{Key: "key of otter"}), nil)
}

func TestSettingsAreBoundedAndARefusalChangesNone(t *testing.T) {
	a := signIn(t, newBook(t), "otter")
	for i := range maxSettings {
		is(t, a.Set(fmt.Sprint("key", i), "on"), nil)
	}
	before := a.Info()
	is(t, a.Set("more", "on"), refuse.ListFull)
	is(t, a.Set("key0", "two words"), refuse.BadSetting)
	is(t, a.Set("key0", ""), nil)
	if len(before.Settings) != maxSettings || len(a.Info().Settings) != maxSettings-1 {
		t.Fatalf("%d settings before one was dropped, and %d after", len(before.Settings), len(a.Info().Settings))
	}
}

func TestADeletedAccountFreesItsNameAndTakesNoChange(t *testing.T) {
	b := newBook(t)
	otter, heron := signIn(t, b, "otter"), signIn(t, b, "heron")
	is(t, heron.Rename("OTTER"), refuse.NameTaken)
	_, err := otter.Delete()
	is(t, err, nil)
	is(t, otter.Set("language", "ru"), refuse.Deleted)
	is(t, heron.Rename("otter"), nil)
	_, err = b.FindStored("heron")
	is(t, err, refuse.UnknownName)
}
