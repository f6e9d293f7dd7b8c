package lobby

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/protocol"
)

// The list is put together from four queries, so this compares it with one plain sort.
func TestThePagesOfTournamentsHaveEachOnceAndInOrder(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		type made struct {
			code   string
			part   int
			moment time.Time
		}
		const ownOpen, othersOpen, ended, ownCancelled = 0, 1, 2, 3
		rng, otter, heron := rand.New(rand.NewPCG(22, 1)), c.member("otter"), c.member("heron")
		var want []made
		for range 160 {
			organised, entered, listed := rng.IntN(2) == 0, rng.IntN(3) == 0, rng.IntN(3) > 0
			organiser, in := map[bool]client{true: otter, false: heron}[organised], time.Duration(2+rng.IntN(20))*24*time.Hour
			m := made{part: othersOpen, moment: time.Now().Add(in)}
			m.code = organiser.must("organise arena duel for=5s in="+in.String(), map[bool]string{true: "listed"}[listed]).Code
			if entered {
				otter.must("enter", m.code)
			}
			switch rng.IntN(3) {
			case 0:
				organiser.must("cancel", m.code)
				listed, m.part, m.moment = false, map[bool]int{true: ownCancelled, false: ended}[organised], time.Now()
			case 1:
				c.sql(`UPDATE tournaments SET state = 'over', ends = created WHERE code = '` + m.code + `'`)
				m.part, m.moment = ended, time.Now()
			default:
				if organised || entered {
					m.part = ownOpen
				}
			}
			if organised || entered || listed {
				want = append(want, m)
			}
			c.pass(time.Second)
		}
		slices.SortFunc(want, func(a, b made) int {
			if a.part >= ended {
				return cmp.Or(a.part-b.part, b.moment.Compare(a.moment))
			}
			return cmp.Or(a.part-b.part, a.moment.Compare(b.moment))
		})

		var got []string
		for next := "tournaments"; next != ""; {
			page := otter.must(next).Answer.(protocol.Tournaments)
			got, next = append(got, lists.Map(page.List, func(t protocol.Tournament) string { return t.Code })...), page.Next
		}
		equal(t, "there are three pages", len(got) > 100, true)
		equal(t, "the codes", strings.Join(got, " "), strings.Join(lists.Map(want, func(m made) string { return m.code }), " "))
	})
}
