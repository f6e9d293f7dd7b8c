package engine

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// decisive returns a view without what UnmarshalJSON says may differ.
func decisive(v View) View {
	all := v.Events
	v.Events, v.Sign = nil, NoItem
	for i, e := range all {
		if !e.inessential() || i >= len(all)-jsonEvents {
			if e.Kind == EventNoDraw {
				e.Seats = 0
			}
			v.Events = append(v.Events, e)
		}
	}
	for f := range v.Figures {
		if figure := &v.Figures[f]; figure.Stone == NoStone && figure.Item != NoItem {
			figure.Item = Rock // Fallen has the items
		}
	}
	return v
}

func checkReadsBack(t *testing.T, want View) {
	t.Helper()
	text := encode(t, want)
	var got View
	if err := json.Unmarshal([]byte(text), &got); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	if !reflect.DeepEqual(decisive(got), decisive(want)) {
		t.Fatalf("%s\ngot  %+v\nwant %+v", text, got, want)
	}
}

func TestEveryViewIsReadBackFromItsMessageAlone(t *testing.T) {
	for seed := range uint64(16) {
		randomMatch(t, seed, func(m *Match) {
			if m.state.phase == PhaseMove && m.seq%7 != 0 {
				return
			}
			for seat := range m.state.mode.Seats().All() {
				checkReadsBack(t, m.View(seat))
			}
			checkReadsBack(t, m.View(NoSeat))
			checkReadsBack(t, m.Revealed(NoSeat))
		})
	}
}

const firstClash = "red setup RPSRDCPS;blue setup SSPPRRCD;red throw rock;blue throw scissors;" +
	"red move c6 d6;blue move g7 f7;red move d6 e7;blue move f7 e7;red settle advance;"

func TestEveryEndIsReadBack(t *testing.T) {
	for _, lines := range []string{
		"",
		"red setup RPSRDCPS;blue resign",
		firstClash,
		firstClash + "blue resign time",
		firstClash + "red draw;blue draw",
		firstClash + "red draw;" + strings.Repeat("red move c3 d3;blue move g6 f6;red move d3 c3;blue move f6 g6;", 15),
	} {
		m := play(t, new(NewMatch(Duel)), lines)
		m.Abort()
		checkReadsBack(t, m.View(Red))
		checkReadsBack(t, m.View(NoSeat))
	}
}

// Yellow walks up to red's home and boxes it in. Green has the last stone, next to red's dynamite.
func TestASkipThatOnlyTheDynamiteExplainsIsReadBack(t *testing.T) {
	m := play(t, new(NewMatch(Pairs)), "red setup RRPDPSSC;blue setup RRPPSSDC;yellow setup RRPPSSDC;green setup RRPPSSDC;"+
		"red throw scissors;blue throw scissors;yellow throw scissors;green throw rock;green move a4 a3")
	toAndFro := map[Seat][]string{Red: {"b2 c3", "c3 b2"}, Blue: {"i6 i7", "i7 i6"}, Green: {"d8 e9", "e9 d8"}}
	for i, route := range []string{
		"f8 f7 f6 f5 f4 e3 e2 e1", "g8 f7 f6 f5 f4 e3 e2", "h8 g7 f6 f5 f4 e3",
		"i8 h7 g6 f5 e4 d3", "f9 f8 e7 e6 d5 c4 b3", "g9 f8 e7 e6 e5 d5 c4 c3",
	} {
		if i == 3 {
			play(t, m, "blue resign") // or the quiet moves would draw the match
		}
		for stones := strings.Fields(route); len(stones) > 1; stones = stones[1:] {
			for seat := m.state.turn; seat != Yellow; seat = m.state.turn {
				play(t, m, seat.String()+" move "+toAndFro[seat][0])
				slices.Reverse(toAndFro[seat])
			}
			play(t, m, "yellow move "+stones[0]+" "+stones[1])
		}
	}
	play(t, m, "green move "+toAndFro[Green][0])
	for seat := range NoSeat + 1 {
		checkReadsBack(t, m.View(seat))
	}
	if text := encode(t, m.View(Red)); !strings.HasSuffix(text, `skip:red"}`) {
		t.Fatal(text)
	}
}

func TestTheHistoryHasOnlyTheLatestOffersAndTies(t *testing.T) {
	m := play(t, new(NewMatch(Duel)), strings.Replace(firstClash, "red throw", strings.Repeat("red throw paper;blue throw paper;", 100)+"red throw", 1))
	play(t, m, strings.Repeat("red draw;blue draw no;", 100)+"blue resign away")
	want := `"history":"setup:red setup:blue throw:RS?? c6d6 g7f7 d6e7 clash:f7e7:SR settle:e7f7 no_draw:blue ` +
		strings.Repeat("offer:red no_draw:blue ", 6) + `resign:blue:away out:blue end:win"}`
	if got := encode(t, m.View(Red)); !strings.HasSuffix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
	checkReadsBack(t, m.View(Red))
}

func TestAMessageThatNoMatchLeadsToIsRefused(t *testing.T) {
	before := play(t, new(NewMatch(Duel)), firstClash).View(Blue)
	text := encode(t, before)
	for _, change := range [][2]string{
		{text, `{}`},
		{text, `[]`},
		{text, `{"type":"ok","seq":4}`},
		{`"seq":9`, `"seq":-1`},
		{`"mode":"duel"`, `"mode":"pairs"`},
		{`"mode":"duel"`, `"mode":"chess"`},
		{`"you":"blue"`, `"you":"red"`},
		{`"you":"blue"`, `"you":"green"`},
		{`"phase":"move"`, `"phase":"settle"`},
		{`"waiting":["red"]`, `"waiting":["red","blue"]`},
		{`"offers":[]`, `"offers":["green"]`},
		{`"quiet":0`, `"quiet":500`},
		{`"g6":{`, `"z9":{`},
		{`"item":"dynamite"`, `"item":"captain"`},
		{`"item":"dynamite"`, `"item":""`},
		{`"items":["scissors"]`, `"items":["rock"]`},
		{`"fallen":{`, `"fallen":{"green":{"count":0,"items":[]},`},
		{`"legal":[`, `"legal":["move c3 d3",`},
		{`"history":`, `"unknown":`},
		{`setup:blue `, ``},
		{`throw:RS??`, `throw:RD??`},
		{`c6d6 `, `c6e7 `},
		{`g7f7 `, `skip:blue `},
		{`clash:f7e7:SR`, `f7e7`},
		{`clash:f7e7:SR`, `clash:f7e7:SP`},
		{`clash:f7e7:SR`, `clash:f7e7:??`},
		{` settle:e7f7`, ``},
		{` settle:e7f7`, ` settle:e7f7 end:win`},
	} {
		v := before
		err := json.Unmarshal([]byte(strings.Replace(text, change[0], change[1], 1)), &v)
		if err == nil || !reflect.DeepEqual(v, before) {
			t.Errorf("with %s for %.40s: %v", change[1], change[0], err)
		}
	}
}

func BenchmarkUnmarshalView(b *testing.B) {
	var text []byte
	randomMatch(b, 0, func(m *Match) { text, _ = m.MarshalView(Red) })
	for b.Loop() {
		if err := json.Unmarshal(text, new(View)); err != nil {
			b.Fatal(err)
		}
	}
}
