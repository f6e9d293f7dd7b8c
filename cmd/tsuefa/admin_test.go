package main

import (
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func TestEveryAdminCommandIsForAdminsOnly(t *testing.T) {
	vera := sshtest.Player("", "vera")
	h := start(t, "--admin", vera.Fingerprint(), "--unlimited")
	admin, anna, linked := h.known(vera).Connect(t), h.player("anna"), h.player("laptop")
	linked.Bot(t).OK("link " + h.known(vera).Bot(t).OK("link").Code)
	red, blue := anna.Bot(t), h.player("boris").Bot(t)
	rated, code := ratedDuel(red, blue), sshtest.Seat("duel", red, blue)
	for _, b := range []*sshtest.Bot{red, blue} {
		b.Await("the new match", func() bool { return b.View.Code == code })
	}
	sshtest.Begin(red, blue)
	red.OK("say you are a turnip")
	blue.OK("report anna rude")
	others := []*sshtest.Client{h.player("gleb").Connect(t), h.guest().Connect(t), linked.Connect(t)}

	usages := succeeds(t, admin.Run(t, "admin", ""))
	tried := map[string]bool{"command": true} // the listing's heading
	for _, c := range []struct{ line, shows string }{
		{"help", "announce"}, {"status", "open_reports\t1"}, {"who", "anna\taccount\tapi\t127.0.0.1\t" + code}, {"whois anna", anna.Fingerprint()},
		{"tables", code + "\tduel\tmove"}, {"reports", "rude"}, {"report 1", "turnip"}, {"announce Tea is served", "ok"},
		{"mute anna 1h calm down", "ok"}, {"bans", "calm down"}, {"lift 1", "ok"}, {"rename boris borya", "ok"}, {"bot borya no", "ok"},
		{"shared anna", "borya\t127.0.0.1"}, {"void " + rated, "ok"}, {"voidall anna", "ok"}, {"reset anna", "ok"}, {"close 1", "ok"}, {"erase 1", "ok"},
		{"addkey anna " + h.player("spare").Fingerprint(), "ok"},
		{"abort " + code, "ok"}, {"reload", "ok"}, {"kick borya", "ok"}, {"ban anna 7d turnips", "ok"}, {"log", "ban anna 7d turnips"},
	} {
		for _, other := range others {
			got := other.Run(t, "admin "+c.line, "")
			if fails(t, got, "Only an admin"); got.Out != "" {
				t.Fatalf("%s: %+v", c.line, got)
			}
			succeeds(t, other.Run(t, "api", "admin "+c.line), "not_admin")
		}
		succeeds(t, admin.Run(t, "admin "+c.line, ""), c.shows)
		tried[strings.Fields(c.line)[0]] = true
	}
	for usage := range strings.Lines(usages) {
		if !tried[strings.Fields(usage)[0]] {
			t.Error("not tried:", usage)
		}
	}

	red.Hear("notice", `"detail":"Tea is served"`)
	red.Hear("notice", `"reason":"calm down","until":"20`)
	red.Hear("bye", "banned")
	if blue.Hear("bye", "kicked"); blue.View.Result != "aborted" || blue.View.Figures["c4"].Item != "" {
		t.Fatal(blue.View.Raw)
	}
	fails(t, admin.Run(t, "record "+code, ""), "reveals nothing")
	contains(t, h.log.String(), "ban anna 7d turnips")
	h.stop()
	fails(t, startIn(t, h.dir).known(anna).Run(t, "text", ""), "banned", "turnips")
}

func TestABanSeesTheAddressBehindAProxy(t *testing.T) {
	vera := sshtest.Player("", "vera")
	h := start(t, "--admin", vera.Fingerprint(), "--trusted-proxy", "127.0.0.1,10.0.0.0/8")
	vera.Header = "PROXY TCP4 192.0.2.3 192.0.2.99 40000 22\r\n"
	succeeds(t, h.known(vera).Run(t, "admin ban 192.0.2.1 forever noise", ""))
	visitor := h.guest()
	visitor.Header = "PROXY TCP4 192.0.2.1 192.0.2.99 40000 22\r\n"
	fails(t, visitor.Run(t, "api", ""), "banned", "noise")
	visitor.Header = "PROXY TCP4 192.0.2.2 192.0.2.99 40000 22\r\n"
	visitor.Bot(t)
}
