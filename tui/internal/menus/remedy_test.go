package menus_test

import (
	"strings"
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestAnAdminBansByAReportAndGivesAnAccountBack(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		admin, otter, troll := visit(s, "keeper"), visit(s, "otter"), connect(t, s, "troll")
		do(t, otter.Session, "report troll rude?")
		do(t, troll, "delete account")
		admin.Wait("A report about troll")
		choose(admin, "Settings", "Moderation")
		admin.Click("Open reports")
		admin.Click("rude?")
		admin.Wait("otter about anonymous: rude?")
		admin.Click("Ban")
		admin.Click("For good")
		admin.Press("manners", enter)
		admin.Wait("Done")
		admin.Press(esc, esc)
		admin.Click("Bans and mutes")
		admin.Wait("manners")
		admin.Press(esc)

		key := "SHA256:" + strings.Repeat("N", 43)
		admin.Click("Who is on")
		admin.Click("otter")
		admin.Click("Add a key")
		admin.Press("256 "+key+" otter@laptop (ED25519)", enter)
		otter.Wait("New key")
		otter.Click("New key")
		otter.Wait(key)
	})
}

func TestAnAdminMarksABotAndTakesTheMarkOff(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		admin, otter := visit(s, "keeper"), connect(t, s, "otter")
		choose(admin, "Settings", "Moderation")
		admin.Click("Who is on")
		admin.Click("otter")
		for _, question := range []string{"otter counts as a person now", "otter counts as a bot now"} {
			before, _ := otter.Profile("")
			admin.Click("Bot or person")
			admin.Wait(question)
			admin.Press(down, enter)
			admin.Wait("Done")
			if after, _ := otter.Profile(""); after.Bot == before.Bot {
				t.Fatalf("after %q the mark is still %v", question, after.Bot)
			}
		}
	})
}
