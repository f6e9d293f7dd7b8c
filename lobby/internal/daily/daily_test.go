package daily

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

func threeDays(mode engine.Mode) terms.Terms {
	return terms.Terms{Mode: mode, Clock: terms.Clock{Base: 72 * time.Hour}}
}

func newTables(t *testing.T, names string) (d *Tables, players []Player) {
	d = &Tables{Store: lobbytest.Store(t)}
	for name := range strings.FieldsSeq(names) {
		players = append(players, Player{Named: lobbytest.Account(t, d.Store, name)})
	}
	return d, players
}

// seats checks a change, and returns the names on the chairs after it, with a ? for an invitation.
func seats(c store.DailyChange, err error) string {
	if err != nil {
		return err.Error()
	}
	var names []string
	_, after := c.Seatings()
	for _, chair := range after.Chairs {
		if chair.KeptFor != 0 {
			chair.Name += "?"
		}
		names = append(names, cmp.Or(chair.Name, "-"))
	}
	return strings.Join(names, " ")
}

func errorOf(_ store.DailyChange, err error) error { return err }

func TestAChallengeIsAnsweredOnlyByItsParties(t *testing.T) {
	d, p := newTables(t, "otter heron lynx")
	var book conduct.Book
	made, err := d.Challenge(p[0], p[1].Named, "A", threeDays(engine.Duel))
	lobbytest.Equal(t, "the challenge", seats(made, err), "otter heron? - -")
	lobbytest.Is(t, errorOf(d.Join(p[2], "A", "")), refuse.TableFull)
	lobbytest.Is(t, errorOf(d.Decline(p[2].ID, "A")), store.ErrNotFound)
	lobbytest.Is(t, errorOf(d.Cancel(p[2].ID, "A")), store.ErrNotFound)
	lobbytest.Is(t, errorOf(d.Close(p[1].ID, "A")), refuse.NotHost)
	declined, err := d.Decline(p[1].ID, "A")
	lobbytest.Equal(t, "once declined", seats(declined, err), "- - - -")
	lobbytest.Is(t, errorOf(d.Join(p[1], "A", "")), store.ErrNotFound)
	var told []string
	for _, n := range slices.Concat(News(made, &book), News(declined, &book)) {
		told = append(told, fmt.Sprint(n.Code, " to ", n.Player))
	}
	lobbytest.Equal(t, "the news", strings.Join(told, ", "), "daily_challenge to 2, declined to 1")
}

func TestASeekForPairsLeavesASideToAPair(t *testing.T) {
	d, p := newTables(t, "otter heron lynx wren crow")
	_, err := d.Store.Pair(p[2].Named, p[3].Named, "")
	lobbytest.Is(t, err, nil)
	pairs := threeDays(engine.Pairs)
	lobbytest.Equal(t, "one alone", seats(d.Seek(p[0], "A", pairs)), "otter - - -")
	lobbytest.Equal(t, "the same again", seats(d.Seek(p[0], "B", pairs)), "otter - - -")
	lobbytest.Equal(t, "another", seats(d.Seek(p[1], "C", pairs)), "otter - heron -")
	lobbytest.Equal(t, "a pair", seats(d.Seek(p[2], "D", pairs)), "otter lynx heron wren")
	lobbytest.Equal(t, "one too many", seats(d.Seek(p[4], "F", pairs)), "crow - - -")
}

func TestASeekPassesOverThoseWhoWillNotMeet(t *testing.T) {
	for name, keepApart := range map[string]func(d *Tables, first Player, second *Player){
		"a block": func(d *Tables, first Player, second *Player) {
			_, err := d.Store.Ignore(first.ID, second.ID, true)
			lobbytest.Is(t, err, nil)
		},
		"a bot":  func(_ *Tables, _ Player, second *Player) { second.Bot = true },
		"aborts": func(_ *Tables, first Player, second *Player) { second.Apart = []person.ID{first.ID} },
	} {
		d, p := newTables(t, "otter heron")
		lobbytest.Is(t, errorOf(d.Seek(p[0], "A", threeDays(engine.Duel))), nil)
		keepApart(d, p[0], &p[1])
		shown, err := d.OpenTo(p[1], nil)
		lobbytest.Is(t, err, nil)
		lobbytest.Equal(t, name+": seeks that are shown", len(shown), 0)
		lobbytest.Is(t, errorOf(d.Join(p[1], "A", "")), refuse.Unavailable)
		lobbytest.Equal(t, name, seats(d.Seek(p[1], "B", threeDays(engine.Duel))), "heron - - -")
	}
}

func TestAPartnerAtTheLimitKeepsBothFromSitting(t *testing.T) {
	d, p := newTables(t, "otter heron")
	d.MaxMatches = 1
	_, err := d.Store.Pair(p[0].Named, p[1].Named, "")
	lobbytest.Is(t, errors.Join(err, errorOf(d.Seek(p[1], "A", threeDays(engine.Duel)))), nil)
	lobbytest.Is(t, errorOf(d.Seek(p[1], "B", threeDays(engine.Pairs))), refuse.TooManyMatches)
	lobbytest.Is(t, errorOf(d.Seek(p[0], "B", threeDays(engine.Pairs))), refuse.Unavailable)
	lobbytest.Is(t, errorOf(d.Cancel(p[1].ID, "A")), nil)
	lobbytest.Equal(t, "with room for both", seats(d.Seek(p[0], "B", threeDays(engine.Pairs))), "otter - heron -")
}
