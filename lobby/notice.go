package lobby

import "strings"

func notice(code, message string) Notice { return Notice{Code: code, Message: message} }

var (
	noticeAnnouncement = notice("announcement", "From the server's admin: %s")
	noticeSeeking      = notice("seeking", "Somebody is looking for a match of %s.")
	noticeFill         = notice("fill", `Not enough people yet: "fill" starts with computer players.`)
	noticeSeekEnded    = notice("seek_ended", "Your pair has stopped waiting for a match.")
	noticeChallenged   = notice("challenged", "%s challenges you.")
	noticePairAsked    = notice("pair_asked", "%s asks you to be their partner.")
	noticeDeclined     = notice("declined", "%s has declined.")
	noticePaired       = notice("paired", "You and %s are a pair.")
	noticeUnpaired     = notice("unpaired", "You and %s are no longer a pair.")
	noticeColourWon    = notice("colour_won", "You won the throw for the colour.")
	noticeColourLost   = notice("colour_lost", "You lost the throw for the colour.")
	noticeRemoved      = notice("removed", "The host has removed you from the table.")
	noticeTableClosed  = notice("table_closed", "The table was closed.")
	noticeStorage      = notice("storage", "The server cannot write to its disk. The table waits, and its clocks stand still.")
	noticeNoAccount    = notice("no_account", "The server could not store an account for your key, so you are a guest for now.")
	noticeRenamed      = notice("renamed", "An admin has changed your name to %s.")
	noticeMuted        = notice("muted", "An admin has muted you: %s")
	noticeReported     = notice("reported", "A report about %s has come in.")
)

// about fills in the notice with text that is safe to print.
func (n Notice) about(detail string) Notice {
	return Notice{Code: n.Code, Message: strings.ReplaceAll(n.Message, "%s", detail), Detail: detail}
}
