package admin_test

import (
	"strings"
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestAnAdminBansByAReportAndGivesAnAccountBack(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		admin, otter, troll := s.VisitAs("keeper"), s.VisitAs("otter"), s.LogIn("troll")
		tuitest.Do(t, otter.Session, "report troll rude?")
		tuitest.Do(t, troll, "delete account")
		admin.Wait("A report about troll")
		admin.ClickEach("Settings", "Moderation")
		admin.Click("Open reports")
		admin.Click("rude?")
		admin.Wait("otter about anonymous: rude?")
		admin.Click("Ban")
		admin.Click("For good")
		admin.Press("manners", tuitest.Enter)
		admin.Wait("Done")
		admin.Press(tuitest.Esc, tuitest.Esc)
		admin.Click("Bans and mutes")
		admin.Wait("manners")
		admin.Press(tuitest.Esc)

		key := "SHA256:" + strings.Repeat("N", 43)
		admin.Click("Who is on")
		admin.Click("otter")
		admin.Click("Add a key")
		admin.Press("256 "+key+" otter@laptop (ED25519)", tuitest.Enter)
		otter.Wait("New key")
		otter.Click("New key")
		otter.Wait(key)
	})
}

func TestAnAdminMarksABotAndTakesTheMarkOff(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		admin, otter := s.VisitAs("keeper"), s.LogIn("otter")
		admin.ClickEach("Settings", "Moderation")
		admin.Click("Who is on")
		admin.Click("otter")
		for _, question := range []string{"otter counts as a person now", "otter counts as a bot now"} {
			before, _ := otter.Profile("")
			admin.Click("Bot or person")
			admin.Wait(question)
			admin.Press(tuitest.Down, tuitest.Enter)
			admin.Wait("Done")
			if after, _ := otter.Profile(""); after.Bot == before.Bot {
				t.Fatalf("after %q the mark is still %v", question, after.Bot)
			}
		}
	})
}
