package lobby

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
)

const maxLine = 4096

// command is described by its usage: its name, then a word for each argument.
// Those in brackets may be left out, and TEXT, REASON or NEWNAME takes all the rest.
type command struct {
	usage string
	run   handler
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
var commands = slices.Concat(
	tableCommands, eveningCommands, seatingCommands, matchCommands, offerCommands, agendaCommands,
	friendCommands, chatCommands, accountCommands, moderationCommands, tournamentCommands,
	communityLookUps, ownLookUps, studyCommands,
)

// Commands lists the usage of every command, apart from a match's actions.
func Commands() []string {
	usages := make([]string, len(commands))
	for i, c := range commands {
		usages[i] = c.usage
	}
	return usages
}

// request is a command line that has the right form: an action, or else a command.
type request struct {
	action  engine.Action
	command command
	args    []string
}

func parse(line string) (request, error) {
	if len(line) > maxLine {
		return request{}, refuse.LineTooLong.About(strconv.Itoa(maxLine))
	}
	if !utf8.ValidString(line) {
		return request{}, refuse.NotText
	}
	line = strings.TrimPrefix(line, "\uFEFF") // PowerShell starts what it pipes with one
	action, err := engine.ParseAction(line)
	if !errors.Is(err, engine.ErrUnknownAction) {
		action.Reason = engine.NoReason // only the server gives one
		return request{action: action}, err
	}
	return parseCommand(commands, "", strings.Fields(line))
}

// parseCommand checks words against the usage of the command that they name,
// and puts keywords in lower case.
func parseCommand(known []command, prefix string, words []string) (request, error) {
	if len(words) == 0 {
		return request{}, refuse.UnknownCommand
	}
	for _, c := range known {
		if name, params, _ := strings.Cut(c.usage, " "); strings.EqualFold(name, words[0]) {
			args, ok := fit(strings.Fields(params), words[1:])
			if !ok {
				return request{}, refuse.Explained(refuse.Usage, prefix+c.usage)
			}
			return request{command: c, args: args}, nil
		}
	}
	return request{}, refuse.UnknownCommand.About(prefix + words[0])
}

func fit(params, args []string) ([]string, bool) {
	for i, param := range params {
		if i == len(args) {
			return args, strings.HasPrefix(param, "[")
		}
		switch param = strings.Trim(param, "[]"); {
		case param == "TEXT" || param == "REASON" || param == "NEWNAME":
			return append(args[:i], strings.Join(args[i:], " ")), true
		case strings.Contains(param, "=") && !strings.HasPrefix(param, "NAME|"): // options come in any order, and have their own parser
			return args, len(args) <= len(params)
		case param == strings.ToLower(param):
			if args[i] = strings.ToLower(args[i]); !slices.Contains(strings.Split(param, "|"), args[i]) {
				return nil, false
			}
		}
	}
	return args, len(args) == len(params)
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
