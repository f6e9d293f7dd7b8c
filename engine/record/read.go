package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
)

// LineError is a bad line of a record.
type LineError struct {
	Line int // counting every line, from 1
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

var (
	errNoVersion = errors.New(`a record starts with the line "tsuefa 1"`)
	errNoMode    = errors.New(`a line such as "mode duel" must follow "tsuefa 1"`)
)

// Read reads a record of up to 4 MB and checks it against the rules. At a bad
// line it returns a *LineError, along with the record up to there.
func Read(r io.Reader) (Record, error) {
	text, err := readText(r)
	if err != nil {
		return Record{}, err
	}
	var p parser
	n := 0
	for line := range strings.Lines(text) {
		n++
		line, _, _ = strings.Cut(line, "#")
		if words := splitWords(line); len(words) > 0 {
			if err := p.line(words); err != nil {
				return p.record, &LineError{Line: n, Err: err}
			}
		}
	}
	switch {
	case !p.hasVersion:
		return p.record, &LineError{Line: n + 1, Err: errNoVersion}
	case !p.hasMode:
		return p.record, &LineError{Line: n + 1, Err: errNoMode}
	}
	return p.record, nil
}

type parser struct {
	record              Record
	state               engine.State
	hasVersion, hasMode bool
}

func (p *parser) line(words []string) error {
	key, args := strings.ToLower(words[0]), words[1:]
	value := strings.Join(args, " ")
	switch {
	case !p.hasVersion:
		return p.version(key, value)
	case key == "layout" || key == "date" || key == "clock" || key == "player":
		return p.header(key, args)
	case !p.hasMode:
		return p.mode(key, value)
	case key == "tsuefa" || key == "mode":
		return fmt.Errorf("a second %q line: a file holds one match", key)
	}
	return p.play(words[0], value)
}

func (p *parser) version(key, value string) error {
	if key != "tsuefa" || value == "" {
		return errNoVersion
	}
	if value != strconv.Itoa(formatVersion) {
		return fmt.Errorf("this release reads record version %d, not %q", formatVersion, sanitise(value))
	}
	p.hasVersion = true
	return nil
}

func (p *parser) mode(key, value string) error {
	if key != "mode" {
		return errNoMode
	}
	mode, err := engine.ParseMode(value)
	p.record.Mode, p.state, p.hasMode = mode, engine.NewState(mode), err == nil
	return err
}

func (p *parser) header(key string, args []string) error {
	if len(p.record.Plays) > 0 {
		return fmt.Errorf("the %q line belongs before the first action", key)
	}
	if len(args) == 0 {
		return fmt.Errorf("the %q line has no value", key)
	}
	value := sanitise(strings.Join(args, " "))
	switch key {
	case "layout":
		if value != strconv.Itoa(engine.Layout) {
			return fmt.Errorf("this release knows board layout %d, not %q", engine.Layout, value)
		}
	case "date":
		return p.date(value)
	case "clock":
		p.record.Clock = strings.ToLower(value)
	case "player":
		seat, err := engine.ParseSeat(args[0])
		if err != nil {
			return err
		}
		p.record.Players[seat] = sanitise(strings.Join(args[1:], " "))
	}
	return nil
}

func (p *parser) date(value string) error {
	for _, layout := range []string{time.RFC3339, time.DateTime, "2006-01-02 15:04", time.DateOnly} {
		if date, err := time.Parse(layout, strings.ToUpper(value)); err == nil {
			p.record.Date = date.UTC()
			return nil
		}
	}
	return fmt.Errorf("%q is not a date such as 2026-12-31 or 2026-12-31T18:00:00Z", value)
}

func (p *parser) play(who, what string) error {
	seat, err := engine.ParseSeat(who)
	if err != nil {
		return err
	}
	if what == "" {
		return fmt.Errorf("an action must follow %q", seat)
	}
	action, err := engine.ParseAction(what)
	if err != nil {
		return err
	}
	if err := p.state.Apply(seat, action); err != nil {
		// The action itself stays out of the message: it may be a secret.
		return fmt.Errorf("%s cannot %s: %w", seat, action.Verb, err)
	}
	p.record.Plays = append(p.record.Plays, Play{Seat: seat, Action: action})
	return nil
}
