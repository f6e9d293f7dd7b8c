package ui

import "tsuefa/lobby/protocol"

// Navigator opens the screens that can be reached from many others, over the one that is shown.
type Navigator interface {
	ShowRules()
	// ShowTable opens the table over the board of its match.
	ShowTable()
	// ShowOffer opens the answers to a challenge or an invitation.
	ShowOffer(protocol.Offer)
	// ShowPhoneOffer opens the question whether to turn on "Tell me on my phone".
	ShowPhoneOffer()
	// ShowPerson opens what can be done with, or about, a player.
	ShowPerson(name string)
	// ShowReplay opens a finished match.
	ShowReplay(code string)
}
