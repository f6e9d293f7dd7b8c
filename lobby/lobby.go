// Package lobby is everything between the rules and a connection: sessions, who is where,
// tables, chat, and the commands. Every front end speaks to it through a Session, in the
// same text commands, and gets the answers of package protocol.
//
// This package only opens and closes the parts under internal, and joins them together.
package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"tsuefa/lobby/internal/allowance"
	"tsuefa/lobby/internal/command"
	"tsuefa/lobby/internal/lookup"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/upkeep"
	"tsuefa/lobby/internal/work"
	"tsuefa/lobby/internal/world"
)

// Lobby is one server's community. It is safe for concurrent use.
type Lobby struct {
	world    *world.World
	source   *lookup.Source
	commands *command.Config
	close    func() error
}

// Open takes the data folder for itself. Tables and matches go on where they were.
func Open(config Config) (*Lobby, error) {
	database, err := store.Open(config.Dir, config.BeforeMigration)
	if err != nil {
		return nil, err
	}
	workers := work.NewGroup(cmp.Or(config.Log, slog.New(slog.DiscardHandler)))
	steps := loop.New(loop.Config{Database: database, Workers: workers, Outside: config.Outside, OnStep: config.OnStep, OnCommit: config.OnCommit})
	w := world.New(steps, world.Config{
		Log: workers.Log, TimeZone: cmp.Or(config.TimeZone, time.Local), KeepAddresses: config.KeepAddresses != 0, OnSend: config.OnSend,
		WrongCodesPerMinute: config.WrongCodesPerMinute, ChatLinesPerMinute: config.ChatLinesPerMinute,
		AbandonedPerAddress: config.AbandonedPerAddress, MaxDailyMatches: config.MaxDailyMatches, MaxTournaments: config.MaxTournaments,
		StoredMBPerWeek: config.StoredMBPerWeek, PlayersPerAddress: config.PlayersPerAddress,
	})
	keeper := upkeep.New(w, database, upkeep.Config{KeepGuestMatches: config.KeepGuestMatches, KeepAddresses: config.KeepAddresses})
	l := &Lobby{world: w, source: lookup.NewSource(w, database, workers)}
	l.commands = &command.Config{
		Commands: allowance.NewRate(config.CommandsPerSecond, time.Second, 2*config.CommandsPerSecond, config.PlayersPerAddress),
		Source:   l.source, CommandsPerSecond: config.CommandsPerSecond, Reload: config.Reload, OnAction: config.OnAction, OnRefusal: config.OnRefusal,
	}
	l.commands.Server = moderation.Server{Version: config.Version, BackupEvery: config.BackupEvery, DiskSpace: config.DiskSpace}
	l.close = sync.OnceValue(func() error {
		steps.Stop(w.SaveClocks)
		w.EndConnections()
		workers.Stop()
		keeper.WipeBeforeClosing()
		return database.Close()
	})
	steps.Start(keeper)
	if err := steps.Do(func() error { w.SetReceivers(config.Receivers); return keeper.Resume() }); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot read the bans or the tournaments; restore a backup: %w", err), l.Close())
	}
	l.Reconfigure(config.Admins, config.Chat)
	return l, nil
}

// Close ends every session, stops the clocks and closes the store.
func (l *Lobby) Close() error { return l.close() }

// Connect lets a visitor in, unless they are banned. A key that has a live seat
// is back in it at once. The caller closes the session.
func (l *Lobby) Connect(v Visitor) (*Session, error) {
	connection, err := l.world.Connect(v)
	if err != nil {
		return nil, err
	}
	client := command.NewClient(l.commands, connection)
	return &Session{Viewer: client.Viewer, client: client, connection: connection}, nil
}

// Reconfigure changes, while people play, who the admins are and who may chat.
func (l *Lobby) Reconfigure(admins []string, policy ChatPolicy) {
	_ = l.world.Do(func() error { l.world.Reconfigure(admins, policy); return nil }) // it is refused only after Close
}

// SetReceivers changes, while people play, where messages are sent.
func (l *Lobby) SetReceivers(r Receivers) {
	_ = l.world.Do(func() error { l.world.SetReceivers(r); return nil }) // it is refused only after Close
}

// Check returns nil while the store can be written, and else the cause.
func (l *Lobby) Check() error { return l.world.CheckDisk() }

// Commands lists the usage of every command, apart from a match's actions.
func Commands() []string { return command.Usages() }
