package lobby

import (
	"log/slog"
	"net/netip"
	"time"

	"tsuefa/lobby/internal/command"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/outbox"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/world"
)

// Config is how a host sets up the lobby. Only Dir is needed.
type Config struct {
	Dir    string // the data folder, made if missing
	Log    *slog.Logger
	Admins []string // SHA256 fingerprints of public keys
	Chat   ChatPolicy

	TimeZone *time.Location // of the server's calendar; nil is the machine's

	// Limits; 0 lifts one.
	CommandsPerSecond   int     // a player; an action that a match accepts is free
	WrongCodesPerMinute int     // an address
	ChatLinesPerMinute  int     // a player; emotes, invitations and reports count too
	AbandonedPerAddress int     // seats that wait for somebody who has gone; past it, no new table
	MaxDailyMatches     int     // a player, running or waiting to start
	MaxTournaments      int     // that a player has organised and that have not ended; admins have no limit
	StoredMBPerWeek     float64 // a player; past it nothing new begins, and what is under way goes on
	PlayersPerAddress   int     // an address may send, chat, copy and store as much as this many players

	KeepGuestMatches time.Duration // matches that no account played; 0 keeps them for good
	KeepAddresses    time.Duration // an account's last address; 0 stores none

	Receivers Receivers // without any, nothing leaves the machine

	// For "admin status".
	Version     string
	BackupEvery time.Duration             // 0 if none are scheduled
	DiskSpace   func() (DiskSpace, error) // of the data folder; optional

	// Optional hooks.
	Reload          func() (NotApplied, error) // reads the host's settings again, for "admin reload"
	BeforeMigration func() error               // runs before an earlier release's database is upgraded; an error stops Open

	// Optional meters. They must be quick, and must not call the lobby.
	OnAction  func(took time.Duration) // from a player's command to its answer
	OnStep    func(took time.Duration) // of the loop, during which everybody else waits
	OnCommit  func(took time.Duration)
	OnRefusal func(code string)
	OnSend    func(to Channel, failure error) // each try of a message

	Outside loop.Outside // for the simulation
}

// Receivers are where messages are sent.
type Receivers = outbox.Receivers

// Send delivers one message to a receiver.
type Send = outbox.Send

// Channel is a kind of receiver: "notify", "announce" or "alert".
type Channel = outbox.Channel

// NotApplied names the changed settings that a reload has left as they were.
type NotApplied = command.NotApplied

// ChatPolicy says who may chat.
type ChatPolicy = world.ChatPolicy

// The policies. An established account is a day old and has finished a match.
const (
	ChatAll         = world.ChatAll
	ChatEstablished = world.ChatEstablished
	ChatNobody      = world.ChatNobody
)

// Visitor is somebody who connects.
type Visitor = world.Visitor

// Via is the front end of a session.
type Via = world.Via

// The front ends.
const (
	ViaScreens = world.ViaScreens
	ViaText    = world.ViaText
	ViaAPI     = world.ViaAPI
	ViaInbox   = world.ViaInbox
)

// Network returns the addresses that count as one visitor's, for limits and bans
// alike: an IPv4 address alone, or an IPv6 address's /64.
func Network(address netip.Addr) netip.Prefix { return person.Network(address) }

// ParsePeriod reads what time.ParseDuration takes, or whole days such as 30d.
func ParsePeriod(word string) (time.Duration, error) { return terms.ParsePeriod(word) }
