package tournament_test

import (
	"strings"
	"testing"
	"time"

	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

func TestATitleAndADateOnTheScreens(t *testing.T) {
	for _, l := range lang.All() {
		t.Run(l.Code, func(t *testing.T) {
			tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
				const eraseLine = "\x15"
				e := newTournamentTest(t, s, l, "heron")
				e.ClickEach(l.T("menu.new"), l.T("menu.tournaments"))
				e.Press(tuitest.Enter, tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Left, tuitest.Down, tuitest.Enter, "2000-02-30", tuitest.Enter)
				e.Wait("2000-02-30")
				e.Press(eraseLine, "2.3.2000", tuitest.Enter, tuitest.Right, tuitest.Down, tuitest.Down, tuitest.Enter, strings.Repeat("x", 41), tuitest.Enter)
				e.Wait(l.T("error.title_too_long", "Detail", "40"))
				e.Press(eraseLine, "Spring cup", tuitest.Enter)
				e.see("form-dated", "Spring cup")
				e.ClickEach(l.T("organise.open"))
				start := time.Date(2000, 3, 3, 19, 0, 0, 0, time.UTC)
				e.Wait("Spring cup", lang.Capital(l.StartsAt(start, start)))

				e.ClickEach(l.T("tournament.manage"), l.T("tournament.move"))
				e.Press(tuitest.Down, tuitest.Right, tuitest.Down, tuitest.Enter, "20:15", tuitest.Enter, tuitest.Down, tuitest.Enter)
				e.Wait(lang.Capital(l.StartsAt(start.Add(25*time.Hour+15*time.Minute), start)))
				e.ClickEach(l.T("tournament.manage"), l.T("tournament.set_title"))
				e.Press(eraseLine, tuitest.Enter)
				e.WaitGone("Spring cup")

				code := e.Session.Status().Tournament
				e.Do("title " + code + " " + strings.Repeat("春季大会", 10))
				tuitest.Pass(10 * time.Second)
				e.see("wide-title", "春季大会")
				tuitest.Do(t, e.players[0], "enter "+code)
				e.Do("begin " + code)
				tuitest.Pass(2 * time.Second)
				e.Wait("春季大会", l.CountPoints(0))
			})
		})
	}
}

func TestATitleThatTheChatSettingRefusesNamesTheWayOut(t *testing.T) {
	for name, policy := range map[string]lobby.ChatPolicy{"nobody": lobby.ChatNobody, "established": lobby.ChatEstablished} {
		t.Run(name, func(t *testing.T) {
			tuitest.InBubble(t, func(t *testing.T) {
				v := tuitest.NewServer(t, lobby.Config{Chat: policy}).VisitAs("otter")
				v.ClickEach("New match", "In a tournament")
				v.Press(tuitest.Enter)
				v.Click("Title")
				v.Press("Cup", tuitest.Enter)
				v.Click(lang.English.T("organise.open"))
				v.Wait("A title counts as chat", "set the title.")
			})
		})
	}
}
