package protocol

import (
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// Status is a session's state: who it is, where it is, and what it waits for. Its maps, slices and table are shared:
// read them, and do not change them.
type Status struct {
	Name       string
	Guest      bool
	Admin      bool
	Key        string // the fingerprint of the session's SSH key; empty without a key
	Newcomer   bool   // a guest, or an account that has finished no match
	Beginner   bool   // a guest, or an account with few matches: is warned when their captain can be attacked
	Phone      Phone
	Settings   map[string]string
	Formations []engine.Formation // the saved ones
	Beaten     []bot.Level        // the computer's levels that a guest has beaten, from the weakest; an account's are in its Profile

	Table      *Table // where the session sits or watches; nil in the lobby
	Elsewhere  string // the code of a table where the player has their live seat, if this session is not in it
	Token      string // a guest's secret for coming back, while they have a seat or are in a tournament
	Tournament string // the code of the tournament that the session follows; while at no table, it is on that tournament's page
	Host       bool   // of the table, seated or not
	Silenced   bool   // plays in a running pairs match, and so may only wink and giggle
	Revision   int    // grows whenever Matches, Inbox, Offers or Friends may have changed

	Standing *TournamentStanding // nil unless the Table's match is a tournament's
	Rerun    string              // if the followed tournament has ended and is run again: the new tournament's code

	Seek        *Seek // nil unless waiting for quick pairing
	Partner     string
	Invitations []Offer // each waits for "accept NAME" or "decline NAME"
}

func (Status) isAnswer() {}

// MarshalJSON writes a summary as "status". A bot hears of the rest through its news.
func (s Status) MarshalJSON() ([]byte, error) {
	where := optional{"elsewhere": s.Elsewhere, "partner": s.Partner, "tournament": s.Tournament, "rerun": s.Rerun, "silenced": s.Silenced}
	if t := s.Table; t != nil {
		where["table"], where["seat"] = t.Code, t.You.String()
		if t.Offered != (engine.Formation{}) {
			where["draft"] = t.Offered.String()
		}
	}
	if s.Standing != nil {
		where["standing"] = s.Standing
	}
	if s.Seek != nil {
		where["seek"] = s.Seek.Code
	}
	return object(fields{"status": joined{fields{"name": s.Name, "guest": s.Guest, "admin": s.Admin}, where}})
}

// Seek is a wait for quick pairing.
type Seek struct {
	Code     string
	AnyClock bool
	Mode     engine.Mode
	Clock    Clock
	Since    time.Time
	FillAt   time.Time // from when to offer "fill"; the session is woken then
	Waiting  int       // people who wait for the same terms, including the player and their partner
	Others   int       // those of them who are neither the player nor their partner
}
