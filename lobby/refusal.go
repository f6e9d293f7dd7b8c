package lobby

import "tsuefa/engine"

func refusal(code, message string) *engine.Refusal {
	return &engine.Refusal{Code: code, Message: message}
}

// Refusals of a command's form, and of too many.
var (
	errUnknownCommand = refusal("unknown_command", `"%s" is not a command`)
	errUsage          = refusal("usage", "write it as: %s")
	errLineTooLong    = refusal("line_too_long", "a command may have at most %s bytes")
	errNotText        = refusal("not_text", "that is not text that can be shown: use UTF-8")
	errTooFast        = refusal("too_fast", "slow down: the limit is %s commands a second")
	errTooManyGuesses = refusal("too_many_guesses", "wait a little: the limit is %s wrong codes a minute")
	errAbandoned      = refusal("too_many_abandoned", "too many seats were left behind from your address: the limit is %s, and each is freed within a day")
	errBadOption      = refusal("bad_option", `"%s" is not an option of this command`)
	errBadClock       = refusal("bad_clock", `"%s" is not a clock: write none, or minutes+seconds such as 5+3, each up to 180`)
	errBadLevel       = refusal("bad_level", `"%s" is not a level: they are easy, normal and hard`)
)

// Refusals by the server's own state.
var (
	errStorage  = refusal("storage", "the server could not use its disk, so nothing changed: try again in a moment")
	errInternal = refusal("internal", "the server made a mistake, and has logged it")
	errShutdown = refusal("shutdown", "the server is stopping; running matches are kept, so connect again in a moment")
)

// Refusals at tables.
var (
	errUnknownCode   = refusal("unknown_code", `no table has the code "%s"`)
	errBadToken      = refusal("bad_token", "no seat waits for that token: it is mistyped, or its match is over")
	errTableFull     = refusal("table_full", "every seat is taken, but you can watch")
	errSeatTaken     = refusal("seat_taken", "that seat is taken")
	errSeatFree      = refusal("seat_free", "nobody sits there")
	errNoSuchSeat    = refusal("no_such_seat", "that seat does not play in this mode")
	errAlreadySeated = refusal("already_seated", "you already have a seat, at the table %s")
	errNoTable       = refusal("no_table", "you are at no table")
	errNotSeated     = refusal("not_seated", "you are watching, and have no seat here")
	errNotHost       = refusal("not_host", "only whoever opened the table may do that")
	errNotStarted    = refusal("not_started", "the match has not started")
	errStarted       = refusal("started", "the match has already started")
	errFinished      = refusal("finished", "that match is over, but you can watch how it ended")
	errStillPlaying  = refusal("still_playing", "you are still in a running match: resign first")
	errNotOver       = refusal("not_over", "the match is not over")
	errAborted       = refusal("aborted", "that match was aborted, and reveals nothing")
	errPlayerLeft    = refusal("player_left", "a player has left: reopen the table to fill the seat")
	errDispute       = refusal("dispute", "wait until the throw for a colour is decided")
	errNotRateable   = refusal("not_rateable", "a match with a guest or a computer player is never rated")
	errRated         = refusal("rated", "a rated match does not allow that")
	errNotOverdue    = refusal("not_overdue", "the table has not yet waited two minutes for that player")
	errNotAbsent     = refusal("not_absent", "that seat is not an absent guest's")
	errNotReturner   = refusal("not_returner", `"%s" is not a guest who is watching this table`)
	errNotAlone      = refusal("not_alone", "hints and odds are only for a match against the computer alone")
	errNoHint        = refusal("no_hint", "you have nothing to decide just now")
)

// Refusals between players.
var (
	errUnknownName  = refusal("unknown_name", `nobody here is called "%s"`)
	errOffline      = refusal("offline", "%s is not online")
	errUnavailable  = refusal("unavailable", "%s is not available just now")
	errYourself     = refusal("yourself", "that is you")
	errNoInvitation = refusal("no_invitation", `no invitation from "%s" stands`)
	errNotPaired    = refusal("not_paired", "you are in no pair")
	errChatClosed   = refusal("chat_closed", "chat is turned off on this server")
	errChatNew      = refusal("chat_established", "here chat is for accounts that are a day old and have finished a match")
	errSilenced     = refusal("silenced", "until your pairs match ends, you may only wink and giggle")
	errMuted        = refusal("muted", "an admin has muted you: %s")
	errTextTooLong  = refusal("text_too_long", "a line may have at most %s characters")
	errChatTooFast  = refusal("chat_too_fast", "slow down: the limit is %s messages a minute")
)

// Refusals about accounts.
var (
	errGuest        = refusal("guest", "that needs an account: make a key with ssh-keygen, and connect with it")
	errBadName      = refusal("bad_name", "a name is 2 to 16 Latin or Cyrillic letters, digits, - or _, and starts with a letter")
	errNameTaken    = refusal("name_taken", `"%s" is taken, or looks like a name that is`)
	errBadSetting   = refusal("bad_setting", "a setting's name and value are each at most 32 plain characters")
	errListFull     = refusal("list_full", "the list is full: the limit is %s")
	errBadLink      = refusal("bad_link", "that code links nothing: it is mistyped, used or expired")
	errSameAccount  = refusal("same_account", "this key already opens that account: enter the code on the other computer")
	errAccountInUse = refusal("account_in_use", `this key's own account, %s, has played matches, and linking deletes it: add "replace" to go on`)
	errUnknownKey   = refusal("unknown_key", "your account has no such key")
	errCurrentKey   = refusal("current_key", "you cannot remove the key that you are connected with")
	errMatchRunning = refusal("match_running", "that has to wait until your match is over")
	errDeleted      = refusal("account_deleted", "your account was deleted")
	errKeyRemoved   = refusal("key_removed", "this key was removed from its account")
)

// Refusals to and by admins.
var (
	errNotAdmin  = refusal("not_admin", "only an admin may do that")
	errBadPeriod = refusal("bad_period", `"%s" is not a period: write 30m, 12h, 7d or forever`)
	errUnknownID = refusal("unknown_id", `nothing has the number "%s"`)
	errKicked    = refusal("kicked", "an admin has disconnected you: %s")
	errBanned    = refusal("banned", "you are banned from this server: %s")
)

// explained fills in a refusal with clean text that may be longer than a word.
func explained(r *engine.Refusal, detail string) *engine.Refusal {
	return &engine.Refusal{Code: r.Code, Message: r.Message, Detail: detail}
}
