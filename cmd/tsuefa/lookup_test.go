package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

// moveOnce has each bot move in turn, after which a match counts.
func moveOnce(bots ...*sshtest.Bot) {
	for _, b := range bots {
		b.Await("its turn", func() bool { return slices.Contains(b.View.Waiting, b.View.You) })
		b.OK(b.View.Legal[0])
	}
}

// ratedDuel has the first bot beat the second, after a move each, and returns the match's code.
func ratedDuel(bots ...*sshtest.Bot) string {
	code := sshtest.Seat("duel rated", bots...)
	for _, b := range bots {
		b.Await("the new match", func() bool { return b.View.Code == code })
	}
	sshtest.Begin(bots...)
	moveOnce(bots...)
	bots[1].OK("resign")
	for _, b := range bots {
		b.OK("leave")
	}
	return code
}

func TestABotLooksUpTheCommunity(t *testing.T) {
	h := start(t)
	bots, guest := h.bots("anna", "boris"), h.guest().Bot(t)
	anna := bots[0]
	for line, want := range map[string]string{"tables": `"tables":[]`, "leaders pairs": `"leaders":[]`, "history anna": `"matches":[]`, "chat": `"lines":[]`, "ignored": `"ignored":[]`} {
		contains(t, guest.OK(line).Raw, want)
	}
	for line, code := range map[string]string{
		"profile": "guest", "history": "guest", "keys": "guest", "profile nobody": "unknown_name", "leaders chess": "bad_mode", "who page=0": "bad_option",
		"who anna": "bad_option", "history anna boris": "bad_option", "history anna before=ZZZZZ": "unknown_code", "events": "no_table", "events after=-1": "bad_option",
	} {
		guest.Refused(line, code)
	}

	code := ratedDuel(bots...)
	contains(t, guest.OK("profile ANNA").Raw, `"name":"anna"`, `"bot":true`, `"rating":1658`, `"matches":1`, `"wins":1`, `"trend":[1658]`)
	contains(t, anna.OK("history").Raw, `"code":"`+code+`"`, `"mode":"duel"`, `"blue":{"name":"boris"`, `"result":"win","winners":["red"]`)
	contains(t, anna.OK("history before="+strings.ToLower(code)).Raw, `"matches":[]`)
	var found struct{ Record string }
	check(t, json.Unmarshal([]byte(guest.OK("record "+code).Raw), &found))
	succeeds(t, run(t, found.Record, "replay", "-", "--json"), `"winners":["red"]`)

	listed, unlisted := anna.OK("open pairs listed").Code, bots[1].OK("new duel bots=easy").Code
	tables := guest.OK("tables").Raw
	if contains(t, tables, `"code":"`+listed+`"`, `"started":false`); strings.Contains(tables, unlisted) {
		t.Fatal(tables)
	}
	guest.Refused("record "+unlisted, "not_over")
	contains(t, guest.OK("who").Raw, `"online":3`, `{"name":"boris","guest":false,"bot":true,"playing":true}`)
}

