package usage

import (
	"strconv"
	"strings"

	"tsuefa/lobby/internal/refuse"
)

const maxPage = 10_000

// Page is the page of a list that a command asks for.
type Page struct {
	Number, Size int    // the first is number 1
	Command      string // without its "page="
}

// CutPage takes "page=2" out of a command's arguments. It refuses more than others remaining arguments.
func CutPage(name string, args []string, others, size int) (rest []string, p Page, err error) {
	rest, word, err := CutOption(args, "page", others)
	p = Page{Number: 1, Size: size, Command: strings.Join(append([]string{name}, rest...), " ")}
	if word != "" {
		if p.Number, err = strconv.Atoi(word); err != nil || p.Number < 1 || p.Number > maxPage {
			return nil, p, refuse.BadOption.About("page=" + word)
		}
	}
	return rest, p, err
}

// Skipped counts the rows on the pages before.
func (p Page) Skipped() int { return (p.Number - 1) * p.Size }

// Needed counts the rows that it takes to fill the page, and to see whether another follows.
func (p Page) Needed() int { return p.Number*p.Size + 1 }

// Next is the command that gets the page after it.
func (p Page) Next() string { return p.Command + " page=" + strconv.Itoa(p.Number+1) }

// Limit counts the rows to read after the skipped ones: the page's, and one that shows whether another follows.
func (p Page) Limit() int { return p.Size + 1 }

// Rows cuts a page out of a list. next is empty on the last.
func Rows[T any](p Page, all []T) (rows []T, next string) {
	return FirstRows(p, all[min(p.Skipped(), len(all)):])
}

// FirstRows is Rows for a list that begins with the page's first row.
func FirstRows[T any](p Page, rest []T) (rows []T, next string) {
	if len(rest) <= p.Size {
		return rest, ""
	}
	return rest[:p.Size], p.Next()
}
