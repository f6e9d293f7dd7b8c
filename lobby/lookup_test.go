package lobby

import (
	"fmt"
	"testing"

	"tsuefa/lobby/protocol"
)

// pages follows a look-up to its last page, and returns the key of each row.
func pages[A protocol.Answer](p client, line string, read func(A) ([]string, protocol.Paged)) (keys []string, count int) {
	p.t.Helper()
	seen := map[string]bool{}
	for ; line != ""; count++ {
		rows, paged := read(p.must(line).Answer.(A))
		for _, key := range rows {
			equal(p.t, key+" comes twice", seen[key], false)
			seen[key] = true
		}
		keys, line = append(keys, rows...), paged.Next
	}
	return keys, count
}

func TestLongListsComeInPagesThatMissNothing(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		for i := range maxPeople + 1 {
			if guest := c.guest(fmt.Sprint("guest", i)); i <= maxListings {
				guest.must("open duel listed")
			}
		}
		names, count := pages(otter, "who", func(o protocol.Online) (names []string, _ protocol.Paged) {
			for _, p := range o.People {
				names = append(names, p.Name)
			}
			return names, o.Paged
		})
		equal(t, "people and pages", [2]int{len(names), count}, [2]int{maxPeople + 2, 2})
		codes, count := pages(otter, "tables", func(found protocol.Tables) (codes []string, _ protocol.Paged) {
			for _, listed := range found.Tables {
				codes = append(codes, listed.Code)
			}
			return codes, found.Paged
		})
		equal(t, "tables and pages", [2]int{len(codes), count}, [2]int{maxListings + 1, 2})

		c.sql(`WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i+1 FROM n WHERE i < 100)
			INSERT INTO matches (id, code, invitation, mode, layout, clock, language, listed, rated, instant, played, guests_only, started, ended, result)
			SELECT i, 'M' || (1000+i), '', 'duel', 1, 'none', '', 0, 0, 0, 0, 0, 1, 1, 'draw' FROM n;
			INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional)
			SELECT id, seat, iif(seat = 'red', 1, NULL), '', '', '', 0, 0, 0, 0, 0, 0, 0, 0 FROM matches, (SELECT 'red' seat UNION SELECT 'blue')`)
		c.sql(`UPDATE matches SET code = replace(replace(code, '0', 'A'), '1', 'B')`)
		codes, count = pages(otter, "history", func(h protocol.History) (codes []string, _ protocol.Paged) {
			for _, m := range h.Matches {
				codes = append(codes, m.Code)
			}
			return codes, h.Paged
		})
		equal(t, "matches and pages", [2]int{len(codes), count}, [2]int{2 * maxHistory, 2})
	})
}

func TestAStrangersHistoryLeadsToNoUnlistedTable(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, stranger := c.members("otter heron"), c.guest("crow")
		sitDown("duel", p...)
		win(p[0], p...)
		listed := func(by client) int { return len(by.must("history otter").Answer.(protocol.History).Matches) }
		equal(t, "for a player", listed(p[1]), 1)
		equal(t, "for a stranger", listed(stranger), 0)
		p[0].must("leave")
		p[1].must("leave")
		equal(t, "once the table is gone", listed(stranger), 1)
	})
}

func (p client) ottersMatches() int {
	p.t.Helper()
	return len(p.must("history otter").Answer.(protocol.History).Matches)
}

func TestAHistoryDoesNotLeadToATableWhereAllHaveStoodUp(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, stranger := c.members("otter heron"), c.guest("lynx")
		sitDown("duel", p...)
		win(p[0], p...)
		p[1].must("stand")
		p[0].must("stand")
		equal(t, "matches while the table stands", stranger.ottersMatches(), 0)
		p[0].must("close")
		equal(t, "matches afterwards", stranger.ottersMatches(), 1)
	})
}

func TestAHistoryDoesNotLeadToAnUnlistedTournament(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, stranger := c.members("otter heron"), c.guest("lynx")
		code := organise("arena duel pause=5m", p...)
		p[0].must("begin", code)
		win(p[0], p...)
		p[0].must("leave")
		p[1].must("leave")
		equal(t, "matches for a stranger", stranger.ottersMatches(), 0)
		equal(t, "matches for an entrant", p[1].ottersMatches(), 1)
		p[0].must("cancel", code)
		equal(t, "matches afterwards", stranger.ottersMatches(), 1)
	})
}

func TestAPartnersNewTablesAreNotListedDuringTheMatch(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		sitDown("pairs", p...)
		c.member("otter").must("open duel clock=7d listed")
		equal(t, "tables for the partner", len(p[2].must("tables").Answer.(protocol.Tables).Tables), 0)
		equal(t, "tables for others", len(c.guest("vole").must("tables").Answer.(protocol.Tables).Tables), 1)
	})
}

func TestAPageOfTournamentsNamesTheNext(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		for range tournamentsPerPage + 1 {
			otter.must("organise arena duel")
		}
		last := otter.must(otter.must("tournaments").Answer.(protocol.Tournaments).Next).Answer.(protocol.Tournaments)
		equal(t, "tournaments on the last page", len(last.List), 1)
		equal(t, "what follows it", last.Next, "")
	})
}

func TestAPartnersNewTournamentsAreNotListedDuringTheMatch(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, other := c.members("otter heron lynx wren"), c.guest("vole")
		sitDown("pairs", p...)
		p[0].must("organise swiss duel in=1h rounds=7 lang=cap listed")
		listed := func(to client) int {
			return len(to.must("tournaments").Answer.(protocol.Tournaments).List) + len(to.NextTournaments())
		}
		equal(t, "for the partner", listed(p[2]), 0)
		equal(t, "for the organiser", listed(p[0]), 2)
		equal(t, "for others", listed(other), 2)
	})
}

func TestAHistoryFillsItsPagePastWhatIsHidden(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		c.finish("duel", otter, otter, heron)
		c.finish("duel", heron, otter, heron)
		sitDown("duel", otter, heron)
		win(otter, otter, heron) // they stay at its table, which is not listed
		page, err := c.member("lynx").History("otter", 0, 2)
		equal(t, "the error", err, nil)
		equal(t, "matches", len(page), 2)
		equal(t, "which", fmt.Sprint(page[0].Cursor, page[1].Cursor), "2 1")
	})
}
