package command

import (
	"slices"
	"strings"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var inboxCommands = []command{
	{"matches", lookUp(func(c *Client, _ []string) (protocol.Matches, error) { return c.Viewer.Matches() })},
	{"inbox [clear] [CODE]", lookUp(inbox)},
}

// inbox lists the player's items. With "clear" it also deletes them, but only those in its answer, so that an item
// that arrives meanwhile is not lost.
func inbox(c *Client, args []string) (protocol.Inbox, error) {
	shown, err := c.Viewer.Inbox()
	if err != nil || len(args) == 0 {
		return shown, err
	}
	if len(args) == 2 {
		shown = lists.Filter(shown, func(item protocol.Item) bool { return strings.EqualFold(item.Code, args[1]) })
	}
	return shown, c.connection.Do(func(w *world.World, s *world.Session) error {
		for _, stored := range w.Store.Inbox(s.Player.ID, -1) {
			if slices.ContainsFunc(shown, func(i protocol.Item) bool {
				return i.Kind == stored.Kind && i.Code == stored.Code && i.Notice == stored.Notice && i.At.Equal(stored.At)
			}) {
				w.Store.DeleteItem(s.Player.ID, stored)
				w.Change(s.Player)
			}
		}
		return nil
	})
}
