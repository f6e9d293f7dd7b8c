package main

import (
	"fmt"

	"tsuefa/lobby"
)

type backup struct {
	File string `arg:"" help:"The file to write."`
	dataFlag
}

func (b *backup) Run() error {
	if err := lobby.Backup(b.Data, b.File); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s. It holds the host key: keep it private.\n", b.Data, b.File)
	return nil
}

type restore struct {
	File string `arg:"" help:"A file that tsuefa backup wrote."`
	dataFlag
}

func (r *restore) Run() error {
	if err := lobby.Restore(r.Data, r.File); err != nil {
		return err
	}
	fmt.Printf("Restored %s from %s.\n", r.Data, r.File)
	return nil
}
