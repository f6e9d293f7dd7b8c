package loop

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/refuse"
)

func TestStepsThatWaitShareOneCommit(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		equal(t, "the answers", r.together(r.write("c"), r.write("a"), r.write("b")), "ok ok ok")
		equal(t, "memory", r.inMemory(), "c a b")
		equal(t, "the database", r.committed(), "a b c")
		equal(t, "commits", r.commits.Load(), 1)
		equal(t, "a step that writes nothing", r.Do(r.remember("d")), nil)
		equal(t, "commits after that", r.commits.Load(), 1)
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
		equal(t, "steps", len(r.names), maxBatch+1)
		equal(t, "commits", r.commits.Load(), 2)
	})
}

func TestARefusedStepIsTakenBackAndSpoilsNoOther(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		equal(t, "the answers", r.together(r.write("a"), then(r.write("b"), refusal), r.write("c")), "ok no_table ok")
		equal(t, "memory", r.inMemory(), "a c")
		equal(t, "the database", r.committed(), "a c")
		equal(t, "commits", r.commits.Load(), 1)
		equal(t, "failures", len(r.failures), 0)
	})
}

func TestWhatFollowsFromAStepCanRefuseIt(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.endStep = refusal
		equal(t, "the answer", codeOf(r.Do(r.write("a"))), "no_table")
		equal(t, "memory and the database", r.inMemory()+r.committed(), "")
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
		equal(t, "seen while the batch runs", len(seen), 0)
		close(inBatch)
		synctest.Wait()
		equal(t, "what a reader saw", strings.Join(seen, " "), "step= release=a kept=a answer=a")
	})
}

func TestAFailedWriteRefusesOnlyItsStep(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.failWrites()
		calls := 0
		counted := func() error { r.AfterCommit(func() { calls++ }); return nil }
		equal(t, "the answers", r.together(then(r.write("a"), counted), r.write("bad"), r.write("c")), "ok storage ok")
		equal(t, "memory", r.inMemory(), "a c")
		equal(t, "the database", r.committed(), "a c")
		equal(t, "calls after the commit, for a step that ran twice", calls, 1)
		equal(t, "failures", fmt.Sprint(r.failures), fmt.Sprint([]error{refuse.Storage}))
	})
}

func TestAFailedCommitRefusesOnlyTheStepsThatWrote(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		r.failCommits()
		equal(t, "the answers", r.together(r.write("a"), r.remember("b"), refusal, r.write("c")), "storage ok no_table storage")
		equal(t, "memory", r.inMemory(), "b")
		equal(t, "the database", r.committed(), "")
		equal(t, "failures", len(r.failures), 2)
		r.mendDisk()
		equal(t, "once the disk works", r.Do(r.write("d")), nil)
		equal(t, "the database then", r.committed(), "d")
	})
}

func TestAPanicRefusesOnlyItsStep(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		faulty := then(r.write("b"), func() error { panic("a fault") })
		equal(t, "the answers", r.together(r.write("a"), faulty, r.write("c")), "ok internal ok")
		equal(t, "memory", r.inMemory(), "a c")
		equal(t, "the database", r.committed(), "a c")
		equal(t, "failures", fmt.Sprint(r.failures), fmt.Sprint([]error{refuse.Internal}))
		r.onRelease = func() { panic("a fault") }
		equal(t, "a step whose release panics", r.Do(r.write("d")), nil)
		equal(t, "the next", r.Do(r.write("e")), nil)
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
		equal(t, "the steps", r.inMemory(), "a ok internal")
		equal(t, "what the job saw", seen, "a")
	})
}

func TestStopRunsWhatWaitsAndThenTakesNothing(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		letGo, stopped := r.hold(), false
		r.Post(r.write("a"))
		go func() { r.Stop(r.write("b")); stopped = true }()
		synctest.Wait()
		equal(t, "a later step", codeOf(r.Do(r.write("c"))), refuse.Shutdown.Code)
		equal(t, "stopped during a step", stopped, false)
		letGo()
		equal(t, "memory", r.inMemory(), "a b")
		equal(t, "the database", r.committed(), "a b")
		equal(t, "stopped", stopped, true)
	})
}

func TestCheckingTheDiskWritesAtMostOnceASecondAndNamesTheCause(t *testing.T) {
	inRig(t, func(t *testing.T, r *rig) {
		equal(t, "two checks", errors.Join(r.CheckDisk(), r.CheckDisk()), nil)
		equal(t, "commits", r.commits.Load(), 1)
		r.sql(`CREATE TRIGGER failure BEFORE UPDATE ON uptime BEGIN SELECT raise(FAIL, 'no room'); END`)
		time.Sleep(2 * time.Second)
		equal(t, "the cause is named", strings.Contains(fmt.Sprint(r.CheckDisk()), "no room"), true)
		r.mendDisk()
		equal(t, "once the disk works", r.CheckDisk(), nil)
	})
}
