package plain

import "strings"

// obstacle asks about a seat that has kept the last command from being carried out.
func (ts *textSession) obstacle() string {
	switch o := ts.status.Obstacle; {
	case o == nil:
		return ""
	case o.Dispensable:
		return ts.lang.Obstacle(*o) + " " + ts.lang.T("obstacle.type")
	default:
		return ts.lang.Obstacle(*o)
	}
}

// answerObstacle reports whether the word is a yes or a no to that question.
func (ts *textSession) answerObstacle(word string) (answered bool, err error) {
	is := func(english, id string) bool { return word == english || strings.EqualFold(word, ts.lang.T(id)) }
	switch o := ts.status.Obstacle; {
	case o == nil || !o.Dispensable:
	case is("yes", "obstacle.yes"):
		if err = ts.send("giveup"); err == nil {
			err = ts.send(o.Command)
		}
		return true, err
	case is("no", "obstacle.no"):
		return true, ts.send("join " + o.Code)
	}
	return false, nil
}
