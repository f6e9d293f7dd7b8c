package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"tsuefa/cmd/internal/folder"
	"tsuefa/lobby"
)

// standardStream stands for standard input or output. It lets a backup leave or enter a container.
const standardStream = "-"

// untilSignal lets a command that is told to stop remove its temporary copy first.
func untilSignal() (context.Context, context.CancelFunc) {
	signals := []os.Signal{syscall.SIGTERM}
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signals = append(signals, s)
		}
	}
	return signal.NotifyContext(context.Background(), signals...)
}

type backup struct {
	File string `arg:"" help:"The file to write, or - for standard output."`
	dataFlag
	configFlag
}

func (b *backup) Run() error {
	if b.File == standardStream {
		return b.pipe()
	}
	ctx, stop := untilSignal()
	defer stop()
	if err := lobby.Backup(ctx, b.Data, b.File); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s. It holds the host keys: keep it private.\n", b.Data, b.File)
	return nil
}

func (b *backup) pipe() error {
	ctx, stop := untilSignal()
	stream, err := lobby.StreamBackup(ctx, b.Data)
	stop() // from here on a signal ends the process, even in a blocked write
	if err != nil {
		return err
	}
	defer stream.Close()
	signal.Ignore(syscall.SIGPIPE) // so that a broken pipe gives an error message
	if _, err := io.Copy(os.Stdout, stream); err != nil {
		return fmt.Errorf("the backup was cut short: %w", lobby.ExplainDisk(b.Data, err))
	}
	return nil
}

type restore struct {
	File     string `arg:"" help:"A file that tsuefa backup wrote, or - for standard input."`
	HostKeys bool   `help:"Bring back only lost host keys, and leave the database as it is."`
	dataFlag
	configFlag
}

func (r *restore) Run() (err error) {
	name, source := "the standard input", os.Stdin
	if r.File != standardStream {
		if source, err = os.Open(r.File); err != nil {
			return fmt.Errorf("cannot read the backup: %w", err)
		}
		defer source.Close()
		name = r.File
	}
	unpack := lobby.RestoreFolder
	if r.HostKeys {
		unpack = lobby.RestoreHostKeys
	}
	ctx, stop := untilSignal()
	defer stop()
	switch err := unpack(ctx, r.Data, readUntil(ctx, source)); {
	case errors.Is(err, lobby.ErrNotWhole):
		return fmt.Errorf("%s is %w", name, err)
	case err != nil:
		return err
	}
	fmt.Printf("Restored %s.\n", r.Data)
	if r.HostKeys {
		return nil
	}
	fmt.Println("A backup holds no settings and no lists of keys: put them in place before you start the server.")
	if folder.IsPrivate(r.Data) {
		fmt.Println("This server was private, so it will not start without --authorized-keys.")
	} else {
		fmt.Println("Without --authorized-keys it is public, and lets everybody in.")
	}
	return nil
}

// readUntil returns a reader that the end of the context interrupts, also while it waits for a pipe.
func readUntil(ctx context.Context, source io.Reader) io.Reader {
	r, w := io.Pipe()
	go func() {
		_, err := io.Copy(w, source)
		w.CloseWithError(err)
	}()
	context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	return r
}
