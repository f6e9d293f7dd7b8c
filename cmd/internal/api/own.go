package api

import (
	"encoding/json"
	"maps"
	"math"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// foundOwn is the "ok" of a look-up about the player.
func foundOwn(answer protocol.Answer) message {
	ok := kind{"ok"}
	switch a := answer.(type) {
	case protocol.Status:
		return struct {
			kind
			Status status `json:"status"`
		}{ok, describeStatus(a)}
	case protocol.Settings:
		values := map[string]string{}
		maps.Copy(values, a.Values)
		return struct {
			kind
			Settings   map[string]string `json:"settings"`
			Formations []string          `json:"formations"`
		}{ok, values, each(a.Formations, engine.Formation.String)}
	case protocol.Keys:
		return struct {
			kind
			Keys []key `json:"keys"`
		}{ok, each(a, describeKey)}
	case protocol.Ignores:
		return struct {
			kind
			Ignored []ignored `json:"ignored"`
		}{ok, each(a, func(i protocol.Ignored) ignored { return ignored{i.Name, i.Blocked} })}
	}
	return foundAtTable(answer)
}

// foundAtTable is the "ok" of a look-up about where the session is.
func foundAtTable(answer protocol.Answer) message {
	ok := kind{"ok"}
	switch a := answer.(type) {
	case protocol.Chat:
		return struct {
			kind
			Lines []line `json:"lines"`
		}{ok, each(a, describeLine)}
	case protocol.Events:
		events, _ := engine.MarshalEvents(a.Events, a.Skipped) // they hold only strings, numbers and booleans
		return struct {
			kind
			Code   string          `json:"code"`
			Events json.RawMessage `json:"events"`
			paged
		}{ok, a.Code, events, pageEnd(a.Paged)}
	case protocol.Hint:
		return struct {
			kind
			Action string `json:"action"`
			Why    string `json:"why"`
		}{ok, a.Action.String(), a.Why.String()}
	case protocol.Odds:
		return struct {
			kind
			Odds map[string]map[string]float64 `json:"odds"`
		}{ok, describeOdds(a)}
	case protocol.Notes:
		notes := map[string]string{}
		for _, note := range a {
			notes[note.Stone.String()] = note.Item.String()
		}
		return struct {
			kind
			Notes map[string]string `json:"notes"`
		}{ok, notes}
	}
	return ok
}

type status struct {
	Name       string `json:"name"`
	Guest      bool   `json:"guest"`
	Admin      bool   `json:"admin"`
	Table      string `json:"table,omitempty"`
	Seat       string `json:"seat,omitempty"`
	Draft      string `json:"draft,omitempty"`
	Elsewhere  string `json:"elsewhere,omitempty"`
	Seek       string `json:"seek,omitempty"`
	Partner    string `json:"partner,omitempty"`
	Tournament string `json:"tournament,omitempty"`
	Silenced   bool   `json:"silenced,omitempty"`
}

func describeStatus(s protocol.Status) status {
	shown := status{Name: s.Name, Guest: s.Guest, Admin: s.Admin, Elsewhere: s.Elsewhere, Partner: s.Partner, Tournament: s.Tournament, Silenced: s.Silenced}
	if t := s.Table; t != nil {
		if shown.Table, shown.Seat = t.Code, t.You.String(); t.Offered != (engine.Formation{}) {
			shown.Draft = t.Offered.String()
		}
	}
	if s.Seek != nil {
		shown.Seek = s.Seek.Code
	}
	return shown
}

type key struct {
	Fingerprint string  `json:"fingerprint"`
	Added       *string `json:"added"`
	Current     bool    `json:"current"`
	ByAdmin     bool    `json:"by_admin"`
}

func describeKey(k protocol.Key) key {
	return key{k.Fingerprint, moment(k.Added), k.Current, k.ByAdmin}
}

type ignored struct {
	Name    string `json:"name"`
	Blocked bool   `json:"blocked"`
}

func describeOdds(odds protocol.Odds) map[string]map[string]float64 {
	stones := map[string]map[string]float64{}
	for _, figure := range odds {
		items := map[string]float64{}
		for item := engine.Rock; item <= engine.Captain; item++ {
			items[item.String()] = math.Round(figure.Chances[item]*1e4) / 1e4
		}
		stones[figure.Stone.String()] = items
	}
	return stones
}
