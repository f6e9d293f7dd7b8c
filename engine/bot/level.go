package bot

import "strings"

// Level is a computer player's strength. The zero Level means no computer player.
type Level uint8

// The levels.
const (
	Easy   Level = iota + 1 // plays sensibly, but soon forgets what it has seen
	Normal                  // keeps a belief about every figure, and looks one move ahead
	Hard                    // adds Master's reading of the table, and some of what self-play taught it
	Master                  // plays as self-play taught it, and tries its best moves out on deals drawn from its belief
)

var levelNames = [...]string{"", "easy", "normal", "hard", "master"}

func (l Level) String() string { return levelNames[l] }

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// ParseLevel reads a level's name, in any letter case.
func ParseLevel(word string) (Level, bool) {
	for level := Easy; level <= Master; level++ {
		if strings.EqualFold(word, level.String()) {
			return level, true
		}
	}
	return 0, false
}
