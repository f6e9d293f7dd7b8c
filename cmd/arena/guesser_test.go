package main

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTheGuesserFindsAPlainCaptain(t *testing.T) {
	// The vanguard's captain starts in front, and never goes up to a foe.
	s := scoreOf(t, "duel:vanguard:turtle", 60, 1)
	if named := guess(s.suspectLists); len(s.suspectLists) < 40 || 4*named < 3*len(s.suspectLists) {
		t.Errorf("it named %d captains of %d", named, len(s.suspectLists))
	}
}

func TestTheGuesserIsNotTriedOnWhatItLearnedFrom(t *testing.T) {
	// So few lists of noise could all be learned by heart.
	rng, lineUps := rand.New(rand.NewPCG(1, 1)), make([]suspectList, 20)
	for i := range lineUps {
		lineUps[i] = suspectList{make([]cues, 8), rng.IntN(8)}
		for suspect := range 8 {
			for cue := range cueCount {
				lineUps[i].suspects[suspect][cue] = rng.NormFloat64()
			}
		}
	}
	if named := guess(lineUps); named > 7 {
		t.Errorf("it named %d captains of 20 from noise", named)
	}
}

func TestGuessesHaveARowForEachSide(t *testing.T) {
	out := table(t, arena{Matches: 5, Seed: 2, Effort: 1, Guess: true, Pairings: []string{"pairs:rusher:turtle"}})
	_, guesses, _ := strings.Cut(out, "Captain of")
	if !strings.Contains(guesses, "| pairs | rusher | turtle |") || !strings.Contains(guesses, "| pairs | turtle | rusher |") {
		t.Error(out)
	}
}
