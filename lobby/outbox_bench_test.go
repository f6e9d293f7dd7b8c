package lobby

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/lobby/protocol"
)

// BenchmarkReminders plays live moves while 10,000 players are reminded of their turns,
// over a minute or all at once. Their server takes 100 ms for each message, or never answers. Run it with -benchtime 1x.
func BenchmarkReminders(b *testing.B) {
	const accounts, answerAfter = 10_000, 100 * time.Millisecond
	for _, run := range []struct {
		name      string
		reminders int
		over      time.Duration
		hangs     bool
	}{{"none", 0, 0, false}, {"in_a_minute", accounts, time.Minute, false}, {"at_once", accounts, 0, false}, {"at_once_unanswered", accounts, 0, true}} {
		b.Run(run.name, func(b *testing.B) {
			config := folderWithMatches(b, accounts, accounts, 0)
			addRows(b, config, run.reminders, fmt.Sprintf(`INSERT INTO phones SELECT i, 'topic' || i, 'en' FROM n;
				UPDATE matches SET remind = 1 + id * %d WHERE id IN n`, run.over/accounts))
			var sent, longestStep atomic.Int64
			config.OnStep = func(took time.Duration) { longestStep.Store(max(longestStep.Load(), int64(took))) }
			config.Receivers.Notify = func(ctx context.Context, _ protocol.Outgoing) error {
				if run.hangs {
					<-ctx.Done()
					return ctx.Err()
				}
				time.Sleep(answerAfter)
				sent.Add(1)
				return nil
			}
			l, start := openFor(b, config), time.Now()
			timeLiveMoves(b, l, func() bool {
				return time.Since(start) < 20*time.Second || !run.hangs && sent.Load() < int64(run.reminders)
			})
			b.ReportMetric(float64(sent.Load()), "sent")
			b.ReportMetric(float64(longestStep.Load())/1e6, "longest-step-ms")
		})
	}
}

// BenchmarkTellingAFullLeague moves the start for 2,000 entrants, who are all offline and have a phone.
func BenchmarkTellingAFullLeague(b *testing.B) {
	const entrants = 2000
	config := folderWithMatches(b, entrants+1, 0, 0)
	addRows(b, config, entrants, `INSERT INTO phones SELECT i, 'topic' || i, 'en' FROM n`)
	config.Receivers.Notify = func(context.Context, protocol.Outgoing) error { return nil }
	l := openFor(b, config)
	organiser := connectAs(b, l, entrants+1)
	code := do(b, organiser, "organise swiss duel clock=3d").Code
	for key := 1; key <= entrants; key++ {
		s := connectAs(b, l, key)
		do(b, s, "enter "+code)
		s.Close()
	}
	for b.Loop() {
		do(b, organiser, "reschedule "+code+" in=2h")
		time.Sleep(time.Millisecond) // or the start would be the same
	}
}
