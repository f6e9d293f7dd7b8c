package loop

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/refuse"
)

func TestStepsThatWaitShareOneCommit(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		lobbytest.Equal(t, "the answers", r.together(r.write("c"), r.write("a"), r.write("b")), "ok ok ok")
		lobbytest.Equal(t, "memory", r.inMemory(), "c a b")
		lobbytest.Equal(t, "the database", r.committed(), "a b c")
		lobbytest.Equal(t, "commits", r.commits.Load(), 1)
		lobbytest.Equal(t, "a step that writes nothing", r.Do(r.remember("d")), nil)
		lobbytest.Equal(t, "commits after that", r.commits.Load(), 1)
	})
}

func TestMoreStepsThanABatchHoldsAreAllAnswered(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		letGo := r.hold()
		for i := range maxBatch {
			r.Post(r.write(fmt.Sprint("p", i)))
		}
		go r.Stop(r.write("last"))
		synctest.Wait()
		letGo()
		synctest.Wait()
		lobbytest.Equal(t, "steps", len(r.names), maxBatch+1)
		lobbytest.Equal(t, "commits", r.commits.Load(), 2)
	})
}

func TestARefusedStepIsTakenBackAndSpoilsNoOther(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		lobbytest.Equal(t, "the answers", r.together(r.write("a"), then(r.write("b"), refusal), r.write("c")), "ok no_table ok")
		lobbytest.Equal(t, "memory", r.inMemory(), "a c")
		lobbytest.Equal(t, "the database", r.committed(), "a c")
		lobbytest.Equal(t, "commits", r.commits.Load(), 1)
		lobbytest.Equal(t, "failures", len(r.failures), 0)
	})
}

func TestWhatFollowsFromAStepCanRefuseIt(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.endStep = refusal
		lobbytest.Equal(t, "the answer", codeOf(r.Do(r.write("a"))), "no_table")
		lobbytest.Equal(t, "memory and the database", r.inMemory()+r.committed(), "")
	})
}

func TestNothingIsReleasedBeforeTheCommit(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		var seen []string
		look := func(when string) { seen = append(seen, when+"="+r.committed()) }
		afterCommit := func(when string) func() error {
			return func() error { r.AfterCommit(func() { look(when) }); return nil }
		}
		letGo, inBatch := r.hold(), make(chan struct{})
		go func() {
			_ = r.Do(then(r.write("a"), afterCommit("kept")))
			look("answer")
		}()
		synctest.Wait()
		r.Post(then(afterCommit("refused"), refusal))
		r.Post(func() error {
			<-inBatch
			look("step")
			r.onRelease = func() { look("release") }
			return nil
		})
		letGo()
		synctest.Wait()
		lobbytest.Equal(t, "seen while the batch runs", len(seen), 0)
		close(inBatch)
		synctest.Wait()
		lobbytest.Equal(t, "what a reader saw", strings.Join(seen, " "), "step= release=a kept=a answer=a")
	})
}

func TestAFailedWriteRefusesOnlyItsStep(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.failWrites()
		calls := 0
		counted := func() error { r.AfterCommit(func() { calls++ }); return nil }
		lobbytest.Equal(t, "the answers", r.together(then(r.write("a"), counted), r.write("bad"), r.write("c")), "ok storage ok")
		lobbytest.Equal(t, "memory", r.inMemory(), "a c")
		lobbytest.Equal(t, "the database", r.committed(), "a c")
		lobbytest.Equal(t, "calls after the commit, for a step that ran twice", calls, 1)
		lobbytest.Equal(t, "failures", len(r.failures) == 1 && r.failures[0] != nil, true)
	})
}

func TestAFailedCommitRefusesOnlyTheStepsThatWrote(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.failCommits()
		lobbytest.Equal(t, "the answers", r.together(r.write("a"), r.remember("b"), refusal, r.write("c")), "storage ok no_table storage")
		lobbytest.Equal(t, "memory", r.inMemory(), "b")
		lobbytest.Equal(t, "the database", r.committed(), "")
		lobbytest.Equal(t, "failures", len(r.failures), 2)
		r.mendDisk()
		lobbytest.Equal(t, "once the disk works", r.Do(r.write("d")), nil)
		lobbytest.Equal(t, "the database then", r.committed(), "d")
	})
}

func TestAPanicRefusesOnlyItsStep(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		faulty := then(r.write("b"), func() error { panic("a fault") })
		lobbytest.Equal(t, "the answers", r.together(r.write("a"), faulty, r.write("c")), "ok internal ok")
		lobbytest.Equal(t, "memory", r.inMemory(), "a c")
		lobbytest.Equal(t, "the database", r.committed(), "a c")
		lobbytest.Equal(t, "failures", fmt.Sprint(r.failures), fmt.Sprint([]error{nil}))
		r.onRelease = func() { panic("a fault") }
		lobbytest.Equal(t, "a step whose release panics", r.Do(r.write("d")), nil)
		lobbytest.Equal(t, "the next", r.Do(r.write("e")), nil)
	})
}

func TestWorkFollowsTheCommitAndEndsInAStep(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		start := func(job func()) func() error {
			return func() error {
				r.Work(func(context.Context) error { job(); return nil }, func(err error) error { return r.remember(codeOf(err))() })
				return nil
			}
		}
		var seen string
		_ = r.Do(then(r.write("a"), start(func() { seen = r.committed() })))
		synctest.Wait()
		_ = r.Do(then(start(func() {}), refusal))
		_ = r.Do(start(func() { panic("a fault") }))
		lobbytest.Equal(t, "the steps", r.inMemory(), "a ok internal")
		lobbytest.Equal(t, "what the job saw", seen, "a")
	})
}

func TestStopRunsWhatWaitsAndThenTakesNothing(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		letGo, stopped := r.hold(), false
		r.Post(r.write("a"))
		go func() { r.Stop(r.write("b")); stopped = true }()
		synctest.Wait()
		lobbytest.Equal(t, "a later step", codeOf(r.Do(r.write("c"))), refuse.Shutdown.Code)
		lobbytest.Equal(t, "stopped during a step", stopped, false)
		letGo()
		lobbytest.Equal(t, "memory", r.inMemory(), "a b")
		lobbytest.Equal(t, "the database", r.committed(), "a b")
		lobbytest.Equal(t, "stopped", stopped, true)
	})
}

func TestCheckingTheDiskWritesAtMostOnceASecondAndNamesTheCause(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		lobbytest.Equal(t, "two checks", errors.Join(r.CheckDisk(), r.CheckDisk()), nil)
		lobbytest.Equal(t, "commits", r.commits.Load(), 1)
		r.sql(`CREATE TRIGGER failure BEFORE UPDATE ON uptime BEGIN SELECT raise(FAIL, 'no room'); END`)
		time.Sleep(2 * time.Second)
		lobbytest.Equal(t, "the cause is named", strings.Contains(fmt.Sprint(r.CheckDisk()), "no room"), true)
		r.mendDisk()
		lobbytest.Equal(t, "once the disk works", r.CheckDisk(), nil)
	})
}

func TestAnInputEndsAJobThatRunsBetweenBatches(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		running := false
		job := func(ctx context.Context) {
			running = true
			<-ctx.Done()
		}
		r.Post(func() error { r.AfterCommit(func() { r.RunUntilInput(job) }); return nil })
		synctest.Wait()
		lobbytest.Equal(t, "the job runs", running, true)
		lobbytest.Equal(t, "the next input", r.Do(r.write("a")), nil)
	})
}
