package store

import (
	"database/sql/driver"
	"errors"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
)

var stageNames = []string{seating.Gathering: "gathering", seating.Playing: "playing", seating.Over: "over"}

func parseStage(word string) (seating.Stage, error) {
	if i := slices.Index(stageNames, word); i >= 0 {
		return seating.Stage(i), nil
	}
	return 0, errors.New("not a stage")
}

// seatingColumn stores who is where at a table, as JSON. The types below are that format, so they must not change. It
// does not store who is away or in a lesson, or a throw for a colour.
type seatingColumn struct{ *seating.Table }

type seatingJSON struct {
	Chairs       map[string]chairJSON `json:"chairs"` // by seat
	Host         person.ID            `json:"host,omitempty"`
	Removed      []person.ID          `json:"removed,omitempty"`
	Played       int                  `json:"played,omitempty"`
	Mix          bool                 `json:"mix,omitempty"`
	Queue        []person.ID          `json:"queue,omitempty"`
	Rotation     seating.Rotation     `json:"rotation,omitempty"`
	NewPartners  bool                 `json:"new_partners,omitempty"`
	Scores       []scoreJSON          `json:"scores,omitempty"`
	Partnerships [][2]person.ID       `json:"partnerships,omitempty"`
}

type chairJSON struct {
	Player    person.ID `json:"player,omitempty"`
	KeptFor   person.ID `json:"kept_for,omitempty"`
	Computer  string    `json:"computer,omitempty"`
	Bot       bool      `json:"bot,omitempty"`
	Ready     bool      `json:"ready,omitempty"`
	Agrees    bool      `json:"agrees,omitempty"`
	Wins      int       `json:"wins,omitempty"`
	InARow    int       `json:"in_a_row,omitempty"`
	Formation string    `json:"formation,omitempty"`
	Draft     string    `json:"draft,omitempty"`
}

type scoreJSON struct {
	Player person.ID `json:"player"`
	Wins   int       `json:"wins"`
	Played int       `json:"played"`
}

func (t seatingColumn) Value() (driver.Value, error) {
	stored := seatingJSON{
		Chairs: map[string]chairJSON{}, Host: t.Host, Removed: t.Removed, Played: t.Played, Mix: t.Mix,
		Queue: t.Queue, Rotation: t.Rotation, NewPartners: t.NewPartners, Partnerships: t.Partnerships,
		Scores: lists.Map(t.Scores, func(s seating.Score) scoreJSON { return scoreJSON(s) }),
	}
	for seat := range (t.Mode.Seats() &^ t.Open()).All() {
		c := &t.Chairs[seat]
		stored.Chairs[seat.String()] = chairJSON{
			Player: c.Player, KeptFor: c.KeptFor, Computer: levelText(c.Computer), Bot: c.Bot, Ready: c.Ready, Agrees: c.Agrees,
			Wins: c.Wins, InARow: c.InARow, Formation: formationText(c.Formation), Draft: formationText(c.Draft),
		}
	}
	return asJSON(&stored).Value()
}

func (t seatingColumn) Scan(column any) error {
	var stored seatingJSON
	if err := asJSON(&stored).Scan(column); err != nil {
		return err
	}
	t.Host, t.Removed, t.Played, t.Mix = stored.Host, stored.Removed, stored.Played, stored.Mix
	t.Lineup = seating.Lineup{
		Queue: stored.Queue, Rotation: stored.Rotation, NewPartners: stored.NewPartners, Partnerships: stored.Partnerships,
		Scores: lists.Map(stored.Scores, func(s scoreJSON) seating.Score { return seating.Score(s) }),
	}
	for seat := range engine.MaxSeats {
		c := stored.Chairs[engine.Seat(seat).String()]
		level, errLevel := parseLevel(c.Computer)
		formation, errFormation := parseFormation(c.Formation)
		draft, errDraft := parseFormation(c.Draft)
		if errors.Join(errLevel, errFormation, errDraft) != nil {
			return errors.New("a chair is damaged")
		}
		t.Chairs[seat] = seating.Chair{
			Player: c.Player, KeptFor: c.KeptFor, Computer: level, Bot: c.Bot, Ready: c.Ready, Agrees: c.Agrees,
			Wins: c.Wins, InARow: c.InARow, Formation: formation, Draft: draft,
		}
	}
	return nil
}
