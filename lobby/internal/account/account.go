// Package account says who somebody is: their name, settings and ratings, whom they
// ignore, and the sanctions against them. It is plain values, without any I/O.
package account

import (
	"maps"
	"regexp"
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// What one account may have.
const (
	MaxKeys       = 10
	MaxFollowed   = 200
	maxSettings   = 24
	maxFormations = 9
)

var settingForm = regexp.MustCompile(`^[\w.+-]{0,32}$`)

// Account is one person. A guest has one too, of which only the name is ever stored.
// Its methods replace its maps and slices, so a copy stays as it was.
type Account struct {
	person.Named
	TokenHash  string // a guest's
	Bot        bool   // has played people through the bot protocol, or an admin says so
	Created    time.Time
	Settings   map[string]string
	Formations []engine.Formation
	Standings  Standings
	Ignored    map[person.ID]Ignore
	Partner    person.ID
	HasTopic   bool // gets messages on a phone
}

// Set keeps a front end's setting. Without a value it drops it.
func (a *Account) Set(key, value string) error {
	if !settingForm.MatchString(key) || !settingForm.MatchString(value) {
		return refuse.BadSetting
	}
	settings := map[string]string{}
	maps.Copy(settings, a.Settings)
	settings[key] = value
	if value == "" {
		delete(settings, key)
	}
	if len(settings) > maxSettings {
		return refuse.ListFull.About(strconv.Itoa(maxSettings))
	}
	a.Settings = settings
	return nil
}

// KeepFormation saves a formation, or drops it.
func (a *Account) KeepFormation(formation engine.Formation, keep bool) error {
	if a.ID.Guest() {
		return refuse.Guest
	}
	formations := lists.Without(a.Formations, formation)
	if keep {
		formations = append(formations, formation)
	}
	if len(formations) > maxFormations {
		return refuse.ListFull.About(strconv.Itoa(maxFormations))
	}
	a.Formations = formations
	return nil
}

// beginnerMatches is how many matches a player is warned about their captain for.
const beginnerMatches = 10

// Beginner reports whether the account has finished only a few matches. A guest always is one, as theirs are not counted.
func (a *Account) Beginner() bool { return a.finishedMatches() < beginnerMatches }

// HasPlayed reports whether the account has won, drawn or lost a match.
func (a *Account) HasPlayed() bool { return a.finishedMatches() > 0 }

func (a *Account) finishedMatches() (n int) {
	for _, s := range a.Standings {
		n += s.Wins + s.Draws + s.Losses
	}
	return n
}
