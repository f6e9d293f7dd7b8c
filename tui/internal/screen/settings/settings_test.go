package settings_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestLanguageNameAndSettingsAreKeptWithTheAccount(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		s.VisitAs("heron")
		v := s.VisitAs("otter")
		v.Click("Русский")
		v.Press("т", "\x15hеron", tuitest.Enter) // n in the Russian layout, and a Cyrillic е
		v.Wait("Имя")
		if !v.Shows("hеron") || v.Session.Status().Name != "otter" {
			t.Fatalf("a name that looks like another's was not refused in place:\n%s", v.Text())
		}
		v.Press("\x15Выдра", tuitest.Enter)
		v.Click("Настройки")
		v.Click("Мышь")
		if v.State().Mouse {
			t.Error("the mouse is still on")
		}
		v.Press(tuitest.Esc, "q")
		if err := v.Ended(); err != nil {
			t.Fatal(err)
		}
		again := s.VisitAs("otter")
		if again.Wait("Вы — Выдра", "English"); again.State().Mouse {
			t.Error("the mouse is on again")
		}
	})
}

func TestLinkingAndRemovingASecondKey(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		home, work := s.VisitAs("otter"), s.VisitAs("laptop")
		tuitest.Duel(t, work.Session, s.LogIn("heron"))
		home.ClickEach("Settings", "Account")
		home.Click("Add another computer")
		work.ClickEach("Settings", "Account")
		work.Click("Use a code")
		work.Wait("the account laptop has no other key, it is deleted")
		work.Press(home.WaitPattern(`[A-Z2-7]{26}`), tuitest.Enter)
		work.Wait("own account has matches")
		work.Press(tuitest.Down, tuitest.Enter)
		work.Wait("You are otter.")

		home.Press(tuitest.Esc)
		home.Click("Keys")
		home.Click("SHA256:laptop")
		home.Press(tuitest.Down, tuitest.Enter)
		home.WaitGone("SHA256:laptop")
		work.Wait("This key was removed")
	})
}

func TestFormationsAndDeletingTheAccount(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		v := s.VisitAs("otter")
		v.ClickEach("Settings", "Account")
		v.Click("Saved formations")
		v.Wait("replays show")
		v.Press(tuitest.Enter, "rrrr", tuitest.Enter)
		v.Wait("A formation is the eight letters")
		v.Press("\x15rpsr dcps", tuitest.Enter)
		v.Click("RPSR DCPS")
		if v.WaitGone("RPSR DCPS"); len(v.Session.Status().Formations) != 0 {
			t.Error("the formation is still saved")
		}
		v.Press(tuitest.Esc)
		v.Click("Delete the account")
		if v.Press(tuitest.Enter); v.Session.Err() != nil {
			t.Fatal("Enter alone deleted the account")
		}
		if v.Press(tuitest.Enter, tuitest.Down+tuitest.Enter); v.Session.Err() != nil {
			t.Fatal("a burst of keys deleted the account")
		}
		v.Press(tuitest.Enter)
		v.Wait("Your account was deleted.")
	})
}
