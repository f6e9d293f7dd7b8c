package simulation

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed")
	commands  = flag.Int("commands", defaultCommands, "run one seed after another until so many commands are sent")
	ignored   = flag.String("ignore", "", "the `names` of invariants that are not checked, to look past a known fault")
	repeats   = flag.Int("repeats", defaultRepeats, "how many `seeds` TestASeedRepeats runs twice")
)

const commandsPerSeed = 2000

func TestSimulation(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // the heap is small, and collecting it often takes a fifth of the time
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))   // one goroutine runs at a time, and waking another core for it is slow
	covered, began := newCoverage(), time.Now()
	for i := range (*commands + commandsPerSeed - 1) / commandsPerSeed {
		seed := *firstSeed + uint64(i)
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			if !testing.Verbose() {
				runSeed(t, seed, covered, nil)
				return
			}
			t.Log("trace", runSeed(t, seed, covered, newTrace(false)).trace)
		})
		covered.seeds++
	}
	t.Logf("in %v:\n%s", time.Since(began).Round(time.Millisecond), covered)
}

func runSeed(t *testing.T, seed uint64, covered *coverage, trace *trace) *world {
	return inWorld(t, seed, covered, trace, (*world).simulate)
}

func TestASeedRepeats(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for i := range *repeats {
		seed := *firstSeed + uint64(i)
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			runtime.GOMAXPROCS(1)
			first := runSeed(t, seed, newCoverage(), newTrace(true))
			runtime.GOMAXPROCS(4)
			second := runSeed(t, seed, newCoverage(), newTrace(true))
			a, b := first.trace.events, second.trace.events
			if slices.Equal(a, b) {
				return
			}
			same := 0
			for same < min(len(a), len(b))-1 && a[same] == b[same] {
				same++
			}
			first.history.lines, second.history.lines = first.history.lines[:a[same].lines], second.history.lines[:b[same].lines]
			t.Fatalf("two runs differ from event %d on. The first has %s, after\n%s\nThe second has %s, after\n%s",
				same, a[same].what, &first.history, b[same].what, &second.history)
		})
	}
}

// What a process makes only once, such as the empty database, is the same for both runs of TestASeedRepeats.
func TestASeedHasTheSameTraceInAnotherProcess(t *testing.T) {
	traceOfNewProcess := func() string {
		output, err := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestSimulation$", "-test.v", "-commands=500").CombinedOutput()
		found := regexp.MustCompile(`trace [0-9a-f]+`).Find(output)
		if err != nil || found == nil {
			t.Fatalf("%v:\n%s", err, output)
		}
		return string(found)
	}
	if first, second := traceOfNewProcess(), traceOfNewProcess(); first != second {
		t.Fatalf("one process has %s, and the next %s", first, second)
	}
}
