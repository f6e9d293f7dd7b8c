package main

import (
	"cmp"
	"errors"
	"log/slog"
	"time"

	"tsuefa/cmd/internal/backups"
	"tsuefa/cmd/internal/server"
	"tsuefa/lobby"
)

type dataFlag struct {
	Data string `env:"TSUEFA_DATA" type:"path" nonempty:"" default:"tsuefa-data" placeholder:"DIR" help:"Folder of the host keys and the database (default: ${default})."`
}

type addressFlags struct {
	Listen address     `env:"TSUEFA_LISTEN" default:":2222" placeholder:"ADDR" help:"Where to listen for SSH (default: ${default})."`
	HTTP   httpAddress `env:"TSUEFA_HTTP" placeholder:"ADDR" help:"Where to serve /metrics and /healthz, and to localhost /debug/pprof. A bare port, such as 9090, is on loopback. Off by default."`
}

type serve struct {
	addressFlags
	dataFlag
	configFlag
	PublicAddress publicAddress `reload:"" env:"TSUEFA_PUBLIC_ADDRESS" placeholder:"HOST[:PORT]" help:"What invitations tell friends to connect to. Without a port, the one listened on."`
	TrustedProxy  []network     `env:"TSUEFA_TRUSTED_PROXY" placeholder:"CIDR" help:"Addresses of proxies, which must send a PROXY protocol header."`

	Name           displayText `group:"Community" reload:"" env:"TSUEFA_NAME" placeholder:"TEXT" help:"The server's name."`
	Welcome        displayText `group:"Community" reload:"" env:"TSUEFA_WELCOME" placeholder:"TEXT" help:"A message on the first screen."`
	Language       string      `group:"Community" reload:"" env:"TSUEFA_LANGUAGE" enum:"${languages}" default:"en" placeholder:"CODE" help:"For players whose client names none; one of ${enum} (default: ${default})."`
	Chat           string      `group:"Community" reload:"" env:"TSUEFA_CHAT" enum:"all,established,nobody" default:"all" placeholder:"WHO" help:"Who may chat and give tournaments a title: all (the default), established (accounts a day old with a finished match) or nobody."`
	Admin          []string    `group:"Community" reload:"" env:"TSUEFA_ADMIN" placeholder:"KEY" help:"An admin's public key, its SHA256 fingerprint, or a file of keys; commas separate several."`
	AuthorizedKeys string      `group:"Community" reload:"" env:"TSUEFA_AUTHORIZED_KEYS" type:"path" nonempty:"" placeholder:"FILE" help:"Make the server private: only these keys and admins get in. Read again when it changes."`

	TimeZone timeZone `group:"Community" env:"TSUEFA_TIME_ZONE" placeholder:"ZONE" help:"The zone of tournaments' start times, such as Europe/Berlin (default: this machine's)."`

	KeepGuestMatches duration `group:"Community" env:"TSUEFA_KEEP_GUEST_MATCHES" default:"0" placeholder:"TIME" help:"How long to keep matches that no account played, such as 90d. The default, 0, keeps them for good."`
	KeepAddresses    duration `group:"Community" env:"TSUEFA_KEEP_ADDRESSES" default:"30d" placeholder:"TIME" help:"How long to keep an account's last address; 0 stores none (default: ${default})."`

	messageFlags `group:"Messages (URLs of shoutrrr)"`
	backupFlags  `group:"Backups"`
	limitFlags   `group:"Limits (0 lifts a count)"`

	LogLevel  string `group:"Logs" env:"TSUEFA_LOG_LEVEL" enum:"debug,info,warn,error" default:"info" placeholder:"LEVEL" help:"How much to log: debug, info (the default), warn or error."`
	LogFormat string `group:"Logs" env:"TSUEFA_LOG_FORMAT" enum:"text,json" default:"text" placeholder:"FORMAT" help:"How to write a line: text (the default) or json."`
}

type backupFlags struct {
	BackupEvery duration `env:"TSUEFA_BACKUP_EVERY" default:"24h" placeholder:"TIME" help:"Take a verified backup this often (default: ${default}). 0 takes one only before an upgrade of the database."`
	BackupKeep  *count   `env:"TSUEFA_BACKUP_KEEP" placeholder:"N" help:"Keep only this many, the newest; 0 keeps all (default: seven daily ones, and some weekly and monthly ones)."`
	BackupDir   string   `env:"TSUEFA_BACKUP_DIR" type:"path" placeholder:"DIR" help:"Where to keep them (default: backups in the data folder)."`
}

