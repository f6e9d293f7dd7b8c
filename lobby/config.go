package lobby

import (
	"log/slog"
	"net/netip"
	"time"
)

// HostKeyFile is the name of the host key in the data folder. Backups include it.
const HostKeyFile = "host_key"

// Config is how a host sets up the lobby. Only Dir is needed.
type Config struct {
	Dir    string // the data folder, made if missing
	Log    *slog.Logger
	Admins []string // SHA256 fingerprints of public keys
	Chat   ChatPolicy

	// Limits; 0 lifts one.
	CommandsPerSecond   int // a session; an action that a match accepts is free
	WrongCodesPerMinute int // an address
	ChatLinesPerMinute  int // a player; emotes, invitations and reports count too
	AbandonedPerAddress int // seats that wait for somebody who has gone; past it, no new table

	KeepGuestMatches time.Duration // matches that no account played; 0 keeps them for good
	KeepAddresses    time.Duration // an account's last address; 0 stores none

	// Optional meters. They must be quick, and must not call the lobby.
	OnAction  func(took time.Duration) // from a player's command to its answer
	OnCommit  func(took time.Duration)
	OnRefusal func(code string)
}

// ChatPolicy says who may chat.
type ChatPolicy uint8

// The policies. An established account is a day old and has finished a match.
const (
	ChatAll ChatPolicy = iota
	ChatEstablished
	ChatNobody
)

// Via is the front end of a session.
type Via uint8

// The front ends.
const (
	ViaScreens Via = iota
	ViaText
	ViaAPI
)

// Visitor is somebody at the door.
type Visitor struct {
	Key     string // SHA256 fingerprint of the key that signed; empty for a guest
	User    string // the SSH user name, from which a first name is made
	Address netip.Addr
	Via     Via
	Aside   bool // came only to watch, export or administer, and is not led to the seat that the key holds
}

// Stats counts what is going on.
type Stats struct{ Sessions, Tables, Matches int }
