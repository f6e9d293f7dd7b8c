// Package catalog spells a puzzle as one line of text: its ID, its length in
// moves, its difficulty, its seat, its answer, and the duel's actions so far.
//
// Whose action it is follows from the rules. A formation is its eight letters,
// a throw R, P or S, and a move c3d4. A settle is = to stay or + to advance,
// then the letter of the item swapped for, or ? for a pretence.
package catalog

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

// Entry is a puzzle whose actions are still text.
type Entry struct {
	ID         string
	Moves      int
	Difficulty int

	seat, answer, actions string
}

// NewEntry returns the puzzle in which the answer follows the plays. Its ID
// depends on the plays alone.
func NewEntry(plays []record.Play, answer record.Play, moves, difficulty int) Entry {
	words := make([]string, len(plays))
	for i, play := range plays {
		words[i] = spell(play.Action)
	}
	actions := strings.Join(words, " ")
	return Entry{idOf(actions), moves, difficulty, answer.Seat.String(), spell(answer.Action), actions}
}

func idOf(actions string) string {
	const letters = "23456789bcdfghjkmnpqrstvwxz" // no vowels, so no words; nothing that looks like 0 or 1
	sum := sha256.Sum256([]byte(actions))
	id := sum[:5]
	for i, b := range id {
		id[i] = letters[int(b)%len(letters)]
	}
	return string(id)
}

func (e Entry) String() string {
	return fmt.Sprint(e.ID, " ", e.Moves, " ", e.Difficulty, " ", e.seat, " ", e.answer, " ", e.actions)
}

// Read reads every line that does not start with #.
func Read(text string) (entries []Entry, err error) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var e Entry
		if _, err := fmt.Sscan(line, &e.ID, &e.Moves, &e.Difficulty, &e.seat, &e.answer); err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", len(entries)+1, err)
		}
		e.actions = strings.TrimSpace(strings.TrimPrefix(line, e.String()))
		entries = append(entries, e)
	}
	return entries, nil
}

// Plays returns the duel so far and the answer, both checked against the rules.
func (e Entry) Plays() (plays []record.Play, answer record.Play, err error) {
	state := engine.NewState(engine.Duel)
	for word := range strings.FieldsSeq(e.actions + " " + e.answer) {
		play := record.Play{Seat: state.Waiting().First()}
		if play.Action, err = engine.ParseAction(expand(word)); err == nil {
			err = state.Apply(play.Seat, play.Action)
		}
		if err != nil {
			return nil, answer, fmt.Errorf("puzzle %s, at %q: %w", e.ID, word, err)
		}
		plays = append(plays, play)
	}
	last := len(plays) - 1
	if plays[last].Seat.String() != e.seat {
		return nil, answer, fmt.Errorf("puzzle %s: it is not %s's turn", e.ID, e.seat)
	}
	return plays[:last:last], plays[last], nil
}

func spell(a engine.Action) string {
	switch letter := string(a.Item.Letter()); {
	case a.Verb == engine.Setup:
		return a.Formation.String()
	case a.Verb == engine.Throw:
		return letter
	case a.Verb == engine.Move:
		return a.From.String() + a.To.String()
	case a.Advance:
		return "+" + letter
	default:
		return "=" + letter
	}
}

var longWords = map[byte]string{
	'=': "stay", '+': "advance", 'R': "rock", 'P': "paper", 'S': "scissors", 'D': "dynamite",
}

// expand turns a word of spell's into the action as a record has it.
func expand(word string) string {
	switch len(word) {
	case 1:
		return "throw " + longWords[word[0]]
	case 2:
		return "settle " + longWords[word[0]] + " " + longWords[word[1]]
	case 4:
		return "move " + word[:2] + " " + word[2:]
	}
	return "setup " + word
}
