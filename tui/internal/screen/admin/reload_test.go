package admin_test

import (
	"testing"

	"tsuefa/lobby"
	"tsuefa/tui/internal/tuitest"
)

func TestAReloadNamesTheSettingsThatItLeaves(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		s := tuitest.NewServer(t, lobby.Config{Admins: []string{"SHA256:keeper"}, Reload: func() (lobby.NotApplied, error) {
			return lobby.NotApplied{NeedRestart: []string{"TSUEFA_LISTEN"}, Overridden: []string{"TSUEFA_NAME"}}, nil
		}})
		admin := s.VisitAs("keeper")
		admin.ClickEach("Settings", "Moderation", "Read the settings again")
		admin.Wait("TSUEFA_LISTEN · needs a restart", "TSUEFA_NAME · a flag or a variable wins")
	})
}
