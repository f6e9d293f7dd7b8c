package lobby

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"tsuefa/engine"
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

var commands = []command{
	{"new MODE [clock=5+3|none] [bots=LEVEL]", (*Session).newTable},
	{"open MODE [clock=5+3|none] [bots=LEVEL] [listed] [lang=en]", (*Session).openTable},
	{"join CODE [SEAT]", (*Session).join},
	{"watch CODE", (*Session).watch},
	{"resume TOKEN", (*Session).resume},
	{"leave", plain((*Session).leave)},
	{"sit SEAT", plain((*Session).sit)},
	{"ready", plain((*Session).ready)},
	{"unready", plain((*Session).unready)},
	{"rate yes|no", plain((*Session).rate)},
	{"computer SEAT LEVEL|none", plain((*Session).seatComputer)},
	{"fill [LEVEL]", plain((*Session).fill)},
	{"reseat SEAT SEAT", plain((*Session).reseat)},
	{"remove SEAT", plain((*Session).remove)},
	{"close", plain((*Session).closeTable)},
	{"draft [FORMATION]", plain((*Session).draft)},
	{"absent SEAT wait|resign|computer", plain((*Session).absent)},
	{"handback SEAT NAME", plain((*Session).handBack)},
	{"rematch [same|mix]", plain((*Session).rematch)},
	{"reopen", plain((*Session).reopen)},
	{"play MODE [clock=5+3|none]", (*Session).play},
	{"pair [NAME|CODE]", (*Session).pair},
	{"unpair", plain((*Session).unpair)},
	{"challenge NAME [MODE] [clock=5+3|none]", (*Session).challenge},
	{"accept NAME", (*Session).accept},
	{"decline NAME", plain((*Session).decline)},
	{"say TEXT", plain((*Session).say)},
	{"emote wink|giggle", plain((*Session).emote)},
	{"mute NAME", plain((*Session).mute)},
	{"unmute NAME", plain((*Session).unignore)},
	{"block NAME", plain((*Session).block)},
	{"unblock NAME", plain((*Session).unignore)},
	{"report NAME TEXT", plain((*Session).report)},
	{"name NEWNAME", plain((*Session).rename)},
	{"set KEY [VALUE]", plain((*Session).set)},
	{"formation save|drop FORMATION", plain((*Session).keepFormation)},
	{"link [CODE] [replace]", (*Session).link},
	{"unlink FINGERPRINT", plain((*Session).unlink)},
	{"delete account", plain((*Session).deleteAccount)},
	{"admin [TEXT]", (*Session).administer},
}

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
		return request{}, errLineTooLong.About(strconv.Itoa(maxLine))
	}
	if !utf8.ValidString(line) {
		return request{}, errNotText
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
		return request{}, errUnknownCommand
	}
	for _, c := range known {
		if name, params, _ := strings.Cut(c.usage, " "); strings.EqualFold(name, words[0]) {
			args, ok := fit(strings.Fields(params), words[1:])
			if !ok {
				return request{}, explained(errUsage, prefix+c.usage)
			}
			return request{command: c, args: args}, nil
		}
	}
	return request{}, errUnknownCommand.About(prefix + words[0])
}

func fit(params, args []string) ([]string, bool) {
	for i, param := range params {
		if i == len(args) {
			return args, strings.HasPrefix(param, "[")
		}
		switch param = strings.Trim(param, "[]"); {
		case param == "TEXT" || param == "REASON" || param == "NEWNAME":
			return append(args[:i], strings.Join(args[i:], " ")), true
		case strings.Contains(param, "="): // options come in any order, and have their own parser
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
		err = errTooFast.About(strconv.Itoa(config.CommandsPerSecond))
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
	err = s.lobby.locked(func() (err error) {
		switch {
		case s.err != nil:
			return s.err
		case r.command.run == nil:
			reply, err = s.act(r.action)
		default:
			reply, err = r.command.run(s, r.args)
		}
		return err
	})
	if err != nil {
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
