package main

import (
	"errors"
	"fmt"
	"log/slog"

	"tsuefa/cmd/internal/folder"
	"tsuefa/lobby"
)

type initialise struct {
	dataFlag
	configFlag
}

// Run makes what the data folder lacks, and touches nothing that it has.
func (i *initialise) Run() error {
	if errors.Is(lobby.ProbeDatabase(i.Data), lobby.ErrNoDatabase) {
		empty, err := lobby.Open(lobby.Config{Dir: i.Data, Log: slog.New(slog.DiscardHandler)})
		if err != nil {
			return err
		}
		if err := empty.Close(); err != nil {
			return err
		}
		fmt.Printf("Made an empty database in %s.\n", i.Data)
	}
	made, err := folder.MakeHostKeys(i.Data)
	for _, path := range made {
		fmt.Printf("Made %s.\n", path)
	}
	if err != nil {
		return err
	}
	return errors.Join(folder.MarkComplete(i.Data), printHostKeys(i.Data))
}
