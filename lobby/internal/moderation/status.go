package moderation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/disk"
	"tsuefa/lobby/internal/lookup"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// Server is what the lobby cannot find out by itself about the running program. lobby.Config describes the fields.
type Server struct {
	Version     string
	BackupEvery time.Duration
	DiskSpace   func() (disk.Space, error)
}

// MeasureDisk notes whether the data folder's disk is nearly full. It runs beside the loop.
func (server Server) MeasureDisk(w *world.World) (space disk.Space) {
	if server.DiskSpace != nil {
		space, _ = server.DiskSpace() // a disk that cannot be measured gets no row
	}
	var cause error
	if space.NearlyFull() {
		cause = errors.New(humanize.Bytes(space.Free))
	}
	_ = w.Do(func() error { w.SetProblem(world.DiskNearlyFull, cause); return nil }) // it is refused only after the loop has stopped
	return space
}

// Status says whether the server is well. It runs beside the loop, and answers also when the database does not.
func (server Server) Status(source *lookup.Source) (protocol.Reply, error) {
	w := source.World
	var stored store.Census
	var running int
	var reports int64
	storageErr := errors.Join(w.CheckDisk(), source.Read(func(s *store.Store) error {
		stored, running, reports = s.Census(time.Time{}), s.CountRunning(), s.CountOpenReports()
		return nil
	}))
	space := server.MeasureDisk(w)

	var health world.Health
	var uptime time.Duration
	var online string
	err := w.Do(func() error {
		w.SetProblem(world.StorageFailing, storageErr)
		health, uptime, online = w.Health, w.Uptime.Sub(w.Clock.Started), whoIsOn(w)
		return nil
	})

	status := newListing("field", "value")
	status.add("state", "ok")
	for problem, cause := range health.Causes {
		if cause != "" {
			status.Rows[0][1] = "failing"
			status.add(world.Problem(problem).String(), cause)
		}
	}
	if reports > 0 {
		status.add("open_reports", number(reports))
	}
	if stored.Outgoing > 0 {
		status.add("messages_waiting", strconv.Itoa(stored.Outgoing))
	}
	status.add("version", server.Version)
	status.add("uptime", period(uptime.Truncate(time.Second)))
	status.add("online", online)
	status.add("matches", strconv.Itoa(running))
	status.add("database", humanize.Bytes(uint64(stored.Bytes)))
	if space.Total > 0 {
		status.add("free_disk", humanize.Bytes(space.Free))
	}
	lastBackup, every := "none", "never"
	if !health.LastBackup.IsZero() {
		lastBackup = account.FormatTime(health.LastBackup)
	}
	if server.BackupEvery > 0 {
		every = period(server.BackupEvery)
	}
	status.add("last_backup", lastBackup)
	status.add("backup_every", every)
	return protocol.Reply(status), err
}

// whoIsOn counts the players who are online, and names a line's worth of them.
func whoIsOn(w *world.World) string {
	const mostNames = 5
	names := w.OnlineNames()
	count := strconv.Itoa(len(names))
	switch {
	case len(names) == 0:
		return count
	case len(names) > mostNames:
		names = append(names[:mostNames], "...")
	}
	return count + " (" + strings.Join(names, ", ") + ")"
}

// period writes the two largest units of a length of time, such as "3d 4h" or "40s".
func period(d time.Duration) string {
	var parts []string
	for i, unit := range []time.Duration{24 * time.Hour, time.Hour, time.Minute, time.Second} {
		if d >= unit || len(parts) > 0 || unit == time.Second {
			parts, d = append(parts, fmt.Sprintf("%d%c", d/unit, "dhms"[i])), d%unit
		}
	}
	if len(parts) == 1 || parts[1][0] == '0' {
		return parts[0]
	}
	return parts[0] + " " + parts[1]
}
