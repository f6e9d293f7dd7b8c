package loop

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/lobbytest"
)

// setIn returns a step that sets a timer.
func (r *rig) setIn(d time.Duration, timer *Timer) func() error {
	return func() error { timer.Set(r.Uptime.Add(d)); return nil }
}

func (r *rig) after(d time.Duration) string {
	time.Sleep(d)
	return r.inMemory()
}

func TestTimersRunByTheirMomentAndThenInTheOrderOfSetting(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		a, b, c, stopped := r.NewTimer(r.remember("a")), r.NewTimer(r.remember("b")), r.NewTimer(r.remember("c")), r.NewTimer(r.remember("stopped"))
		_ = r.Do(then(r.setIn(time.Second, stopped), r.setIn(2*time.Second, c), r.setIn(time.Second, b), r.setIn(time.Second, a)))
		_ = r.Do(func() error {
			stopped.Stop()
			c.SetBy(r.Uptime.Add(time.Hour))
			return nil
		})
		lobbytest.Equal(t, "just before", r.after(time.Second-1), "")
		lobbytest.Equal(t, "after a second", r.after(1), "b a")
		lobbytest.Equal(t, "after two", r.after(time.Second), "b a c")
		lobbytest.Equal(t, "much later", r.after(2*time.Hour), "b a c")
	})
}

func TestATimerRunsBetweenTheInputsThatArrivedBeforeAndAfterIt(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		_ = r.Do(r.setIn(time.Second, r.NewTimer(r.remember("timer"))))
		letGo := r.hold()
		r.Post(r.remember("early"))
		time.Sleep(2 * time.Second)
		r.Post(r.remember("late"))
		letGo()
		lobbytest.Equal(t, "the order", r.inMemory(), "early timer late")
	})
}

func TestSettingATimerIsTakenBackWithItsStep(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		first, second, never := r.NewTimer(r.remember("first")), r.NewTimer(r.remember("second")), r.NewTimer(r.remember("never"))
		_ = r.Do(then(r.setIn(time.Second, first), r.setIn(time.Second, second)))
		_ = r.Do(then(r.setIn(time.Hour, first), r.setIn(time.Second, never), refusal))
		lobbytest.Equal(t, "the timers that ran", r.after(time.Second), "first second")
	})
}

func TestATimerRunsOnceInABatchThatIsTriedAgain(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.failWrites()
		_ = r.Do(r.setIn(time.Second, r.NewTimer(r.write("timer"))))
		letGo := r.hold()
		time.Sleep(time.Second)
		r.Post(r.write("bad"))
		letGo()
		lobbytest.Equal(t, "memory", r.after(time.Hour), "timer")
		lobbytest.Equal(t, "the database", r.committed(), "timer")
	})
}

func TestATimerWhoseStepFailsTriesAgainAndASeparateStepDoesNot(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.failCommits()
		separately := func() error { r.Separately(func() { _ = r.write("separate")() }); return nil }
		lobbytest.Equal(t, "the step that sets them", r.Do(then(r.setIn(0, r.NewTimer(r.write("timer"))), separately)), nil)
		lobbytest.Equal(t, "while the disk fails", r.after(RetryDelay), "")
		lobbytest.Equal(t, "failures", len(r.failures), 3)
		r.mendDisk()
		lobbytest.Equal(t, "just before the next try", r.after(RetryDelay-1), "")
		lobbytest.Equal(t, "then", r.after(1), "timer")
		lobbytest.Equal(t, "much later", r.after(time.Hour), "timer")
	})
}

func TestEachPartOfLongWorkHasItsOwnBatch(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		var timer *Timer
		timer = r.NewTimer(then(r.write("part"), func() error {
			timer.run = r.remember("rest")
			timer.SetForNextBatch()
			return nil
		}))
		var released []string
		r.onRelease = func() { released = append(released, strings.Join(r.names, " ")) }
		_ = r.Do(r.setIn(0, timer))
		synctest.Wait()
		lobbytest.Equal(t, "the batches", strings.Join(released, ", "), "part, part rest")
	})
}

func TestATimerForATimeOfDayRunsWithinAnHour(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		_ = r.Do(func() error {
			r.NewTimer(r.remember("past")).SetByWallClock(r.Now.Add(-time.Hour))
			r.NewTimer(r.remember("tomorrow")).SetByWallClock(r.Now.Add(24 * time.Hour))
			r.NewTimer(r.remember("never")).SetByWallClock(time.Time{})
			return nil
		})
		lobbytest.Equal(t, "at once", r.inMemory(), "past")
		lobbytest.Equal(t, "after an hour", r.after(time.Hour), "past tomorrow")
	})
}
