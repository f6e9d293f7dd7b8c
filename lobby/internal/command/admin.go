package command

import (
	"cmp"
	"strings"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// adminCommand is a listing, or an act. An act changes something, and gets a line in the admins' log.
type adminCommand struct {
	usage string
	run   func(*adminCall) (protocol.Reply, error)
}

// adminCall is one use of an adminCommand.
type adminCall struct {
	*Client
	usage, line string
	args        []string
}

var adminCommands = []adminCommand{
	{"status", serverStatus},
	{"who", listMemory(moderation.ListSessions)},
	{"whois NAME|report=ID", whois},
	{"shared [NAME|ADDRESS] [page=2]", func(c *adminCall) (protocol.Reply, error) {
		return moderation.ListShared(c.Viewer, c.connection, c.args)
	}},
	{"tables", listMemory(moderation.ListTables)},
	{"bans", listMemory(moderation.ListSanctions)},
	{"reports [STATE] [page=2]", listStored(moderation.ListReports)},
	{"report ID", listStored(moderation.ShowReport)},
	{"log [page=2]", listStored(moderation.ListActs)},
	{"announce TEXT", adminAct(announce)},
	{"kick NAME [REASON]", adminAct(kick)},
	{"mute NAME|ADDRESS|report=ID PERIOD REASON", adminAct(mute)},
	{"ban NAME|ADDRESS|report=ID PERIOD REASON", adminAct(ban)},
	{"lift ID", adminAct(lift)},
	{"rename NAME NEWNAME", adminAct(renamePlayer)},
	{"bot NAME yes|no", adminAct(markBot)},
	{"abort CODE", adminAct(abortMatch)},
	{"void CODE", adminAct(voidMatch)},
	{"voidall NAME", voidAll},
	{"reset NAME [MODE]", adminAct(resetRating)},
	{"addkey NAME FINGERPRINT [replace]", adminAct(addKey)},
	{"close ID", adminAct(closeReport)},
	{"erase ID", adminAct(eraseReport)},
	{"reload", reload},
}

func administer(c *Client, args []string) (protocol.Reply, error) {
	if err := c.connection.Do(func(_ *world.World, s *world.Session) error { return s.CheckAdmin() }); err != nil {
		return protocol.Reply{}, err
	}
	line, usages := cmp.Or(optional(args, 0), "help"), lists.Map(adminCommands, func(c adminCommand) string { return c.usage })
	if strings.EqualFold(line, "help") {
		return protocol.Reply{Columns: []string{"command"}, Rows: lists.Map(usages, func(usage string) []string { return []string{usage} })}, nil
	}
	i, args, err := usage.Find(usages, "admin ", line)
	if err != nil {
		return protocol.Reply{}, err
	}
	return adminCommands[i].run(&adminCall{Client: c, usage: usages[i], line: words.Clean(line), args: args})
}

func adminAct(run func(*world.World, *world.Session, []string) error) func(*adminCall) (protocol.Reply, error) {
	return func(c *adminCall) (protocol.Reply, error) { return protocol.Reply{}, c.act(run) }
}

// act runs a step, and adds its line to the admins' log in the same transaction.
func (c *adminCall) act(run func(*world.World, *world.Session, []string) error) error {
	return c.connection.Do(func(w *world.World, s *world.Session) error {
		entry := newAct(w, s, c.line)
		if _, params, _ := strings.Cut(c.usage, " "); strings.HasPrefix(params, "NAME") {
			// The target is looked up first, as the act may rename or delete them. The act itself refuses an unknown name.
			target, _ := moderation.ResolveTarget(w, c.args[0])
			entry.Target = target.Subject.ID
			if strings.Contains(c.args[0], "=") { // a report may be erased, and the log stays
				entry.Command = strings.Replace(entry.Command, c.args[0], target.Subject.Name, 1) + " (" + c.args[0] + ")"
			}
		}
		if err := s.CheckAdmin(); err != nil {
			return err
		}
		if err := run(w, s, c.args); err != nil {
			return err
		}
		logAct(w, entry)
		return nil
	})
}

func listMemory(list func(*world.World) protocol.Reply) func(*adminCall) (protocol.Reply, error) {
	return func(c *adminCall) (reply protocol.Reply, err error) {
		err = c.connection.Do(func(w *world.World, _ *world.Session) error { reply = list(w); return nil })
		return reply, err
	}
}

func listStored(list func(*store.Store, []string) (protocol.Reply, error)) func(*adminCall) (protocol.Reply, error) {
	return func(c *adminCall) (reply protocol.Reply, err error) {
		err = c.config.Source.Read(func(s *store.Store) (err error) { reply, err = list(s, c.args); return err })
		return reply, err
	}
}

func serverStatus(c *adminCall) (protocol.Reply, error) {
	return c.config.Server.Status(c.config.Source)
}

func whois(c *adminCall) (reply protocol.Reply, err error) {
	err = c.connection.Do(func(w *world.World, _ *world.Session) (err error) {
		reply, err = moderation.Whois(w, c.args[0])
		return err
	})
	return reply, err
}

func newAct(w *world.World, admin *world.Session, command string) store.Act {
	return store.Act{At: w.Now, Admin: admin.Player.Named, Key: admin.Key, Command: command}
}

func logAct(w *world.World, act store.Act) {
	if !w.KeepAddresses {
		act.Command = moderation.WithoutAddresses(act.Command)
	}
	w.Store.AddAct(act)
	w.LogAfterCommit("admin act", "admin", act.Admin.Name, "key", act.Key, "command", act.Command)
}
