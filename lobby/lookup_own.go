package lobby

import (
	"cmp"
	"strconv"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/usage"
)

const maxEvents = 1000 // a page

// What a player may look up about themselves, and about the table that they are at.
var ownLookUps = []command{
	{"status", lookUp(func(s *Session) (Status, error) { return s.Status(), nil })},
	{"settings", lookUp((*Session).settings)},
	{"keys", lookUp((*Session).ownKeys)},
	{"ignored", lookUp(func(s *Session) (Ignores, error) { return s.Ignored(), nil })},
	{"chat", lookUp(func(s *Session) (Chat, error) { return s.Talk(), nil })},
	{"events [after=N]", (*Session).events},
	{"hint", lookUp((*Session).lookUpHint)},
	{"odds", lookUp((*Session).lookUpOdds)},
	{"notes", lookUp((*Session).notes)},
	{"note STONE [rock|paper|scissors|dynamite|captain]", plain((*Session).note)},
}

func (s *Session) settings() (Settings, error) {
	info := s.player.Info()
	return Settings{Values: info.Settings, Formations: info.Formations}, nil
}

func (s *Session) ownKeys() (Keys, error) {
	if s.player.ID.Guest() {
		return nil, refuse.Guest
	}
	return s.Keys()
}

// shownMatch returns the session's table as it may see it, if that has a match.
func (s *Session) shownMatch() (*Table, error) {
	switch t := s.Status().Table; {
	case t == nil:
		return nil, refuse.NoTable
	case t.View == nil:
		return nil, refuse.NotStarted
	default:
		return t, nil
	}
}

func (s *Session) events(args []string) (Reply, error) {
	_, word, err := usage.CutOption(args, "after", 0)
	if err != nil {
		return Reply{}, err
	}
	after, err := strconv.Atoi(cmp.Or(word, "0"))
	if err != nil || after < 0 {
		return Reply{}, refuse.BadOption.About("after=" + word)
	}
	t, err := s.shownMatch()
	if err != nil {
		return Reply{}, err
	}
	found := Events{Code: t.Code, Skipped: min(after, len(t.View.Events))}
	if found.Events = t.View.Events[found.Skipped:]; len(found.Events) > maxEvents {
		found.Events, found.Next = found.Events[:maxEvents], "events after="+strconv.Itoa(after+maxEvents)
	}
	return Reply{Answer: found}, nil
}

func (s *Session) lookUpHint() (Hint, error) {
	advice, err := s.Hint()
	if s.lobby.work.Stopped() {
		err = refuse.Shutdown
	}
	return Hint(advice), err
}

func (s *Session) lookUpOdds() (Odds, error) {
	view, err := s.soloView()
	if err != nil {
		return nil, err
	}
	var odds Odds
	for id, chances := range bot.Odds(view) {
		if stone := view.Figures[id].Stone; stone != engine.NoStone && engine.FigureID(id).Seat() != view.You {
			odds = append(odds, FigureOdds{Stone: stone, Chances: chances})
		}
	}
	return odds, nil
}

func (s *Session) notes() (notes Notes, err error) {
	t, err := s.shownMatch()
	if err != nil {
		return nil, err
	}
	for id, item := range t.Notes {
		if stone := t.View.Figures[id].Stone; item != engine.NoItem && stone != engine.NoStone {
			notes = append(notes, Note{Stone: stone, Item: item})
		}
	}
	return notes, nil
}

func (s *Session) note(args []string) error {
	stone, err := engine.ParseStone(args[0])
	if err != nil {
		return err
	}
	item := engine.NoItem
	for known := engine.Rock; known <= engine.Captain; known++ {
		if known.String() == optional(args, 1) {
			item = known
		}
	}
	t, err := s.shownMatch()
	if err != nil {
		return err
	}
	return s.Note(t.View.At(stone), item)
}
