package engine

import (
	"strings"
	"testing"
)

func TestRules(t *testing.T) {
	const tie = "red move e5 e6;"
	for _, c := range []struct {
		rule        string
		mode        Mode
		from, plays string
		want        string
	}{
		{"a figure steps backwards too", Duel, "Cb2 Re5|Ch8", "red move e5 d4", "move blue|Cb2 Rd4|Ch8"},
		{"the dynamite walks", Duel, "Cb2 De5|Ch8", "red move e5 f6", "move blue|Cb2 Df6|Ch8"},
		{"the rim is open for three", FFA3, "Cb2|Ch8|Ce8", "red move b2 a1", "move blue|Ca1|Ch8|Ce8"},
		{"rock beats scissors, and waits to settle", Duel, "Cb2 Re5|Se6 Ch8", tie, "settle red|Cb2 Re5|Ch8"},
		{"scissors beat paper", Duel, "Cb2 Se5|Pe6 Ch8", tie, "settle red|Cb2 Se5|Ch8"},
		{"paper beats rock in defence", Duel, "Cb2 Re5|Pe6 Ch8", tie, "settle blue|Cb2|Pe6 Ch8"},
		{"dynamite takes its attacker along", Duel, "Cb2 Re5|De6 Ch8", tie, "move blue|Cb2|Ch8"},
		{"dynamite takes a captain along", Duel, "Rb2 Ce5|De6 Ch8", tie, "win blue||Ch8"},
		{"a fighter takes the captain, and no settle follows", Duel, "Cb2 Re5|Ce6 Rh8", tie, "win red|Cb2 Re5|"},
		{"a captain takes a captain", Duel, "Ce5|Ce6", tie, "win red|Ce5|"},
		{"a captain loses to a fighter", Duel, "Ce5|Se6 Ch8", tie, "win blue||Se6 Ch8"},
		{"equal fighters go to a tiebreak", Duel, "Cb2 Re5|Re6 Ch8", tie, "tiebreak red,blue|Cb2 Re5|Re6 Ch8"},
		{"equal signs are thrown again", Duel, "Cb2 Re5|Re6 Ch8", tie + "red throw rock;blue throw rock", "tiebreak red,blue|Cb2 Re5|Re6 Ch8"},
		{"a tiebreak's winner keeps its item", Duel, "Cb2 Re5|Re6 Ch8", tie + "red throw rock;blue throw paper", "settle blue|Cb2|Re6 Ch8"},
		{"the attacker advances", Duel, "Cb2 Re5|Se6 Ch8", tie + "red settle advance", "move blue|Cb2 Re6|Ch8"},
		{"the defender advances to where the attacker came from", Duel, "Cb2 Re5|Pe6 Ch8", tie + "blue settle advance", "move blue|Cb2|Pe5 Ch8"},
		{"a winner is swapped for the dynamite", Duel, "Cb2 Re5|Se6 Ch8", tie + "red settle stay dynamite", "move blue|Cb2 De5|Ch8"},
		{"a swap for the same item changes nothing", Duel, "Cb2 Re5|Se6 Ch8", tie + "red settle stay rock", "move blue|Cb2 Re5|Ch8"},
		{"a figure that was swapped out comes back", Duel, "Cb2 Rb3 Re5|Se6 Rf6 Ch8",
			tie + "red settle stay paper;blue move f6 e5;red settle stay rock", "move red|Cb2 Rb3 Re5|Ch8"},
		{"the turn goes on from the attacker", FFA3, "Cb2 Re5|Ch8|Pe6 Ce9", tie + "yellow settle stay", "move blue|Cb2|Ch8|Pe6 Ce9"},
		{"a player without a captain is out, and the winner settles", FFA3, "Cb2 Re5|Ce6 Rh8|Ce9", tie, "settle red|Cb2 Re5||Ce9"},
		{"the turn passes over who is out", FFA3, "Cb2 Re5|Ce6|Ce9", tie + "red settle advance", "move yellow|Cb2 Re6||Ce9"},
		{"both partners win, also one who is out", Pairs, "Cb2 Re5|Ce6|Ce9|Ca5", "yellow resign;green resign;" + tie, "win red,yellow|Cb2 Re5|||"},
		{"a seat that is boxed in is skipped", Pairs, "Ce5|Ca1|Ce9|Ra2 Rb1 Cb2", "red move e5 e6", "move yellow|Ce6|Ca1|Ce9|Ra2 Rb1 Cb2"},
		{"everybody's offers draw", Duel, "Cb2|Ch8", "blue draw;red draw", "draw|Cb2|Ch8"},
		{"an offer outlasts a move", Duel, "Cb2|Ch8", "red draw;red move b2 b3;blue draw", "draw|Cb3|Ch8"},
		{"a declined offer cannot be accepted", Duel, "Cb2|Ch8", "red draw;blue draw no;blue draw", "move red|Cb2|Ch8"},
		{"a withdrawn offer can be made again", Duel, "Cb2|Ch8", "red draw;red DRAW No;red draw;blue draw", "draw|Cb2|Ch8"},
		{"one withdrawal ends all the offers", FFA3, "Cb2|Ch8|Ce9", "red draw;blue draw;red draw no;red draw;yellow draw", "move red|Cb2|Ch8|Ce9"},
		{"declining leaves a tiebreak as it is", Duel, "Cb2 Re5|Re6 Ch8", tie + "red throw rock;red draw;blue draw no", "tiebreak blue|Cb2 Re5|Re6 Ch8"},
		{"a clash ends the offers", Duel, "Cb2 Re5|De6 Ch8", "red draw;" + tie + "blue draw", "move blue|Cb2|Ch8"},
		{"a going out ends the offers", FFA3, "Cb2|Ch8|Ce9", "red draw;blue draw;yellow resign;red draw", "move red|Cb2|Ch8|"},
		{"resigning out of turn leaves the turn", FFA3, "Cb2|Ch8|Ce9", "blue resign", "move red|Cb2||Ce9"},
		{"resigning in turn ends it", FFA3, "Cb2|Ch8|Ce9", "red resign", "move blue||Ch8|Ce9"},
		{"resigning after one's throw ends the tiebreak", FFA3, "Cb2 Re5|Ch8|Re6 Ce9", tie + "yellow throw rock;yellow resign", "move blue|Cb2 Re5|Ch8|"},
		{"a third seat's resigning leaves the tiebreak", FFA3, "Cb2 Re5|Ch8|Re6 Ce9", tie + "red throw rock;blue resign", "tiebreak yellow|Cb2 Re5||Re6 Ce9"},
		{"the loser's resigning leaves the settle", FFA3, "Cb2 Re5|Ch8|Pe6 Ce9", tie + "red resign;yellow settle advance", "move blue||Ch8|Pe5 Ce9"},
	} {
		t.Run(c.rule, func(t *testing.T) {
			m := play(t, position(t, c.mode, strings.Split(c.from, "|")...), c.plays)
			if got := describe(m); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		mode                     Mode
		from, plays, line, wants string
	}{
		{Duel, "Cb2|Ch8", "", "blue move h8 h7", "not_your_turn"},
		{Duel, "Cb2|Ch8", "", "yellow resign", "no_such_seat"},
		{Duel, "Cb2|Ch8", "", "red move h8 h7", "not_your_figure"},
		{Duel, "Cb2|Ch8", "", "red move e5 e6", "not_your_figure"},
		{Duel, "Cb2|Ch8", "", "red move b2 b4", "not_neighbour"},
		{Duel, "Cb2|Ch8", "", "red move b2 b2", "not_neighbour"},
		{Duel, "Cc3|Ch8", "", "red move c3 d2", "not_neighbour"},
		{Duel, "Cb2|Ch8", "", "red move b2 a1", "rim_closed"},
		{Duel, "Cb2 Rb3|Ch8", "", "red move b2 b3", "own_side"},
		{Pairs, "Cb2|Ch8|Cb3|Ca5", "", "red move b2 b3", "own_side"},
		{Duel, "Cb2 De5|Ce6", "", "red move e5 e6", "dynamite_attack"},
		{Duel, "Cb2|Ch8", "", "red throw rock", "wrong_phase"},
		{Duel, "Cb2|Ch8", "red draw", "red draw", "already_offered"},
		{Duel, "Cb2|Ch8", "", "red draw no", "no_offer"},
		{Duel, "Cb2|Ch8", "red draw;blue draw no", "red draw no", "no_offer"},
		{Duel, "Cb2|Ch8", "red draw", "blue draw yes", "usage"},
		{Duel, "Cb2|Ch8", "red draw", "blue draw no no", "usage"},
		{FFA3, "Cb2|Ch8|Ce9", "red resign;blue draw", "red draw no", "out"},
		{Duel, "Cb2|Ch8", "red resign", "blue resign", "match_over"},
		{FFA3, "Cb2|Ch8|Ce9", "red resign", "red draw", "out"},
		{FFA3, "Cb2 Re5|Re6 Ch8|Ce9", "red move e5 e6", "yellow throw rock", "not_in_throw"},
		{Duel, "Cb2 Re5|Re6 Ch8", "red move e5 e6;red throw rock", "red throw paper", "already_thrown"},
		{Duel, "Cb2 Re5|Se6 Ch8", "red move e5 e6", "blue settle stay", "not_your_settle"},
		{Duel, "Cb2 Db3 Re5|Se6 Ch8", "red move e5 e6", "red settle stay dynamite", "not_fallen"},
		{Duel, "Cb2 Re5|Se6 Ch8", "red move e5 e6", "red settle stay captain", "captain_swap"},
		{FFA3, "Ce5|Ce6|Ce9", "red move e5 e6", "red settle stay rock", "captain_swap"},
		{Duel, "Cb2|Ch8", "", "red move b2 j1", "bad_stone"},
		{Duel, "Cb2|Ch8", "", "red move b2 a6", "bad_stone"},
		{Duel, "Cb2|Ch8", "", "red move b2", "usage"},
		{Duel, "Cb2|Ch8", "", "red throw dynamite", "bad_sign"},
		{Duel, "Cb2|Ch8", "", "red settle stay lizard", "bad_item"},
		{Duel, "Cb2|Ch8", "", "red setup RRRPSSDC", "bad_formation"},
		{Duel, "Cb2|Ch8", "", "red pass", "unknown_action"},
	} {
		m := play(t, position(t, c.mode, strings.Split(c.from, "|")...), c.plays)
		if err := try(m, c.line); code(err) != c.wants {
			t.Errorf("%s, %s: %s: got %v, want %s", c.from, c.plays, c.line, err, c.wants)
		}
	}
}

func TestBeforeTheFirstMove(t *testing.T) {
	m := NewMatch(Duel)
	play(t, &m, "blue setup RPSRDCPS")
	for line, want := range map[string]string{"blue setup RPSRDCPS": "already_set_up", "blue draw": "early_draw", "blue draw no": "no_offer", "blue throw rock": "wrong_phase"} {
		if err := try(&m, line); code(err) != want {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	play(t, &m, "red resign")
	if got, want := describe(&m), "aborted||Rg4 Sg5 Pg6 Rg7 Sh5 Ph6 Ch7 Dh8"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if v := m.View(Red); v.Alive != Duel.Seats() || v.Figures[Blue.Figure(0)].Item != NoItem {
		t.Errorf("an aborted match puts somebody out or reveals something: %+v", v)
	}
}

func TestWhoIsLeftAfterAThrow(t *testing.T) {
	for signs, want := range map[string]string{
		"RRRR": "red blue yellow green",
		"RPSR": "red blue yellow green",
		"RSSR": "red green",
		"RRPR": "yellow",
		"PSPS": "blue green",
	} {
		c := NewContest(FFA4.Seats())
		for seat := range FFA4.Seats().All() {
			c.Throw(seat, Item(strings.IndexByte(itemLetters, signs[seat])))
		}
		if got := strings.Join(c.In().names(), " "); got != want {
			t.Errorf("%s leaves %q, want %q", signs, got, want)
		}
	}
}

func TestAQuietRunDraws(t *testing.T) {
	m := position(t, FFA3, "Cb2", "Ch8", "Ce9")
	play(t, m, "red move b2 b3;blue move h8 h7;yellow resign") // starts the count again, for two
	for range 14 {
		play(t, m, "red move b3 b2;blue move h7 h8;red move b2 b3;blue move h8 h7")
	}
	play(t, m, "red move b3 b2;blue move h7 h8;red move b2 b3")
	if m.state.result != NoResult {
		t.Fatal("drawn after 59 quiet moves")
	}
	if play(t, m, "blue move h8 h7"); m.state.result != Drawn {
		t.Fatal("not drawn after 60 quiet moves")
	}
}

func TestBoard(t *testing.T) {
	if got := strings.Join(stringsOf(new(StoneAt(4, 4).Neighbours())[:]), " "); got != "e6 f6 f5 e4 d4 d5" {
		t.Errorf("the neighbours of e5 are %s", got)
	}
	for mode, want := range map[Mode]int{Duel: 37, FFA3: 61, FFA4: 61, Pairs: 61} {
		open := 0
		for stone := range NoStone {
			if mode.Open(stone) {
				open++
			}
		}
		if open != want {
			t.Errorf("%s has %d stones, want %d", mode, open, want)
		}
	}
}
