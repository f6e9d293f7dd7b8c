// Command load measures the real server on loopback, beside a bare SSH echo
// server, and prints the figures as a Markdown table. It runs on Linux, is
// bounded, and stops by itself.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"time"

	"github.com/alecthomas/kong"
)

// bench is one run: its sizes, and what it has started.
type bench struct {
	Parts      []string      `arg:"" optional:"" enum:"sessions,link,match,flat,computer,crowd,overload" help:"What to measure: sessions, link, match, flat, computer, crowd or overload. Without any, all."`
	Sessions   int           `default:"1000" help:"Sessions for memory, latency and idle CPU. The flat part uses half as many, and five times."`
	Spectators int           `default:"1000" help:"Spectators of one match."`
	Crowd      int           `default:"10000" help:"Sessions in the long run, four to a match."`
	Overload   int           `default:"14000" help:"Sessions in a run past what the machine can carry, a fifth as long."`
	Opponents  int           `default:"300" help:"Tables that play the hard computer."`
	Hold       time.Duration `default:"5m" help:"How long the long run lasts."`
	Rest       time.Duration `default:"30s" help:"How long idle CPU is measured."`
	Samples    int           `default:"400" help:"Keys or actions for each median."`
	HTTP       string        `help:"Have the server offer pprof at this address."`
	Floor      bool          `hidden:"" help:"Be the echo server."`

	ctx         context.Context
	out         io.Writer
	dir         string
	binary      string
	floor       *process
	floorMemory int64         // resident, for each session
	settle      time.Duration // for a server to come to rest
}

// slack is how much longer than its long run a whole run may take.
const slack = 20 * time.Minute

func main() {
	b := bench{settle: time.Second}
	cli := kong.Parse(&b, kong.Name("load"), kong.Description("Measures the server against a bare SSH echo server."))
	if b.Floor {
		cli.FatalIfErrorf(serveFloor())
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	ctx, cancel := context.WithTimeout(ctx, b.Hold+slack)
	err := b.run(ctx, os.Stdout)
	cancel()
	stop()
	cli.FatalIfErrorf(err)
}

func (b *bench) run(ctx context.Context, out io.Writer) (err error) {
	b.out = out
	if b.dir, err = os.MkdirTemp("", "tsuefa-load-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	b.binary = filepath.Join(b.dir, "tsuefa")
	if text, err := exec.CommandContext(ctx, "go", "build", "-o", b.binary, "tsuefa/cmd/tsuefa").CombinedOutput(); err != nil {
		return fmt.Errorf("building the server (run this in the repository): %w\n%s", err, text)
	}
	ctx, stop := context.WithCancel(ctx) // which ends every process that was started
	defer stop()
	b.ctx = ctx
	if err := b.startFloor(); err != nil {
		return fmt.Errorf("floor: %w", err)
	}
	defer b.floor.stop()
	b.floor.keep(1)
	fmt.Fprint(out, "| At 80×24 | Measured | Against |\n|---|---|---|\n")
	for _, part := range []struct {
		name    string
		measure func() error
	}{
		{"sessions", b.measureSessions}, {"link", b.measureLink}, {"match", b.measureMatch}, {"flat", b.measureFlatness},
		{"computer", b.measureComputer}, {"crowd", b.measureCrowd}, {"overload", b.measureOverload},
	} {
		if len(b.Parts) > 0 && !slices.Contains(b.Parts, part.name) {
			continue
		}
		if err := part.measure(); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}
	return nil
}
