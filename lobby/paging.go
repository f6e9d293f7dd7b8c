package lobby

import (
	"slices"
	"strconv"
	"strings"

	"tsuefa/lobby/internal/refuse"
)

const maxPage = 10_000

// Paged is part of every answer that may be one page of a longer list.
type Paged struct {
	Next string // the command that gets the next page; empty on the last
}

// cutOption takes "key=value" out of a command's arguments, of which only so many others may stay.
func cutOption(args []string, key string, others int) (rest []string, value string, err error) {
	for _, arg := range args {
		switch name, given, isOption := strings.Cut(arg, "="); {
		case !isOption && len(rest) < others:
			rest = append(rest, arg)
		case strings.EqualFold(name, key) && given != "" && value == "":
			value = given
		default:
			return nil, "", refuse.BadOption.About(arg)
		}
	}
	return rest, value, nil
}

// pager knows which page of a list a command asks for.
type pager struct {
	number, size int
	command      []string // without its "page="
}

// cutPage takes "page=2" out of a command's arguments.
func cutPage(name string, args []string, others, size int) (rest []string, p pager, err error) {
	rest, word, err := cutOption(args, "page", others)
	p = pager{number: 1, size: size, command: slices.Concat([]string{name}, rest)}
	if word != "" {
		if p.number, err = strconv.Atoi(word); err != nil || p.number < 1 || p.number > maxPage {
			return nil, p, refuse.BadOption.About("page=" + word)
		}
	}
	return rest, p, err
}

// skipped counts the rows on the pages before.
func (p pager) skipped() int { return (p.number - 1) * p.size }

// needed counts the rows that it takes to fill the page, and to see whether another follows.
func (p pager) needed() int { return p.number*p.size + 1 }

// turnTo cuts a page out of a list.
func turnTo[T any](p pager, all []T) ([]T, Paged) {
	rest := all[min(p.skipped(), len(all)):]
	if len(rest) <= p.size {
		return rest, Paged{}
	}
	return rest[:p.size], p.next()
}

func (p pager) next() Paged {
	return Paged{Next: strings.Join(p.command, " ") + " page=" + strconv.Itoa(p.number+1)}
}

// browse runs a look-up that reads many rows. They take turns, so that a crowd
// of them leaves the store's other connections, and a core, to the matches.
func (l *Lobby) browse(read func() error) error {
	l.browsing.Lock()
	defer l.browsing.Unlock()
	return read()
}
