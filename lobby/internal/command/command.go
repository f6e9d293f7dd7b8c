// Package command has the text commands that every front end speaks, in one file for each noun.
//
// A command that changes something is one step of the loop. It runs from top to bottom with
// nothing in between, and if it returns a refusal, all that it has done so far is taken back.
package command

import (
	"errors"
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// command is one text command. Package usage describes the form of its usage.
type command struct {
	usage string
	run   handler
}

// handler runs on the client's goroutine.
type handler func(c *Client, args []string) (protocol.Reply, error)

// step is the handler of a command that is one step of the loop.
func step(run func(w *world.World, s *world.Session, args []string) (protocol.Reply, error)) handler {
	return func(c *Client, args []string) (reply protocol.Reply, err error) {
		err = c.connection.Do(func(w *world.World, s *world.Session) error {
			return c.reach.guard(s, func() (err error) {
				reply, err = run(w, s, args)
				return err
			})
		})
		return reply, err
	}
}

// plainStep is step for a command with nothing to add to its "ok".
func plainStep(run func(w *world.World, s *world.Session, args []string) error) handler {
	return step(func(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
		return protocol.Reply{}, run(w, s, args)
	})
}

// outcomeStep is step for a command that says what it has done to another player.
func outcomeStep(run func(w *world.World, s *world.Session, args []string) (protocol.Outcome, error)) handler {
	return step(func(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
		outcome, err := run(w, s, args)
		return protocol.Reply{Outcome: outcome}, err
	})
}

// withReach wraps a handler, so that its steps are checked against the command's reach.
func withReach(r reach, run handler) handler {
	return func(c *Client, args []string) (protocol.Reply, error) {
		c.reach = r
		return run(c, args)
	}
}

// lookUp is the handler of a command that only reads, and answers with what it finds.
func lookUp[A protocol.Answer](find func(c *Client, args []string) (A, error)) handler {
	return func(c *Client, args []string) (protocol.Reply, error) {
		answer, err := find(c, args)
		return protocol.Reply{Answer: answer}, err
	}
}

// commandSet is the commands that a line may name.
type commandSet struct {
	usages   []string
	handlers []handler
}

func newCommandSet(groups ...[]command) (set commandSet) {
	for _, c := range slices.Concat(groups...) {
		name, _, _ := strings.Cut(c.usage, " ")
		set.usages, set.handlers = append(set.usages, c.usage), append(set.handlers, withReach(reaches[name], c.run))
	}
	return set
}

var commands = newCommandSet(
	tableCommands, queueCommands, seatingCommands, matchCommands, offerCommands, inboxCommands, notifyCommands, friendCommands,
	chatCommands, accountCommands, moderationCommands, tournamentCommands, communityLookUps, ownLookUps, studyCommands,
)

// Usages lists the usage of every command, apart from a match's actions.
func Usages() []string { return slices.Clone(commands.usages) }

// parse returns the handler for a line, which is an action in a match or else a command, and its arguments.
func parse(line string) (handler, []string, error) {
	line, err := usage.CheckLine(line)
	if err != nil {
		return nil, nil, err
	}
	if action, err := engine.ParseAction(line); !errors.Is(err, engine.ErrUnknownAction) {
		action.Reason = engine.NoReason // only the server gives one
		play := step(func(_ *world.World, s *world.Session, _ []string) (protocol.Reply, error) { return act(s, action) })
		return withReach(reachesTable, play), nil, err
	}
	i, args, err := usage.Find(commands.usages, "", line)
	return commands.handlers[i], args, err
}

// optional returns an argument that may have been left out.
func optional(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}
