package command

import (
	"cmp"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lookup"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

const maxEvents = 1000 // a page

// What anybody may look up about the server and its players.
var communityLookUps = []command{
	{"who [page=2]", lookUp(who)},
	{"tables [page=2]", lookUp(tables)},
	{"leaders [MODE] [page=2]", lookUp(leaders)},
	{"profile [NAME]", lookUp(func(c *Client, args []string) (protocol.Profile, error) { return c.Viewer.Profile(optional(args, 0)) })},
	{"history [NAME] [before=CODE]", lookUp(history)},
	{"record CODE", lookUp(matchRecord)},
}

// What a player may look up about themselves, and about the table that they are at.
var ownLookUps = []command{
	{"status", lookUp(func(c *Client, _ []string) (protocol.Status, error) { return c.Status(), nil })},
	{"settings", lookUp(settings)},
	{"keys", lookUp(keys)},
	{"ignored", lookUp(func(c *Client, _ []string) (protocol.Ignores, error) { return c.Viewer.Ignored(), nil })},
	{"chat", lookUp(func(c *Client, _ []string) (protocol.Chat, error) { return c.Viewer.Talk(), nil })},
	{"events [after=N]", lookUp(events)},
	{"hint", lookUp(hint)},
	{"odds", lookUp(odds)},
	{"notes", lookUp(notes)},
	{"note STONE [rock|paper|scissors|dynamite|captain]", plainStep(note)},
}

func who(c *Client, args []string) (protocol.Online, error) {
	_, page, err := usage.CutPage("who", args, 0, world.MaxPeople)
	if err != nil {
		return protocol.Online{}, err
	}
	return c.Viewer.Who(page)
}

func tables(c *Client, args []string) (protocol.Tables, error) {
	_, page, err := usage.CutPage("tables", args, 0, world.MaxListings)
	if err != nil {
		return protocol.Tables{}, err
	}
	return c.Viewer.Tables(page)
}

func leaders(c *Client, args []string) (protocol.Leaderboard, error) {
	args, page, err := usage.CutPage("leaders", args, 1, lookup.MaxLeaders)
	if err != nil {
		return protocol.Leaderboard{}, err
	}
	mode, err := engine.ParseMode(cmp.Or(optional(args, 0), engine.Duel.String()))
	if err != nil {
		return protocol.Leaderboard{}, err
	}
	return c.Viewer.Leaderboard(mode, page)
}

func history(c *Client, args []string) (protocol.History, error) {
	args, before, err := usage.CutOption(args, "before", 1)
	if err != nil {
		return protocol.History{}, err
	}
	return c.Viewer.HistoryPage(optional(args, 0), before)
}

func matchRecord(c *Client, args []string) (found protocol.MatchRecord, err error) {
	found.Record, err = c.Viewer.Record(args[0])
	return found, err
}

func settings(c *Client, _ []string) (protocol.Settings, error) {
	status := c.Status()
	return protocol.Settings{Values: status.Settings, Formations: status.Formations}, nil
}

func keys(c *Client, _ []string) (protocol.Keys, error) {
	if c.Status().Guest {
		return nil, refuse.Guest
	}
	return c.Viewer.Keys()
}

// shownMatch returns the session's table as it may see it, if that has a match.
func (c *Client) shownMatch() (*protocol.Table, error) {
	switch t := c.Status().Table; {
	case t == nil:
		return nil, refuse.NoTable
	case t.View == nil:
		return nil, refuse.NotStarted
	default:
		return t, nil
	}
}

func events(c *Client, args []string) (found protocol.Events, err error) {
	_, word, err := usage.CutOption(args, "after", 0)
	if err != nil {
		return found, err
	}
	after, err := strconv.Atoi(cmp.Or(word, "0"))
	if err != nil || after < 0 {
		return found, refuse.BadOption.About("after=" + word)
	}
	t, err := c.shownMatch()
	if err != nil {
		return found, err
	}
	found = protocol.Events{Code: t.Code, Skipped: min(after, len(t.View.Events))}
	found.Events = t.View.Events[found.Skipped:]
	if len(found.Events) > maxEvents {
		found.Events, found.Next = found.Events[:maxEvents], "events after="+strconv.Itoa(after+maxEvents)
	}
	return found, nil
}

func hint(c *Client, _ []string) (protocol.Hint, error) {
	advice, err := c.Student.Hint()
	return protocol.Hint(advice), err
}

func odds(c *Client, _ []string) (shown protocol.Odds, err error) {
	var refused error
	err = c.Student.Think(func() { shown, refused = c.Student.Odds() })
	return shown, cmp.Or(err, refused)
}

func notes(c *Client, _ []string) (shown protocol.Notes, err error) {
	t, err := c.shownMatch()
	if err != nil {
		return nil, err
	}
	for id, item := range t.Notes {
		if stone := t.View.Figures[id].Stone; item != engine.NoItem && stone != engine.NoStone {
			shown = append(shown, protocol.Note{Stone: stone, Item: item})
		}
	}
	return shown, nil
}
