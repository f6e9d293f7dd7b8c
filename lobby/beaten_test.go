package lobby

import (
	"fmt"
	"testing"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func (p client) beaten() string {
	return fmt.Sprintf("%v", p.must("profile").Answer.(protocol.Profile).Beaten)
}

// A win against each level cannot be played quickly, so people play these matches, in seats that are stored as the computer's.
func TestWhichWinsBeatALevel(t *testing.T) {
	for name, c := range map[string]struct {
		mode   engine.Mode
		levels []string // of blue, yellow and green; red wins
		mark   string   // a column of the match
		want   string
	}{
		"a duel":                          {engine.Duel, []string{"hard"}, "", "[hard]"},
		"a person":                        {engine.Duel, []string{""}, "", "[]"},
		"practice, as after a takeback":   {engine.Duel, []string{"hard"}, "practice", "[]"},
		"a void match":                    {engine.Duel, []string{"hard"}, "void", "[]"},
		"two on two with a friend":        {engine.Pairs, []string{"normal", "", "normal"}, "", "[normal]"},
		"two on two with a stronger ally": {engine.Pairs, []string{"easy", "master", "easy"}, "", "[easy]"},
		"mixed levels":                    {engine.FFA3, []string{"easy", "master"}, "", "[]"},
		"a person among the losers":       {engine.FFA3, []string{"", "master"}, "", "[]"},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(club *club) {
				players := club.members("otter heron badger marten")[:1+len(c.levels)]
				sitDown(c.mode.String(), players...)
				for i, level := range c.levels {
					club.sql(fmt.Sprintf(`UPDATE seats SET computer = '%s' WHERE seat = '%s'`, level, engine.Seat(i+1)))
				}
				win(players[0], players...)
				if c.mark != "" {
					club.sql(`UPDATE matches SET ` + c.mark + ` = 1`)
				}
				equal(t, "the winner has beaten", players[0].beaten(), c.want)
				equal(t, "a loser has beaten", players[1].beaten(), "[]")
			})
		})
	}
}

func TestBeatenLevelsAreListedOnceFromTheWeakest(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		players := c.members("otter heron")
		for _, level := range []string{"master", "normal", "hard", "normal"} {
			code := sitDown("duel", players...)
			c.sql(`UPDATE seats SET computer = '` + level + `' WHERE seat = 'blue' AND match = (SELECT id FROM matches WHERE code = '` + code + `')`)
			win(players[0], players...)
		}
		equal(t, "otter has beaten", players[0].beaten(), "[normal hard master]")
	})
}
