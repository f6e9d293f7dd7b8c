package admin_test

import (
	"strings"
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestAReportReachesAnAdminWhoBansAndRelents(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		admin, otter, troll := s.VisitAs("keeper"), s.VisitAs("otter"), s.LogIn("troll")
		if otter.Click("Settings"); otter.Shows("Moderation") {
			t.Error("a player is offered the admins' tools")
		}
		otter.Press(tuitest.Esc)
		tuitest.Do(t, troll, "say you all stink")
		otter.Click("1 new line")
		otter.Wait("troll: you all stink")
		otter.Click("troll")
		otter.Click("Report")
		otter.Press("rude?", tuitest.Enter)
		otter.Wait("Your report about troll has gone to the admins.")
		otter.Click("Mute")
		otter.Press(tuitest.Esc)
		otter.WaitGone("you all stink")

		admin.Wait("A report about troll")
		admin.ClickEach("Settings", "Moderation")
		admin.Click("Open reports")
		admin.Click("rude?")
		admin.Click("Read the chat")
		admin.Wait("you all stink")
		admin.Press(tuitest.Esc)
		admin.Click("Close the report")
		admin.Wait("Nothing here")
		admin.Press(tuitest.Esc)
		admin.Click("Who is on")
		admin.Click("troll")
		admin.Click("Ban")
		admin.Click("For 7 days")
		admin.Press("manners", tuitest.Enter)
		if err := troll.Err(); err == nil || !strings.Contains(err.Error(), "manners") {
			t.Fatalf("the troll's session ended with %v", err)
		}
		admin.Press(tuitest.Esc, tuitest.Esc)
		admin.Click("Bans and mutes")
		admin.Press(tuitest.Enter, tuitest.Down, tuitest.Enter)
		s.LogIn("troll")
	})
}
