// Package refuse lists every reason for which the lobby refuses a command.
package refuse

import "tsuefa/engine"

func refusal(code, message string) *engine.Refusal {
	return engine.NewRefusal(code, message)
}

// Refusals of a command's form, and of too many.
var (
	UnknownCommand = refusal("unknown_command", `"%s" is not a command`)
	Usage          = refusal("usage", "write it as: %s")
	LineTooLong    = refusal("line_too_long", "a command may have at most %s bytes")
	NotText        = refusal("not_text", "that is not text that can be shown: use UTF-8")
	TooFast        = refusal("too_fast", "slow down: the limit is %s commands a second, and less at a busy address")
	TooManyGuesses = refusal("too_many_guesses", "wait a little: the limit is %s wrong codes a minute")
	Abandoned      = refusal("too_many_abandoned", "too many seats were left behind from your address: the limit is %s, and each is freed within a day")
	StoredTooMuch  = refusal("stored_too_much", "you, or others at your address, have stored too much for now: the limit is %s MB a week for a player, and comes back steadily; try again later, or ask the host to raise --max-storage")
	BadOption      = refusal("bad_option", `"%s" is not an option of this command`)
	BadClock       = refusal("bad_clock", `"%s" is not a clock: write none, minutes+seconds such as 5+3, each up to 180, or days for each turn, from 1d to 14d`)
	BadNote        = refusal("bad_note", "a note is an item, on a figure of this match")
	BadLevel       = refusal("bad_level", `"%s" is not a level: they are easy, normal, hard and master`)
)

// Refusals by the server's own state.
var (
	Storage  = refusal("storage", "the server could not use its disk, so nothing changed: try again in a moment")
	Internal = refusal("internal", "the server made a mistake, and has logged it")
	Shutdown = refusal("shutdown", "the server is stopping; running matches are kept, so connect again in a moment")
)

// Refusals at tables.
var (
	UnknownCode   = refusal("unknown_code", `no table, match or tournament has the code "%s"`)
	BadToken      = refusal("bad_token", "no seat waits for that token: it is mistyped, or its match is over")
	TableFull     = refusal("table_full", "every seat is taken, but you can watch")
	SeatTaken     = refusal("seat_taken", "that seat is taken")
	SeatFree      = refusal("seat_free", "nobody sits there")
	NoSuchSeat    = refusal("no_such_seat", "that seat does not play in this mode")
	AlreadySeated = refusal("already_seated", `you already have a seat, at the table %s: "join" it, and finish or leave there first`)
	NoTable       = refusal("no_table", "you are at no table")
	NotSeated     = refusal("not_seated", "you are watching, and have no seat here")
	NotHost       = refusal("not_host", "only whoever opened the table may do that")
	NotStarted    = refusal("not_started", "the match has not started")
	Started       = refusal("started", "the match has already started")
	Finished      = refusal("finished", "that match is over, but you can watch how it ended")
	StillPlaying  = refusal("still_playing", "you are still in a running match: resign first")
	NotOver       = refusal("not_over", "the match is not over")
	Aborted       = refusal("aborted", "that match was aborted, and reveals nothing")
	PlayerLeft    = refusal("player_left", "a player has left: reopen the table to fill the seat")
	Dispute       = refusal("dispute", "wait until the throw for a colour is decided")
	NotRateable   = refusal("not_rateable", "a match with a guest or a computer player is never rated")
	Rated         = refusal("rated", "a rated match does not allow that")
	NotOverdue    = refusal("not_overdue", "the table has not yet waited two minutes for that player")
	NotAbsent     = refusal("not_absent", "that seat is not an absent guest's")
	NotClaimed    = refusal("not_claimed", `"%s" has not asked for that seat`)
	NotReturner   = refusal("not_returner", `"%s" is not a guest who is watching this table`)
	NotHandedBack = refusal("not_handed_back", "only somebody whose seat was handed to another may call the match off")
	TooManyOffers = refusal("too_many_offers", "you may offer a draw %s times in a match, and have done so")
	NotAlone      = refusal("not_alone", "hints and odds are only for a match against the computer alone")
	NoHint        = refusal("no_hint", "you have nothing to decide just now")
)

// Refusals of daily matches.
var (
	TooManyMatches     = refusal("too_many_matches", "the limit is %s daily matches a player: finish or cancel one first")
	TooManyInvitations = refusal("too_many_invitations", "%s has too many invitations waiting: let them answer first")
	LiveOnly           = refusal("live_only", "that is only for live tables and clocks: for a daily match, open a table of its own")
	TermsOffered       = refusal("terms_offered", "somebody has been invited on these terms: cancel, and invite them anew")
	NothingToCancel    = refusal("nothing_to_cancel", `you have no challenge, seek or waiting seat with the code "%s"`)
)

