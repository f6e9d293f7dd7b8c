package lobby

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
)

// What anybody may look up about the server and its players.
var communityLookUps = []command{
	{"who [page=2]", (*Session).who},
	{"tables [page=2]", (*Session).tables},
	{"leaders [MODE] [page=2]", (*Session).leaderboard},
	{"profile [NAME]", (*Session).lookUpProfile},
	{"history [NAME] [before=CODE]", (*Session).lookUpHistory},
	{"record CODE", (*Session).lookUpRecord},
}

func (s *Session) who(args []string) (Reply, error) {
	_, page, err := usage.CutPage("who", args, 0, maxPeople)
	if err != nil {
		return Reply{}, err
	}
	l := s.lobby
	var all []Person
	err = l.store.Browse(func() error {
		l.update(func() { all = people(l.online) })
		sortPeople(all)
		return nil
	})
	online := Online{Count: len(all)}
	online.People, online.Next = usage.Rows(page, all)
	return Reply{Answer: online}, err
}

func (s *Session) tables(args []string) (Reply, error) {
	_, page, err := usage.CutPage("tables", args, 0, maxListings)
	if err != nil {
		return Reply{}, err
	}
	l := s.lobby
	var found Tables
	var open, daily, running []Listing
	stored, err := l.daily.Listed()
	l.update(func() {
		for _, d := range stored {
			if d.Kind != store.DailySeek && d.Open() != 0 && !s.player.deafTo(d.Created) {
				daily = append(daily, dailyListing(d))
			}
		}
		open, running = l.listedTables(page.Needed())
		found.Seeking = l.surveySeeks()
	})
	found.Tables, found.Next = usage.Rows(page, slices.Concat(open, daily, running))
	return Reply{Answer: found}, err
}

func dailyListing(d *store.DailyTable) Listing {
	listing := Listing{Code: d.Code, Mode: d.Mode, Clock: d.Clock, Rated: d.AgreedToRate()}
	for seat := range d.Mode.Seats().All() {
		listing.Players = append(listing.Players, chairPlayer(&d.Chairs[seat]))
	}
	return listing
}

func (s *Session) leaderboard(args []string) (Reply, error) {
	args, page, err := usage.CutPage("leaders", args, 1, maxLeaders)
	if err != nil {
		return Reply{}, err
	}
	var board Leaderboard
	if board.Mode, err = engine.ParseMode(cmp.Or(optional(args, 0), engine.Duel.String())); err != nil {
		return Reply{}, err
	}
	all, err := s.lobby.leaders(board.Mode, page.Needed())
	if board.Leaders, board.Next = usage.Rows(page, all); err == nil && page.Skipped() == 0 {
		board.OnTheWay, err = s.OnTheWay(board.Mode)
	}
	return Reply{Answer: board}, err
}

// nameOrOwn returns the account's name that a command was given, or else the player's.
func (s *Session) nameOrOwn(args []string) (string, error) {
	switch {
	case len(args) > 0:
		return args[0], nil
	case s.player.ID.Guest():
		return "", refuse.Guest
	}
	return s.player.name(), nil
}

func (s *Session) lookUpProfile(args []string) (Reply, error) {
	name, err := s.nameOrOwn(args)
	if err != nil {
		return Reply{}, err
	}
	profile, err := s.Profile(name)
	return Reply{Answer: profile}, err
}

func (s *Session) lookUpHistory(args []string) (Reply, error) {
	args, code, err := usage.CutOption(args, "before", 1)
	if err != nil {
		return Reply{}, err
	}
	name, err := s.nameOrOwn(args)
	before := int64(math.MaxInt64)
	if err == nil && code != "" {
		err = s.guess(code, func(code string) error {
			row, err := s.lobby.store.Match(code)
			if err == nil {
				before = row.ID
			}
			return err
		})
	}
	if err != nil {
		return Reply{}, err
	}
	var history History
	if history.Matches, err = s.history(name, before, maxHistory+1); len(history.Matches) > maxHistory {
		history.Matches = history.Matches[:maxHistory]
		history.Next = strings.Join([]string{"history", name, "before=" + history.Matches[maxHistory-1].Code}, " ")
	}
	return Reply{Answer: history}, err
}

func (s *Session) lookUpRecord(args []string) (Reply, error) {
	var found MatchRecord
	err := s.lobby.store.Browse(func() (err error) { found.Record, err = s.Record(args[0]); return err })
	return Reply{Answer: found}, err
}
