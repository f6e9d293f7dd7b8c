// Package notice lists everything that the server tells a player unasked.
package notice

import "tsuefa/lobby/protocol"

func notice(code, message string) protocol.Notice {
	return protocol.Notice{Code: code, Message: message}
}

// Notices about the server and its admins.
var (
	Announcement = notice("announcement", "From the server's admin: %s")
	Storage      = notice("storage", "The server cannot write to its disk. The table waits, and its clocks stand still.")
	StorageBack  = notice("storage_back", "The disk works again, and the clocks run.")
	NoAccount    = notice("no_account", "The server could not store an account for your key, so you are a guest for now.")
	NewKey       = notice("new_key", `This key is new here, so it has a new account: %s. If you have an account already, connect with its key: ssh -o IdentitiesOnly=yes -i FILE. To add this key to it, send "link" there, and then "link CODE" here, while you are in no match.`)
	Renamed      = notice("renamed", "An admin has changed your name to %s.")
	Muted        = notice("muted", "An admin has muted you: %s")
	KeyAdded     = notice("key_added", "An admin has added the key %s to your account.")
	Voided       = notice("voided", "An admin has voided the match %s: it no longer counts.")
	VoidedAll    = notice("voided_all", "An admin has voided the matches of %s: they no longer count.")
	RatingReset  = notice("rating_reset", "An admin has reset your rating.")
	Reported     = notice("reported", "A report about %s has come in.")
	OpenReports  = notice("open_reports", "Reports that wait for an admin: %s.")
)

// Notices for admins about the server's health.
var (
	BackupFailing  = notice("backup_failing", "The server's backups are failing: %s")
	DiskNearlyFull = notice("disk_nearly_full", "The server's disk is nearly full: %s are free.")
)

// Notices about tables.
var (
	ColourWon   = notice("colour_won", "You won the throw for the colour.")
	ColourLost  = notice("colour_lost", "You lost the throw for the colour.")
	Removed     = notice("removed", "The host has removed you from the table.")
	TableClosed = notice("table_closed", "The table was closed.")
	BlockedHere = notice("blocked_here", "%s, whom you have blocked, sits at this table.")
	YourSeat    = notice("your_seat", `If you are %s, "resume" with your token leads back to that seat, or outside a tournament the table can hand it back.`)
	SeatRefused = notice("seat_refused", "The table has not given you the seat of %s.")
	HandedBack  = notice("handed_back", "The host has handed an absent guest's seat to %s.")
	Reclaimed   = notice("reclaimed", "%s has taken their seat back, and may call the match off.")
	Seated      = notice("seated", `You have a seat for the next match: say "ready".`)
	MadeWay     = notice("made_way", "You have made way, and are at the end of the queue.")
	LeftQueue   = notice("left_queue", "You are no longer in the queue of the table %s.")
	Adjourned   = notice("adjourned", `Your match against the computer waits for you: "join %s" goes on with it.`)
	YourTurn    = notice("your_turn", "It is your turn in the daily match %s.")
	Deadline    = notice("deadline", "Your time is running out in the daily match %s.")
	DrawOffered = notice("draw_offered", "%s offers a draw in a daily match.")
	NotifyOffer = notice("notify_offer", `"notify on" has your phone told when it is your turn.`)
	DailyOver   = notice("daily_over", "The daily match %s is over.")
)

// Notices about seeks, offers and friends.
var (
	Seeking        = notice("seeking", "Somebody is looking for a match of %s.")
	Fill           = notice("fill", `Not enough people yet: "fill" starts with computer players.`)
	SeekEnded      = notice("seek_ended", "Your pair has stopped waiting for a match.")
	PairingWait    = notice("pairing_wait", "You have left several matches before your first move, so you will be paired in %s min at the earliest.")
	Challenged     = notice("challenged", "%s challenges you.")
	DailyChallenge = notice("daily_challenge", "%s invites you to a daily match.")
	PairAsked      = notice("pair_asked", "%s asks you to be their partner.")
	Declined       = notice("declined", "%s has declined.")
	Withdrawn      = notice("withdrawn", "%s has withdrawn the invitation.")
	Paired         = notice("paired", "You and %s are a pair.")
	Unpaired       = notice("unpaired", "You and %s are no longer a pair.")
	FriendOnline   = notice("friend_online", "%s has come online.")
)

// Notices about tournaments.
var (
	Entered             = notice("entered", "%s has entered you both in a tournament.")
	TournamentMoved     = notice("tournament_moved", "The tournament's start has been moved to %s.")
	TournamentSoon      = notice("tournament_soon", "The tournament %s starts within ten minutes.")
	TournamentBegun     = notice("tournament_started", "The tournament %s has begun.")
	TournamentWon       = notice("tournament_over", "The tournament is over. First place: %s.")
	TournamentDrawn     = notice("tournament_ended", "The tournament %s is over, and nobody has scored.")
	TournamentCancelled = notice("tournament_cancelled", "The tournament %s was cancelled.")
	TooFew              = notice("too_few_entrants", "The tournament %s is cancelled: too few have entered.")
	TournamentAgain     = notice("tournament_again", "%s runs the tournament again.")
	NotPaired           = notice("not_paired", "The arena does not pair you for now: %s has stored too much on this server.")
	Bye                 = notice("tournament_bye", "You sit this round out, and get its point.")
	MatchWaits          = notice("match_waits", "Your tournament match waits. Leave this table within a minute, or you forfeit it.")
	Forfeited           = notice("forfeited", "You have forfeited a match, and are paused. Enter the tournament %s again to play on.")
	WonByForfeit        = notice("won_by_forfeit", "You win the match by forfeit.")
	Expelled            = notice("expelled", "The organiser has removed you from the tournament %s.")
	LeftOut             = notice("left_out", "You are no longer in the tournament %s, for lack of a partner.")
)
