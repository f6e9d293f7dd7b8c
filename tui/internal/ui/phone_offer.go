package ui

import "tsuefa/lobby/protocol"

// The lobby offers "Tell me on my phone" only once, and the question may have to wait for a
// good moment. So the offer is kept among the account's settings, where it outlasts the connection.
const phoneOfferSetting = "phone_offer"

// PhoneOffered reports whether the offer waits for the player's answer.
func (a *App) PhoneOffered() bool {
	return !a.phoneAnswered && a.Status.Phone == protocol.PhoneOff && a.Status.Settings[phoneOfferSetting] != ""
}

// KeepPhoneOffer notes that the offer has come.
func (a *App) KeepPhoneOffer() {
	_, _ = a.Session.Do("set " + phoneOfferSetting + " open") // if that fails, the settings still lead there
	a.Refresh()
}

// EndPhoneOffer notes that the player has answered.
func (a *App) EndPhoneOffer() {
	if a.Status.Settings[phoneOfferSetting] != "" {
		a.phoneAnswered = true
		_, _ = a.Try("set " + phoneOfferSetting) // if that fails, the next connection asks again
	}
}
