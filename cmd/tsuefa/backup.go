package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"tsuefa/lobby"
)

// piped stands for standard input or output, which is the way out of a container.
const piped = "-"

type backup struct {
	File string `arg:"" help:"The file to write, or - for standard output."`
	dataFlag
	configFlag
}

func (b *backup) Run() error {
	if b.File == piped {
		return lobby.ExplainDisk(b.Data, withScratchFile(b.Data, b.pipe))
	}
	if err := lobby.Backup(b.Data, b.File); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s. It holds the host keys: keep it private.\n", b.Data, b.File)
	return nil
}

func (b *backup) pipe(path string) error {
	if err := lobby.Backup(b.Data, path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(os.Stdout, file)
	return err
}

type restore struct {
	File     string `arg:"" help:"A file that tsuefa backup wrote, or - for standard input."`
	HostKeys bool   `help:"Bring back only lost host keys, and leave the database as it is."`
	dataFlag
	configFlag
}

func (r *restore) Run() (err error) {
	if r.File != piped {
		err = r.from(r.File)
	} else if err = os.MkdirAll(r.Data, 0o700); err == nil {
		err = withScratchFile(r.Data, r.pipe)
	}
	if err == nil {
		fmt.Printf("Restored %s.\n", r.Data)
	}
	return lobby.ExplainDisk(r.Data, err)
}

func (r *restore) from(file string) error {
	if r.HostKeys {
		return lobby.RestoreHostKeys(r.Data, file)
	}
	return lobby.Restore(r.Data, file)
}

func (r *restore) pipe(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, os.Stdin)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	if err := r.from(path); err != nil {
		return errors.New(strings.ReplaceAll(err.Error(), path, "the standard input"))
	}
	return nil
}

// withScratchFile lends a private path in the data folder, the one place that is
// sure to be writable.
func withScratchFile(data string, use func(path string) error) error {
	dir, err := os.MkdirTemp(data, ".pipe-")
	if err != nil {
		return fmt.Errorf("cannot write in the data folder (name the server's with --data): %w", err)
	}
	defer os.RemoveAll(dir)
	return use(filepath.Join(dir, "input"))
}
