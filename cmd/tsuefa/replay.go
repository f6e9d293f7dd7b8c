package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/tui"
)

type replay struct {
	File string `arg:"" help:"The record, or - for standard input."`
	As   string `placeholder:"SEAT" help:"See the match as red, blue, yellow or green did, not as a spectator."`
	JSON bool   `help:"Print the view after each action, one JSON object a line."`
}

// Run prints the match up to its first bad line, and then reports that.
func (r *replay) Run() error {
	viewer := engine.NoSeat
	if r.As != "" {
		var err error
		if viewer, err = engine.ParseSeat(r.As); err != nil {
			return fmt.Errorf("--as: %w", err)
		}
	}
	match, bad := r.read()
	if bad != nil && len(match.Plays) == 0 {
		return bad
	}
	if viewer != engine.NoSeat && !match.Mode.Seats().Has(viewer) {
		return fmt.Errorf("--as: %s does not play in the mode %s", viewer, match.Mode)
	}
	write := tui.Recount
	if r.JSON {
		write = writeViews
	}
	out := bufio.NewWriter(os.Stdout)
	return cmp.Or(write(out, &match, viewer), out.Flush(), bad)
}

func (r *replay) read() (record.Record, error) {
	if r.File == standardStream {
		return record.Read(os.Stdin)
	}
	file, err := os.Open(r.File)
	if err != nil {
		return record.Record{}, err
	}
	defer file.Close()
	return record.Read(file)
}

func writeViews(w io.Writer, match *record.Record, viewer engine.Seat) error {
	for _, state := range match.Replay() {
		view, err := state.MarshalView(viewer)
		if err != nil {
			return err
		}
		if _, err := w.Write(append(view, '\n')); err != nil {
			return err
		}
	}
	return nil
}