// The counts are pointers, so that one that is given holds under --unlimited too.
type limitFlags struct {
	Unlimited bool `env:"TSUEFA_UNLIMITED" help:"Lift every count below that is not given, for load tests."`

	MaxConnections  *count `env:"TSUEFA_MAX_CONNECTIONS" placeholder:"4096" help:"Connections in all."`
	MaxPerAddress   *count `env:"TSUEFA_MAX_PER_ADDRESS" placeholder:"128" help:"Connections from one address (IPv6: one /64)."`
	MaxConnectRate  *count `env:"TSUEFA_MAX_CONNECT_RATE" placeholder:"300" help:"New connections a minute from one address."`
	MaxHandshakes   *count `env:"TSUEFA_MAX_HANDSHAKES" placeholder:"1024" help:"Handshakes under way; one more pushes out the oldest."`
	MaxChannels     *count `env:"TSUEFA_MAX_CHANNELS" placeholder:"10" help:"Sessions on one connection."`
	MaxInputRate    *count `env:"TSUEFA_MAX_INPUT_RATE" placeholder:"25000" help:"Bytes a second from one connection; a minute's worth may come at once."`
	MaxCommandRate  *count `env:"TSUEFA_MAX_COMMAND_RATE" placeholder:"50" help:"Commands a second from one player, not counting accepted actions."`
	MaxWrongCodes   *count `env:"TSUEFA_MAX_WRONG_CODES" placeholder:"30" help:"Wrong codes and tokens a minute from one address."`
	MaxChatRate     *count `env:"TSUEFA_MAX_CHAT_RATE" placeholder:"20" help:"Chat lines a minute from one player."`
	MaxAbandoned    *count `env:"TSUEFA_MAX_ABANDONED" placeholder:"1000" help:"Seats left behind from one address, which wait for their players."`
	MaxDailyMatches *count `env:"TSUEFA_MAX_DAILY_MATCHES" placeholder:"20" help:"Daily matches of one player, running or waiting to start."`
	MaxTournaments  *count `env:"TSUEFA_MAX_TOURNAMENTS" placeholder:"5" help:"Tournaments that one player has organised, and that have not ended."`
	MaxStorage      *count `env:"TSUEFA_MAX_STORAGE" placeholder:"16" help:"Megabytes a week that one player may add to the database."`

	HandshakeTimeout duration `env:"TSUEFA_HANDSHAKE_TIMEOUT" default:"60s" placeholder:"60s" help:"Time to get in; a sixth of it to begin."`
	SilenceTimeout   duration `env:"TSUEFA_SILENCE_TIMEOUT" default:"50s" placeholder:"50s" help:"Time that a client may go without answering keepalives, or without reading."`
}

// Validate is called by the flag parser.
func (s *serve) Validate() error {
	switch {
	case s.Listen == "":
		return errors.New("--listen: give an address such as :2222")
	case s.BackupEvery != 0 && s.BackupEvery < duration(time.Second):
		return errors.New("--backup-every: give at least 1s, or 0")
	case s.HandshakeTimeout < duration(time.Second):
		return errors.New("--handshake-timeout: give at least 1s")
	case s.SilenceTimeout < duration(time.Second):
		return errors.New("--silence-timeout: give at least 1s")
	}
	return nil
}

func (s *serve) backupDir() string { return cmp.Or(s.BackupDir, backups.DefaultDir(s.Data)) }

func (s *serve) newBackupKeeper(log *slog.Logger) *backups.Keeper {
	return &backups.Keeper{Data: s.Data, Dir: s.backupDir(), Every: time.Duration(s.BackupEvery), Keep: (*int)(s.BackupKeep), Log: log, DiskSpace: lobby.DiskSpaceOf}
}

func (f *limitFlags) limit(given *count, usual int) int {
	switch {
	case given != nil:
		return int(*given)
	case f.Unlimited:
		return 0
	}
	return usual
}

func (f *limitFlags) edgeLimits() server.Limits {
	return server.Limits{
		Connections:    f.limit(f.MaxConnections, 4096),
		PerAddress:     f.limit(f.MaxPerAddress, 128),
		NewPerMinute:   f.limit(f.MaxConnectRate, 300),
		Handshakes:     f.limit(f.MaxHandshakes, 1024),
		Channels:       f.limit(f.MaxChannels, 10),
		InputPerSecond: f.limit(f.MaxInputRate, 25000),
		Handshake:      time.Duration(f.HandshakeTimeout),
		Silence:        time.Duration(f.SilenceTimeout),
	}
}

func (s *serve) lobbyConfig() lobby.Config {
	policies := map[string]lobby.ChatPolicy{"all": lobby.ChatAll, "established": lobby.ChatEstablished, "nobody": lobby.ChatNobody}
	return lobby.Config{
		Dir:                 s.Data,
		Chat:                policies[s.Chat],
		CommandsPerSecond:   s.limit(s.MaxCommandRate, 50),
		WrongCodesPerMinute: s.limit(s.MaxWrongCodes, 30),
		ChatLinesPerMinute:  s.limit(s.MaxChatRate, 20),
		AbandonedPerAddress: s.limit(s.MaxAbandoned, 1000),
		MaxDailyMatches:     s.limit(s.MaxDailyMatches, 20),
		MaxTournaments:      s.limit(s.MaxTournaments, 5),
		StoredMBPerWeek:     float64(s.limit(s.MaxStorage, 16)),
		PlayersPerAddress:   s.edgeLimits().PlayersPerAddress(),
		TimeZone:            s.TimeZone.location,
		KeepGuestMatches:    time.Duration(s.KeepGuestMatches),
		KeepAddresses:       time.Duration(s.KeepAddresses),
	}
}
