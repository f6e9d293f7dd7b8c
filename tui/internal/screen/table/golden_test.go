package table_test

import (
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

// invited opens a table, and has the others follow its invitation. The last of them is a guest like the given client.
func invited(s *tuitest.Server, opening string, last tuitest.Client, names ...string) (all []*tuitest.Visitor) {
	all = append(all, s.Visit(tuitest.Client{Name: names[0], First: []string{opening}}))
	follow := "visit " + all[0].Session.Status().Table.Invitation
	for i, name := range names[1:] {
		c := tuitest.Client{}
		if i == len(names)-2 {
			c, c.Guest = last, true
		}
		c.Name, c.First = name, append([]string{follow}, c.First...)
		all = append(all, s.Visit(c))
	}
	return all
}

func TestGoldenScreensOfAnInvitedFriend(t *testing.T) {
	for name, client := range map[string]tuitest.Client{
		"en":       {},
		"ru":       {Env: []string{"LANG=ru_RU.UTF-8"}},
		"40x20.en": {Width: 40, Height: 20},
		"40x20.ru": {Width: 40, Height: 20, Env: []string{"LANG=ru_RU.UTF-8"}},
		"120x36":   {Width: 120, Height: 36},
		"vt100":    {Term: "vt100"},
	} {
		t.Run(name, func(t *testing.T) {
			tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
				all := invited(s, "open pairs", client, "otter", "heron", "masha")
				all[1].Press("r")
				all[2].GoldenWithoutCodes("invited." + name)
			})
		})
	}
}

func TestGoldenScreensOfAFullTable(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		all := invited(s, "open pairs", tuitest.Client{}, "otter", "heron", "marten", "lynx", "masha")
		all[1].Press("r", "t", "Hello!", tuitest.Enter)
		all[2].Click("Try the first lesson")
		all[0].GoldenWithoutCodes("host")
		all[4].GoldenWithoutCodes("fifth")
	})
}

func TestANewcomerWithAKeyIsToldTheGameInASmallWindow(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		for _, l := range lang.All() {
			host := s.Visit(tuitest.Client{Name: "otter" + l.Code, First: []string{"open pairs"}})
			follow := "visit " + host.Session.Status().Table.Invitation
			v := s.Visit(tuitest.Client{Name: "masha" + l.Code, Width: 40, Height: 20, Env: []string{"LANG=" + l.Code}, First: []string{follow}})
			v.Wait(append(strings.Fields(l.ShortRules(engine.Pairs)), l.T("table.rate"), "? "+l.T("key.rules"))...)
		}
	})
}