func TestABotLooksUpItsOwnMatchAndAccount(t *testing.T) {
	h := start(t)
	anna, watcher := h.player("anna").Bot(t), h.guest().Bot(t)
	code := anna.OK("new duel bots=easy").Code
	anna.AwaitPhase("setup")
	contains(t, anna.OK("hint").Raw, `"action":"setup `)
	contains(t, anna.OK("status").Raw, `"table":"`+code+`"`, `"seat":"red"`, `"draft":"`)
	anna.OK("setup RPSRDCPS")
	for stone, figure := range anna.AwaitPhase("opening").Figures {
		if figure.Seat == "blue" {
			anna.OK("note " + stone + " Captain")
			contains(t, anna.OK("notes").Raw, `"`+stone+`":"captain"`)
			contains(t, anna.OK("odds").Raw, `"`+stone+`":{"captain":0.`)
		}
	}
	anna.Refused("note d5 rock", "bad_note")

	watcher.OK("watch " + code)
	contains(t, watcher.Hear("table", code).Raw, `"listed":false`, `"blue":{"name":"computer","computer":"easy"`)
	watcher.Refused("odds", "not_alone")
	contains(t, watcher.OK("notes").Raw, `"notes":{}`)
	anna.OK("say <b>\"hello\"</b>")
	contains(t, watcher.Hear("chat", "hello").Raw, `"at":"20`)
	contains(t, watcher.OK("chat").Raw, `"from":"anna"`, `"seat":"red"`, `"lobby":false`, `"text":"<b>\"hello\"</b>"`)

	sshtest.PlayOut(t, anna)
	var whole, shown struct{ Events []json.RawMessage }
	check(t, json.Unmarshal([]byte(anna.OK("events").Raw), &whole))
	check(t, json.Unmarshal([]byte(anna.View.Raw), &shown))
	if last := whole.Events[len(whole.Events)-len(shown.Events):]; !slices.EqualFunc(last, shown.Events, slices.Equal) {
		t.Fatalf("%s\n%s", last, shown.Events)
	}
	contains(t, string(whole.Events[0]), `{"n":1,"kind":"setup"`)
	contains(t, anna.OK("events after=2").Raw, `"events":[{"n":3,`)
	contains(t, anna.OK("events after=99999").Raw, `"events":[]`)

	anna.OK("set bell off")
	anna.OK("formation save rrppssdc")
	anna.OK("block " + watcher.Hello.Name)
	contains(t, anna.OK("settings").Raw, `"settings":{"bell":"off"}`, `"formations":["RRPPSSDC"]`)
	contains(t, anna.OK("ignored").Raw, `"blocked":true`)
	contains(t, anna.OK("keys").Raw, `"fingerprint":"SHA256:`, `"current":true`)
}

func TestABotIsToldWhomItsTableWaitsFor(t *testing.T) {
	bots := start(t).bots("anna", "boris")
	anna, boris := bots[0], bots[1]
	daily := anna.OK("new ffa3 clock=3d").Code
	anna.OK("setup RPSRDCPS")
	anna.OK("invite boris yellow")
	anna.Hear("table", `"kept":{"yellow":"boris"}`)
	contains(t, anna.OK("matches").Raw, `"invited":["boris"]`, `"set_up":true`)
	contains(t, boris.OK("offers").Raw, `"code":"`+daily+`"`, `"rating":1500`)

	live := anna.OK("open duel").Code
	boris.OK("join " + live)
	boris.OK("sit red")
	anna.Hear("table", `"dispute":{"seat":"red","challenger":"blue","waiting":["red","blue"]}`)
	anna.OK("throw rock")
	boris.OK("throw scissors")
	anna.OK("ready")
	boris.OK("ready")
	anna.AwaitPhase("setup")
	anna.OK("resign")
	anna.OK("terms pairs")
	if next := boris.Hear("table", `"mode":"pairs"`); next.Code == live || !strings.Contains(next.Raw, `"invitation":"`+live+`"`) {
		t.Fatal(next.Raw)
	}
}

func TestLookUpsAreAnsweredInTextInBothLanguages(t *testing.T) {
	h := start(t)
	code := ratedDuel(h.bots("anna", "boris")...)
	const asked = "history anna\nrecord CODE\nwatch CODE\nevents after=2\nchat\nnotes\nsettings\nkeys\nwho page=2\n"
	script := strings.ReplaceAll(asked, "CODE", code)
	succeeds(t, h.player("vera").Run(t, "text", script+"language ru\n"+script),
		code+" 20", "(+158): duel, 5+3, rated; anna and boris.", "\nblue resign\n", "\n3. ", "Nobody has said", "You have changed no setting", "connected with it.", " online.\n",
		"Победа (+158)", "Меток нет", "set language ru")
}
