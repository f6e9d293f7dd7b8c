package world

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/protocol"
)

// Problem is something that can be wrong with the server.
type Problem uint8

// The problems, the worst first.
const (
	StorageFailing Problem = iota // the database cannot be read or written
	DiskNearlyFull
	BackupFailing
	MessagesFailing // a receiver refuses, or does not answer
	ReloadFailed
	problemCount
)

// String is the problem's name in "admin status", and in an alert.
func (p Problem) String() string {
	return [problemCount]string{"storage_failing", "disk_nearly_full", "backup_failing", "messages_failing", "reload_failed"}[p]
}

// recheckStorageAfter keeps a disk that takes some writes and refuses others from raising an alert for each.
const recheckStorageAfter = time.Minute

// Health is the one place that knows what is failing. SetProblem changes its Causes.
type Health struct {
	Causes     [problemCount]string // by Problem; empty for what is well
	LastBackup time.Time            // of the scheduled ones; zero if there is none
}

// problemNotices are for the problems that nobody would notice otherwise.
var problemNotices = [problemCount]protocol.Notice{DiskNearlyFull: notice.DiskNearlyFull, BackupFailing: notice.BackupFailing}

// SetProblem notes a problem's cause, or with nil its end. The admins who are on are told when it begins,
// and the host is alerted of a problem that can lose data.
func (w *World) SetProblem(p Problem, cause error) {
	began := w.Health.Causes[p] == "" && cause != nil
	w.Health.Causes[p] = ""
	if cause != nil {
		w.Health.Causes[p] = shorten(words.Clean(cause.Error()))
	}
	if began {
		for s := range w.sessions {
			s.tellProblem(p)
		}
	}
	if began && p == StorageFailing {
		w.storageTimer.Set(w.Uptime.Add(recheckStorageAfter))
	}
	if p <= BackupFailing {
		w.Outbox.SetProblem(p.String(), w.Health.Causes[p])
	}
}

// recheckStorage ends the problem StorageFailing if a test write succeeds. If the disk refuses the write, the step is
// taken back and its timer tries again.
func (w *World) recheckStorage() error {
	w.Store.TestWrite()
	w.SetProblem(StorageFailing, nil)
	return nil
}

// tellProblems greets an admin with all that is failing.
func (s *Session) tellProblems() {
	for p := range problemCount {
		s.tellProblem(p)
	}
}

// tellProblem tells an admin's session of a problem. It does so also during a live two on two, because
// no player has written the text.
func (s *Session) tellProblem(p Problem) {
	if n, cause := problemNotices[p], s.world.Health.Causes[p]; n.Code != "" && cause != "" && s.IsAdmin() {
		s.Notify(n.About(cause))
	}
}

// OnlineNames lists the players who are online, in the order of the alphabet.
func (w *World) OnlineNames() (names []string) {
	for _, p := range w.online {
		names = append(names, p.Name)
	}
	slices.Sort(names)
	return names
}

// shorten cuts the middle out of a long cause, so that all causes fit on one screen. The log has the whole text.
func shorten(cause string) string {
	const half = 90
	if letters := []rune(cause); len(letters) > 2*half+5 {
		return string(letters[:half]) + " ... " + string(letters[len(letters)-half:])
	}
	return cause
}
