package lobby

import (
	"strings"
	"testing"

	"tsuefa/lobby/internal/refuse"
)

func TestAnExportHasNoRecordThatHoldsSecrets(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		otter.must("new duel bots=hard")
		c.reachTurn(otter)
		otter.must("resign")
		otter.must("new duel bots=easy")
		otter.must("resign") // before the setup, which aborts it
		otter.must("new duel bots=easy")
		var lines int
		var players []string
		for entry, err := range otter.Export() {
			equal(t, "the error", err, nil)
			if entry.JSON != "" {
				lines++
			} else if entry.Record != nil {
				players = append(players, entry.Record.Players[:2]...)
			}
		}
		equal(t, "it has lines about the account", lines > 0, true)
		equal(t, "who is in the records", strings.Join(players, ", "), "otter, computer (hard)")
	})
}

func TestAnExportStopsWhenItsSessionEnds(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		var answers []string
		for _, err := range otter.Export() {
			answers = append(answers, codeOf(err))
			otter.Close()
		}
		equal(t, "the answers", strings.Join(answers, ","), ","+refuse.Shutdown.Code)
	})
}