// Refusals of messages to a phone.
var (
	NotifyOff       = refusal("notify_off", "this server sends no messages to phones: its host has not set --notify")
	TooManyMessages = refusal("too_many_messages", "wait a little: the limit is %s tests and new starts an hour, and less at a busy address")
	NoTopic         = refusal("no_topic", `your phone is not set up: send "notify on" first`)
)

// Refusals between players.
var (
	UnknownName  = refusal("unknown_name", `nobody here is called "%s"`)
	Offline      = refusal("offline", "%s is not online")
	Unavailable  = refusal("unavailable", "%s is not available just now")
	Yourself     = refusal("yourself", "that is you")
	NoInvitation = refusal("no_invitation", `no invitation from "%s" stands`)
	NotPaired    = refusal("not_paired", "you are in no pair")
	ChatClosed   = refusal("chat_closed", "chat is turned off on this server")
	ChatNew      = refusal("chat_established", "here chat is for accounts that are a day old and have finished a match")
	Silenced     = refusal("silenced", "until your pairs match ends, you may only wink and giggle")
	Muted        = refusal("muted", "an admin has muted you: %s")
	AddressMuted = refusal("address_muted", "an admin has banned or muted somebody at your address, so until %s guests and new accounts from there can play, but not talk or invite")
	GuestsMuted  = refusal("address_muted", "an admin has banned a guest at your address, so %s from there can play, but not talk or invite: connect with a key").About("guests")
	TextTooLong  = refusal("text_too_long", "a line may have at most %s characters")
	ChatTooFast  = refusal("chat_too_fast", "slow down: the limit is %s messages a minute, and less at a busy address")
)

// Refusals of a player who keeps inviting, or keeps leaving matches.
var (
	AskedTooOften   = refusal("asked_too_often", "%s has not taken up your last invitations: let them ask you, or try again in half an hour")
	WaitAfterAborts = refusal("wait_after_aborts", "you have left several matches before your first move: seek again in %s min, or challenge a friend")
)

// Refusals about accounts.
var (
	OtherIsGuest = refusal("guest", "%s is a guest, and would need an account for that")
	Guest        = refusal("guest", "that needs an account: make a key with ssh-keygen, and connect with it")
	BadName      = refusal("bad_name", "a name is 2 to 16 Latin or Cyrillic letters, digits, - or _, and starts with a letter")
	NameTaken    = refusal("name_taken", `"%s" is taken, or looks like a name that is`)
	BadSetting   = refusal("bad_setting", "a setting's name and value are each at most 32 plain characters")
	ListFull     = refusal("list_full", "the list is full: the limit is %s")
	BadLink      = refusal("bad_link", "that code links nothing: it is mistyped, used or expired")
	SameAccount  = refusal("same_account", "this key already opens that account: enter the code on the other computer")
	AccountInUse = refusal("account_in_use", `this key's own account, %s, has played matches, and linking deletes it: add "replace" to go on`)
	UnknownKey   = refusal("unknown_key", "your account has no such key")
	CurrentKey   = refusal("current_key", "you cannot remove the key that you are connected with")
	MatchRunning = refusal("match_running", "that has to wait until your match is over")
	Deleted      = refusal("account_deleted", "your account was deleted")
	KeyRemoved   = refusal("key_removed", "this key was removed from its account")
)

// Refusals to and by admins.
var (
	NotAdmin      = refusal("not_admin", "only an admin may do that, and you are connected with the key %s: to use another, run ssh with -i KEYFILE -o IdentitiesOnly=yes")
	GuestNotAdmin = refusal("not_admin", "only an admin may do that, and you are connected as a %s, with no key: run ssh with -i KEYFILE -o IdentitiesOnly=yes").About("guest")
	BadPeriod     = refusal("bad_period", `"%s" is not a period: write 30m, 12h, 7d or forever`)
	UnknownID     = refusal("unknown_id", `nothing has the number "%s"`)
	NotReloaded   = refusal("not_reloaded", "the settings stay as they were: %s")
	Kicked        = refusal("kicked", "an admin has disconnected you: %s")
	Banned        = refusal("banned", "you are banned from this server: %s")
)

// Explained fills in a refusal with clean text that may be longer than a word.
func Explained(r *engine.Refusal, detail string) *engine.Refusal {
	return &engine.Refusal{Code: r.Code, Message: r.Message, Detail: detail}
}
