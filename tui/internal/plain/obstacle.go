package plain

import "strings"

// obstacle asks about a seat that has kept the last command from being carried out.
func (v *visit) obstacle() string {
	switch o := v.status.Obstacle; {
	case o == nil:
		return ""
	case o.Dispensable:
		return v.lang.Obstacle(*o) + " " + v.lang.T("obstacle.type")
	default:
		return v.lang.Obstacle(*o)
	}
}

// answerObstacle reports whether the word is a yes or a no to that question.
func (v *visit) answerObstacle(word string) (answered bool, err error) {
	is := func(english, id string) bool { return word == english || strings.EqualFold(word, v.lang.T(id)) }
	switch o := v.status.Obstacle; {
	case o == nil || !o.Dispensable:
	case is("yes", "obstacle.yes"):
		if err = v.send("giveup"); err == nil {
			err = v.send(o.Command)
		}
		return true, err
	case is("no", "obstacle.no"):
		return true, v.send("join " + o.Code)
	}
	return false, nil
}
