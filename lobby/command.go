package lobby

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/usage"
)

// command is described by its usage, which package usage reads.
type command struct {
	usage string
	run   handler
}

// commandSet is the commands that a line may name.
type commandSet struct {
	usages   []string
	handlers []handler
}

func newCommandSet(groups ...[]command) (set commandSet) {
	for _, c := range slices.Concat(groups...) {
		set.usages, set.handlers = append(set.usages, c.usage), append(set.handlers, c.run)
	}
	return set
}

func (set commandSet) find(prefix, line string) (request, error) {
	i, args, err := usage.Find(set.usages, prefix, line)
	if err != nil {
		return request{}, err
	}
	return request{command: command{set.usages[i], set.handlers[i]}, args: args}, nil
}

type handler func(s *Session, args []string) (Reply, error)

// plain is a handler with nothing to add to its "ok".
func plain(run func(*Session, []string) error) handler {
	return func(s *Session, args []string) (Reply, error) { return Reply{}, run(s, args) }
}

// lookUp is a handler that takes no arguments, and answers with what it finds.
func lookUp[A Answer](find func(*Session) (A, error)) handler {
	return func(s *Session, _ []string) (Reply, error) {
		answer, err := find(s)
		return Reply{Answer: answer}, err
	}
}

// A handler is called without the lobby's lock.
var commands = newCommandSet(
	tableCommands, eveningCommands, seatingCommands, matchCommands, offerCommands, agendaCommands,
	friendCommands, chatCommands, accountCommands, moderationCommands, tournamentCommands,
	communityLookUps, ownLookUps, studyCommands,
)

// Commands lists the usage of every command, apart from a match's actions.
func Commands() []string { return slices.Clone(commands.usages) }

// request is a command line that has the right form: an action, or else a command.
type request struct {
	action  engine.Action
	command command
	args    []string
}

func parse(line string) (request, error) {
	line, err := usage.CheckLine(line)
	if err != nil {
		return request{}, err
	}
	action, err := engine.ParseAction(line)
	if !errors.Is(err, engine.ErrUnknownAction) {
		action.Reason = engine.NoReason // only the server gives one
		return request{action: action}, err
	}
	return commands.find("", line)
}

// Do carries out a command line, or returns an *engine.Refusal and changes
// nothing. An action is on the disk when Do returns.
func (s *Session) Do(line string) (reply Reply, err error) {
	s.busy.Lock()
	defer s.busy.Unlock()
	config, start := &s.lobby.config, time.Now()
	if s.commands != nil && s.commands.TokensAt(start) < 1 {
		err = refuse.TooFast.About(strconv.Itoa(config.CommandsPerSecond))
	} else if reply, err = s.do(line); reply.Seq == 0 && s.commands != nil {
		s.commands.AllowN(start, 1)
	}
	if refused, ok := errors.AsType[*engine.Refusal](err); ok && config.OnRefusal != nil {
		config.OnRefusal(refused.Code)
	}
	if reply.Seq != 0 && config.OnAction != nil {
		config.OnAction(time.Since(start))
	}
	return reply, err
}

func (s *Session) do(line string) (reply Reply, err error) {
	r, err := parse(line)
	if err != nil {
		return Reply{}, err
	}
	err = s.lobby.work.Run(func() (err error) {
		switch {
		case s.ended():
			return s.Err()
		case r.command.run == nil:
			reply, err = s.act(r.action)
		default:
			reply, err = r.command.run(s, r.args)
		}
		return err
	})
	if s.noteObstacle(line, r.args, err); err != nil {
		return Reply{}, err
	}
	s.wakeNow()
	return reply, nil
}

// optional returns an argument that may have been left out.
func optional(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}
