package admin_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby"
	"tsuefa/tui/internal/tuitest"
)

func TestAnAdminSeesWhetherTheServerIsWell(t *testing.T) {
	for language, words := range map[string]struct{ settings, moderation, status, well, told string }{
		"en": {"Settings", "Moderation", "Server status", "All is well", "backups are failing"},
		"ru": {"Настройки", "Модерация", "Состояние сервера", "Всё в порядке", "копии сервера не создаются"},
	} {
		t.Run(language, func(t *testing.T) {
			tuitest.InBubble(t, func(t *testing.T) {
				space := lobby.DiskSpace{Free: 12e9, Total: 20e9}
				s := tuitest.NewServer(t, lobby.Config{
					Admins: []string{"SHA256:keeper"}, Version: "1.4.0", BackupEvery: 24 * time.Hour,
					DiskSpace: func() (lobby.DiskSpace, error) { return space, nil },
				})
				s.Options.Language = language
				last := time.Now()
				s.ReportBackups(last, nil)
				otter, admin := s.LogIn("otter"), s.VisitAs("keeper")
				admin.ClickEach(words.settings, words.moderation, words.status)
				admin.Wait(words.well)
				see := func(name string) { // the size of the database changes with its format
					size := databaseSize.FindString(admin.Text())
					admin.Golden(language+name, size, "###"+size[3:])
				}
				see("-status")

				s.LogIn("troll")
				tuitest.Do(t, otter, "report troll rude")
				space.Free = 300e6
				s.MeasureDisk()
				s.ReportReload(errors.New(`/etc/default/tsuefa: line 9: TSUEFA_CHAT: --chat must be one of "all","established","nobody" but got "some"`))
				s.ReportBackups(last, errors.New("cannot write the backup: mkdir /mnt/"+strings.Repeat("far/", 60)+"backups: read-only file system"))
				admin.Wait(words.told)
				admin.WaitGone(words.told)
				admin.Press(tuitest.Enter)
				admin.Wait("read-only")
				see("-status-failing")

				arriving := s.VisitAs("keeper")
				arriving.Wait(words.told)
				arriving.Wait("300")
				arriving.Wait(": 1.") // the open report
			})
		})
	}
}

var databaseSize = regexp.MustCompile(`\d{3} (kB|кБ)`)
