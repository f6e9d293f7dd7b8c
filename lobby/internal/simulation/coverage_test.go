package simulation

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
)

// coverage counts what a run has been through, as one that never gets a match
// started would pass too.
type coverage struct {
	seeds, sent, restarts, crashes int
	served                         time.Duration
	commits                        commitCount
	accepted, refused              map[string]int // by kind of command
	failedWrites                   map[string]int // and how often its own write was made to fail
	refusals                       map[string]int // by code
	endings                        map[string]map[string]int
	other                          map[string]int // whatever a feature counts
}

func newCoverage() *coverage {
	return &coverage{
		accepted: map[string]int{}, refused: map[string]int{}, refusals: map[string]int{}, failedWrites: map[string]int{},
		endings: map[string]map[string]int{}, other: map[string]int{},
	}
}

func (c *coverage) answered(call *call) {
	if c.sent++; call.err == nil {
		c.accepted[call.kind()]++
		return
	}
	c.refused[call.kind()]++
	c.refusals[call.refusal()]++
}

func (c *coverage) ended(m *match) {
	ending, mode := m.result, m.public.Mode.String()
	if m.public.Result == engine.Won {
		ending = "won on the board"
		if last := m.plays[len(m.plays)-1].Action; last.Verb == engine.Resign {
			ending = "won by " + last.String()
		}
	}
	if c.endings[mode] == nil {
		c.endings[mode] = map[string]int{}
	}
	c.endings[mode][ending]++
	if m.rated && m.public.Result.Reveals() {
		c.other["rated results"]++
	}
}

func (c *coverage) addCommits(more commitCount) {
	c.commits = commitCount{c.commits.done + more.done, c.commits.held + more.held, c.commits.failed + more.failed}
}

func (c *coverage) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d commands from %d seeds, over %.0f days; %d restarts and %d crashes\n",
		c.sent, c.seeds, c.served.Hours()/24, c.restarts, c.crashes)
	fmt.Fprintf(&text, "commits: %d done, %d held, %d failed\n", c.commits.done, c.commits.held, c.commits.failed)
	for _, mode := range slices.Sorted(maps.Keys(c.endings)) {
		fmt.Fprintf(&text, "%s: %s\n", mode, list(c.endings[mode]))
	}
	fmt.Fprintf(&text, "also: %s\nrefusals: %s\n", list(c.other), list(c.refusals))

	kinds := slices.AppendSeq(slices.Collect(maps.Keys(c.accepted)), maps.Keys(c.refused))
	for _, usage := range lobby.Commands() { // so that one which no feature sends shows, with zeros
		if kind := strings.Fields(usage)[0]; kind != "admin" {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "command\taccepted\trefused\twrite failed\t")
	for _, kind := range slices.Compact(kinds) {
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\t\n", kind, c.accepted[kind], c.refused[kind], c.failedWrites[kind])
	}
	_ = table.Flush() // into a string
	return text.String()
}

func list(counts map[string]int) string {
	var items []string
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		items = append(items, fmt.Sprint(counts[name], " ", name))
	}
	return strings.Join(items, ", ")
}
