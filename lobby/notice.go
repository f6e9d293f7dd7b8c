package lobby

import "strings"

func notice(code, message string) Notice { return Notice{Code: code, Message: message} }

var (
	noticeAnnouncement   = notice("announcement", "From the server's admin: %s")
	noticeSeeking        = notice("seeking", "Somebody is looking for a match of %s.")
	noticeFill           = notice("fill", `Not enough people yet: "fill" starts with computer players.`)
	noticeSeekEnded      = notice("seek_ended", "Your pair has stopped waiting for a match.")
	noticeChallenged     = notice("challenged", "%s challenges you.")
	noticePairAsked      = notice("pair_asked", "%s asks you to be their partner.")
	noticeDeclined       = notice("declined", "%s has declined.")
	noticePaired         = notice("paired", "You and %s are a pair.")
	noticeUnpaired       = notice("unpaired", "You and %s are no longer a pair.")
	noticeColourWon      = notice("colour_won", "You won the throw for the colour.")
	noticeColourLost     = notice("colour_lost", "You lost the throw for the colour.")
	noticeRemoved        = notice("removed", "The host has removed you from the table.")
	noticeTableClosed    = notice("table_closed", "The table was closed.")
	noticeStorage        = notice("storage", "The server cannot write to its disk. The table waits, and its clocks stand still.")
	noticeNoAccount      = notice("no_account", "The server could not store an account for your key, so you are a guest for now.")
	noticeRenamed        = notice("renamed", "An admin has changed your name to %s.")
	noticeMuted          = notice("muted", "An admin has muted you: %s")
	noticeWithdrawn      = notice("withdrawn", "%s has withdrawn the invitation.")
	noticeDailyChallenge = notice("daily_challenge", "%s invites you to a daily match.")
	noticeYourTurn       = notice("your_turn", "It is your turn in the daily match %s.")
	noticeDailyOver      = notice("daily_over", "The daily match %s is over.")
	noticeFriendOnline   = notice("friend_online", "%s has come online.")
	noticeHandedBack     = notice("handed_back", "The host has handed an absent guest's seat to %s.")
	noticeReclaimed      = notice("reclaimed", "%s has taken their seat back, and may call the match off.")
	noticeStorageBack    = notice("storage_back", "The disk works again, and the clocks run.")
	noticeSeated         = notice("seated", `You have a seat for the next match: say "ready".`)
	noticeMadeWay        = notice("made_way", "You have made way, and are at the end of the queue.")
)

// about fills in the notice with text that is safe to print.
func (n Notice) about(detail string) Notice {
	return Notice{Code: n.Code, Message: strings.ReplaceAll(n.Message, "%s", detail), Detail: detail}
}

// from fills in the notice with the name of whoever caused it.
func (n Notice) from(name string) Notice {
	n = n.about(name)
	n.From = name
	return n
}

// on adds the code of what the notice is about.
func (n Notice) on(code string) Notice {
	n.Subject = code
	return n
}

// offering fills in the notice with an offer.
func (n Notice) offering(o Offer) Notice {
	n = n.from(o.From).on(o.Code)
	n.Offer = &o
	return n
}
