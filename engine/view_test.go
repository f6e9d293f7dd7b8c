package engine

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func encode(t testing.TB, v View) string {
	t.Helper()
	text, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheViewOfTheProtocol(t *testing.T) {
	m := NewMatch(Duel)
	play(t, &m, "red setup RPSRDCPS;blue setup SSPPRRCD;red throw rock;blue throw scissors;red move c4 d5")
	for viewer, parts := range map[Seat][]string{
		Red: {
			`{"type":"view","seq":5,"mode":"duel","you":"red","phase":"move","waiting":["blue"],"alive":["red","blue"],`,
			`"d5":{"seat":"red","item":"paper"}`, `"g7":{"seat":"blue"}`,
			`"fallen":{"blue":{"count":0},"red":{"count":0,"items":[]}},"legal":[],"result":null,"winners":[]`,
			`"throws":[{"blue":"scissors","red":"rock"}]`,
		},
		NoSeat: {`"you":null`, `"d5":{"seat":"red"}`, `"fallen":{"blue":{"count":0},"red":{"count":0}}`},
	} {
		for _, part := range parts {
			if got := encode(t, m.View(viewer)); !strings.Contains(got, part) {
				t.Errorf("the view of %q lacks %s:\n%s", viewer, part, got)
			}
		}
	}
}

func TestOnlookersRememberWhatAFigureWasLastSeenAs(t *testing.T) {
	for from, want := range map[string]string{
		"Cb2 Re5":                         `"e6":{"seat":"red","last_seen":"rock","maybe_swapped":true}`,
		"Cb2 Db3 Rb4 Pb5 Pc3 Sc4 Sc5 Re5": `"e6":{"seat":"red","last_seen":"rock"}`, // nobody to swap for
	} {
		m := play(t, position(t, Duel, from, "Se6 Ch8"), "red move e5 e6;red settle advance")
		if got := encode(t, m.View(Blue)); !strings.Contains(got, want) {
			t.Errorf("the view lacks %s:\n%s", want, got)
		}
	}
}

func TestAPartnerAndAPlayerWhoIsOutSeeNoItemsOfOthers(t *testing.T) {
	m := play(t, position(t, Pairs, "Cb2 Re5", "Ch8", "Ce9", "Ca5"), "blue resign")
	for _, viewer := range []Seat{Blue, Yellow, NoSeat} {
		v := m.View(viewer)
		for f := range NoFigure {
			if known := v.Figures[f].Item != NoItem; known != (f.Seat() == viewer) {
				t.Errorf("%q knows %s's figure: %v", viewer, f.Seat(), known)
			}
		}
	}
}

func TestEverybodySeesEverythingOnceItIsWon(t *testing.T) {
	m := play(t, position(t, Duel, "Cb2 Re5", "Ch8"), "blue resign")
	got := encode(t, m.View(NoSeat))
	for _, part := range []string{`"e5":{"seat":"red","item":"rock"}`, `"blue":{"count":8,"items":["rock","rock","paper","paper","scissors","scissors","dynamite","captain"]}`} {
		if !strings.Contains(got, part) {
			t.Errorf("the view lacks %s:\n%s", part, got)
		}
	}
}

func TestAMatchMarshalsWhatItsViewDoes(t *testing.T) {
	for seed := range uint64(4) {
		randomMatch(t, seed, func(m *Match) {
			viewer := Seat(m.seq) % (NoSeat + 1)
			got, err := m.MarshalView(viewer)
			if want := encode(t, m.View(viewer)); err != nil || string(got) != want {
				t.Fatalf("seed %d: got %s, %v, want %s", seed, got, err, want)
			}
		})
	}
}

func TestALongTiebreakKeepsEveryClashAndTheLatestThrows(t *testing.T) {
	m := play(t, position(t, Duel, "Cb2 Re5", "Se6 Rf6 Ch8"), "red move e5 e6;red settle stay;blue move f6 e5")
	play(t, m, strings.Repeat("red throw rock;blue throw rock;", 100)+"red throw paper;blue throw paper")
	text, err := m.MarshalView(NoSeat)
	if err != nil {
		t.Fatal(err)
	}
	if want := encode(t, m.View(NoSeat)); string(text) != want {
		t.Errorf("got %s, want %s", text, want)
	}
	var got viewJSON
	if err := json.Unmarshal(text, &got); err != nil {
		t.Fatal(err)
	}
	if len(got.Clashes) != 1 || len(got.Throws) != 64 || got.Throws[63].Red != "paper" || len(got.Events) != 16 || got.Events[15].N != 104 {
		t.Errorf("got %s", text)
	}
}

func BenchmarkMarshalView(b *testing.B) {
	for _, ties := range []int{100, 100_000} {
		b.Run(fmt.Sprint(ties, " ties"), func(b *testing.B) {
			m := NewMatch(Duel)
			play(b, &m, "red setup RPSRDCPS;blue setup RPSRDCPS"+strings.Repeat(";red throw rock;blue throw rock", ties))
			for b.Loop() {
				if _, err := m.MarshalView(Red); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
